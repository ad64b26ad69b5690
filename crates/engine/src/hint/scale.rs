//! How a board's score becomes its value, beside which being stuck is worth 0.

/// Ten times this, on each of 25 squares, still fits in a `u32`.
const MAX_VALUE: i32 = 1 << 24;

/// On the scale of odds, the value of a sure win.
pub(super) const SURE: u32 = 1 << HALVINGS;
/// On the scale of odds, the points of score that halve the chance of losing.
pub(super) const HALVING: i32 = 1 << HALVING_BITS;
const HALVING_BITS: u32 = 12;
const HALVINGS: u32 = 23;

/// Either way, a higher score is never worth less.
#[derive(Clone, Copy, Debug)]
pub(super) enum Scale {
    /// The score plus this reward for not being stuck.
    Points(i32),
    /// The chance of not losing, which is nil where the score plus this is 0. A good board then
    /// has little left to gain, so no hope of a finer one is worth a real risk.
    Odds(i32),
}

impl Scale {
    /// However bad the score, this is at least 1.
    #[inline]
    pub(super) fn value(self, score: i32) -> u32 {
        self.value_with(score, 0)
    }

    /// The value of a score `bonus` higher.
    #[inline]
    pub(super) fn value_with(self, score: i32, bonus: i32) -> u32 {
        let points = |base| score.wrapping_add(base).saturating_add(bonus);
        match self {
            Self::Points(alive) => points(alive).clamp(1, MAX_VALUE) as u32,
            Self::Odds(base) => SURE + 1 - halved(points(base)),
        }
    }
}

/// [`SURE`], halved for each [`HALVING`] of `points`, and on a straight line in between.
#[inline]
fn halved(points: i32) -> u32 {
    let points = points.clamp(0, HALVINGS as i32 * HALVING) as u32;
    let (whole, part) = (points >> HALVING_BITS, points % HALVING as u32);
    (SURE - (part << (HALVINGS - HALVING_BITS - 1))) >> whole
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_halving_halves_the_chance_of_losing() {
        let loss = |score| SURE + 1 - Scale::Odds(HALVING).value(score);
        let scores = [-9 * HALVING, -HALVING, -HALVING / 2, 0, 2 * HALVING, 99 * HALVING];
        assert_eq!(scores.map(loss), [SURE, SURE, SURE / 4 * 3, SURE / 2, SURE / 8, 1]);
        assert!(
            (-2 * HALVING..24 * HALVING).map(loss).is_sorted_by(|worse, better| worse >= better)
        );
    }
}
