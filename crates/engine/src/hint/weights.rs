//! The heuristic score of a row or column.

/// A factor times a tile's exponent to a power.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "tuner", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Curve {
    /// What the exponent's power is multiplied by.
    pub factor: f32,
    /// A multiple of one eighth.
    pub power: f32,
}

pub(super) const fn curve(factor: f32, power: f32) -> Curve {
    Curve { factor, power }
}

/// The rewards and penalties of one line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "tuner", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct LineWeights {
    /// Reward for each empty square.
    pub empty: i32,
    /// Reward for each tile whose nearest neighbour on either side is its equal.
    pub merge: Curve,
    /// Penalty for going both ways: the lesser of the line's total climb and total fall.
    pub disorder: Curve,
    /// Penalty for steep steps: the line's total climb plus its total fall.
    pub steps: Curve,
    /// Penalty for each tile. Two big tiles weigh more than the one that they make.
    pub weight: Curve,
    /// Reward for the bigger of the two tiles at the ends. On an edge line, that tile is in a
    /// corner.
    pub end: Curve,
}

/// The weights of the four lines along the edge, then those of the inner lines.
pub(super) type Weights = [LineWeights; 2];

/// The index into [`Weights`] for row or column number `index`: 0 on an edge, and 1 inside.
#[inline]
pub(super) fn line_kind(index: usize, side: usize) -> usize {
    usize::from(index.wrapping_sub(1) < side - 2)
}

/// [`LineWeights`] precomputed for every exponent. Scores are whole numbers, so their sum does not
/// depend on the order of addition.
pub(super) struct LineScoring {
    empty: i32,
    cells: [CellScores; 32],
}

#[derive(Clone, Copy, Default)]
struct CellScores {
    merge: i32,
    disorder: i32,
    steps: i32,
    weight: i32,
    end: i32,
}

impl LineScoring {
    pub(super) fn new(weights: &LineWeights) -> Self {
        let mut cells = [CellScores::default(); 32];
        for (exponent, cell) in cells.iter_mut().enumerate().skip(1) {
            *cell = CellScores {
                merge: weights.merge.at(exponent),
                disorder: weights.disorder.at(exponent),
                steps: weights.steps.at(exponent),
                weight: weights.weight.at(exponent),
                end: weights.end.at(exponent),
            };
        }
        Self { empty: weights.empty, cells }
    }

    /// Scores the first `side` cells of `line`. Reversing them gives the same score.
    #[inline]
    pub(super) fn score(&self, line: &[u8], side: usize) -> i32 {
        let (mut score, mut climb, mut fall) = (0, 0, 0);
        // Every exponent is below 32, so `% 32` only removes a bounds check from this hot loop.
        let mut previous = &self.cells[usize::from(line[0] % 32)];
        let (mut last_tile, mut in_run) = (0, false);
        for &exponent in line.iter().take(side) {
            let cell = &self.cells[usize::from(exponent % 32)];
            climb += (cell.disorder - previous.disorder).max(0);
            fall += (previous.disorder - cell.disorder).max(0);
            score -= cell.weight + (cell.steps - previous.steps).abs();
            previous = cell;

            if exponent == 0 {
                score += self.empty;
                continue;
            }
            if exponent == last_tile {
                score += if in_run { cell.merge } else { 2 * cell.merge };
            }
            (last_tile, in_run) = (exponent, exponent == last_tile);
        }
        let end = line[0].max(line[side - 1]);
        score - climb.min(fall) + self.cells[usize::from(end % 32)].end
    }
}

impl Curve {
    /// Evaluates the curve with square roots and products, which round the same way on every
    /// platform. `powf` does not.
    fn at(self, exponent: usize) -> i32 {
        let Self { factor, power } = self;
        let eighth_root = (exponent as f64).sqrt().sqrt().sqrt();
        let value =
            (0..(8.0 * power) as u32).fold(f64::from(factor), |value, _| value * eighth_root);
        (value + 0.5) as i32
    }
}
