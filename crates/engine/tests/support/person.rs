//! Simulated corner players on 4x4, which share no code or weights with the review's own.
//!
//! Each player averages over the squares where a 2 could land, and sometimes makes a random move.

use mulberry_engine::{Board, Direction};
use rand_pcg::{Pcg32, rand_core::Rng};

use super::{boards::oriented, player::Player};

/// Tile values row by row, 0 for empty.
type Cells = [u32; 16];

/// The heuristic by which a [`Person`] scores a board.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Taste {
    /// Each square along a snake is worth twice the next.
    Snake,
    /// The squares slope away from the corner, and neighbours should be alike.
    Slope,
    /// Each row is worth a third of the one before, and a free square is worth a fixed sum.
    Rows,
}

/// How a [`Person`] plays.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub(crate) taste: Taste,
    /// How many slides the player looks ahead.
    pub(crate) slides: u8,
    /// How many moves in 1,000 the player makes at random.
    pub(crate) slips: u32,
}

pub(crate) const WEAK: Style = Style { taste: Taste::Snake, slides: 1, slips: 60 };
/// The player that the game's teaching is for.
pub(crate) const MIDDLING: Style = Style { taste: Taste::Snake, slides: 2, slips: 30 };
pub(crate) const STRONG: Style = Style { taste: Taste::Snake, slides: 3, slips: 0 };
/// The settings of the review were chosen with this player and the three above.
pub(crate) const SLOPING: Style = Style { taste: Taste::Slope, ..MIDDLING };

/// The held-out players. No setting of the coach or the review was chosen with their taste.
pub(crate) const HELD_OUT_WEAK: Style = Style { taste: Taste::Rows, ..WEAK };
/// It makes 2048 in about a fifth of its games.
pub(crate) const PUPIL: Style = Style { taste: Taste::Rows, slips: 17, ..MIDDLING };
pub(crate) const HELD_OUT_STRONG: Style = Style { taste: Taste::Rows, ..STRONG };

pub(crate) struct Person {
    style: Style,
    weights: Vec<f64>,
    rng: Pcg32,
}

impl Person {
    /// A player whose corner and edge are in one of eight orientations, numbered from 0.
    pub(crate) fn new(style: Style, orientation: usize, seed: u64) -> Self {
        let weights = match style.taste {
            Taste::Snake => [[15, 14, 13, 12], [8, 9, 10, 11], [7, 6, 5, 4], [0, 1, 2, 3]]
                .map(|row| row.map(|power| 1 << power)),
            Taste::Rows => {
                [[270, 216, 162, 108], [90, 72, 54, 36], [30, 24, 18, 12], [10, 8, 6, 4]]
            }
            Taste::Slope => [[40, 30, 22, 16], [12, 10, 8, 6], [5, 4, 3, 2], [2, 1, 0, 0]],
        };
        let weights = oriented(&weights.map(Vec::from).to_vec(), orientation).concat();
        let weights = weights.into_iter().map(f64::from).collect();
        Self { style, weights, rng: Pcg32::new(seed, 1) }
    }

    /// The player's move among those that are not `ruled_out`.
    pub(crate) fn choose_except(
        &mut self,
        board: &Board,
        ruled_out: &[Direction],
    ) -> Option<Direction> {
        let mut cells = Cells::default();
        board.tiles().for_each(|(at, tile)| cells[4 * at.row + at.col] = tile.value());
        let allowed = Direction::ALL.into_iter().filter(|to| !ruled_out.contains(to));
        let moves = Vec::from_iter(allowed.filter_map(|to| Some((to, slide(cells, to)?))));
        if !moves.is_empty() && self.rng.next_u32() % 1000 < self.style.slips {
            return Some(moves[self.rng.next_u32() as usize % moves.len()].0);
        }
        let valued =
            moves.into_iter().map(|(to, slid)| (to, self.value(slid, self.style.slides - 1)));
        valued.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(to, _)| to)
    }

    fn score(&self, cells: Cells) -> f64 {
        let worth = cells.iter().zip(&self.weights).map(|(&tile, weight)| f64::from(tile) * weight);
        let step = |a: usize, b: usize| f64::from(cells[a].abs_diff(cells[b]));
        let steps = (0..12).map(|at| step(at, at + 4) + step(at + at / 3, at + at / 3 + 1));
        match self.style.taste {
            Taste::Snake => worth.sum(),
            Taste::Rows => {
                worth.sum::<f64>() + 200.0 * cells.iter().filter(|&&it| it == 0).count() as f64
            }
            Taste::Slope => worth.sum::<f64>() - steps.sum::<f64>(),
        }
    }

    fn value(&self, slid: Cells, slides: u8) -> f64 {
        if slides == 0 {
            return self.score(slid);
        }
        let free = (0..16).filter(|&at| slid[at] == 0);
        let best_after = |at: usize| {
            let mut dealt = slid;
            dealt[at] = 2;
            let next = Direction::ALL.into_iter().filter_map(|to| slide(dealt, to));
            next.map(|next| self.value(next, slides - 1)).fold(0.0, f64::max)
        };
        free.clone().map(best_after).sum::<f64>() / free.count() as f64
    }
}

impl Player for Person {
    fn choose(&mut self, board: &Board) -> Option<Direction> {
        self.choose_except(board, &[])
    }
}

fn slide(cells: Cells, direction: Direction) -> Option<Cells> {
    let at = |line: usize, step: usize| match direction {
        Direction::Up => 4 * step + line,
        Direction::Right => 4 * line + 3 - step,
        Direction::Down => 4 * (3 - step) + line,
        Direction::Left => 4 * line + step,
    };
    let mut slid = [0; 16];
    for line in 0..4 {
        let (mut filled, mut open) = (0, 0);
        for tile in (0..4).map(|step| cells[at(line, step)]).filter(|&tile| tile != 0) {
            if tile == open {
                slid[at(line, filled - 1)] *= 2;
                open = 0;
            } else {
                slid[at(line, filled)] = tile;
                (filled, open) = (filled + 1, tile);
            }
        }
    }
    (slid != cells).then_some(slid)
}
