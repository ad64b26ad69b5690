//! How much each move gave away, and the accuracy that adds up to.

use crate::{Direction, hint::Values};

/// A move that gives away no more than this is as good as the best.
const NEGLIGIBLE: f32 = 0.002;
/// A move that gives away this much is a mistake.
const MISTAKE: f32 = 0.03;

/// One move beside the others on its board. A loss is a share of the best move's value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grade {
    /// What the move played gave away.
    pub(super) loss: f32,
    /// What the worst legal move would have given away.
    stake: f32,
}

impl Grade {
    pub(super) fn new(values: &Values, played: Direction) -> Self {
        let legal = || Direction::ALL.into_iter().filter_map(|direction| values.of(direction));
        let best = legal().fold(0.0, f32::max);
        let loss = |value: f32| if value < best { 1.0 - value / best } else { 0.0 };
        Self {
            loss: values.of(played).map_or(0.0, loss),
            stake: legal().map(loss).fold(0.0, f32::max),
        }
    }

    pub(super) fn is_mistake(self) -> bool {
        self.loss >= MISTAKE
    }
}

/// The share of all the blame on offer that the player avoided, in percent.
pub(super) fn accuracy(grades: &[Grade]) -> u8 {
    let earned: f32 = grades.iter().map(|grade| blame(grade.loss)).sum();
    let possible: f32 = grades.iter().map(|grade| blame(grade.stake)).sum();
    if possible > 0.0 { (100.5 - 100.0 * earned / possible) as u8 } else { 100 }
}

/// Levels off below 1, so that one disaster does not outweigh a whole game.
fn blame(loss: f32) -> f32 {
    let excess = (loss - NEGLIGIBLE).max(0.0);
    excess / (excess + MISTAKE)
}
