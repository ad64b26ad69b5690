//! The loss of each move, and the accuracy of a game that follows from those losses.
//!
//! A loss is in the units of [`Values`]: 0.1 is as bad as a one-in-ten chance of losing.

use crate::{Direction, hint::Values};

/// A move that loses no more than this is as good as the best.
const NEGLIGIBLE_LOSS: f32 = 0.005;
/// A move that loses this much is a mistake.
const MISTAKE_LOSS: f32 = 0.05;

/// How one move compares with the others on its board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grade {
    /// How far the move played falls short of the best.
    pub(super) loss: f32,
    /// How far the worst legal move falls short of the best. It is 0 if there was no choice.
    worst_loss: f32,
}

impl Grade {
    pub(super) fn new(values: &Values, played: Direction) -> Self {
        let legal = || Direction::ALL.into_iter().filter_map(|direction| values.of(direction));
        let best = legal().fold(0.0, f32::max);
        let worst = legal().fold(best, f32::min);
        Self { loss: best - values.of(played).unwrap_or(worst), worst_loss: best - worst }
    }

    pub(super) fn is_mistake(self) -> bool {
        self.loss >= MISTAKE_LOSS
    }
}

/// The percentage of the worst possible blame that the player avoided, rounded to a whole number.
pub(super) fn accuracy(grades: &[Grade]) -> u8 {
    let actual: f32 = grades.iter().map(|grade| blame(grade.loss)).sum();
    let worst_case: f32 = grades.iter().map(|grade| blame(grade.worst_loss)).sum();
    if worst_case > 0.0 { (100.5 - 100.0 * actual / worst_case) as u8 } else { 100 }
}

/// The blame for a loss. It levels off below 1, so that one disaster does not outweigh a whole
/// game.
fn blame(loss: f32) -> f32 {
    let excess = (loss - NEGLIGIBLE_LOSS).max(0.0);
    excess / (excess + MISTAKE_LOSS)
}
