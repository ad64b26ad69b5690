//! How well a game was played, from the loss of each move.
//!
//! A loss is in the units of [`Judgement::loss`]: 0.1 is as bad as a one-in-ten chance of losing.

use crate::{
    Direction,
    hint::{Judgement, NEGLIGIBLE_LOSS},
};

/// A move with this loss gets about half of the maximum blame.
const MISTAKE_LOSS: f32 = 0.05;

/// Sums over the moves so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Grades {
    blame: f32,
    /// The blame that the worst legal moves would have earned.
    worst_blame: f32,
    /// The boards on which some move was worse than the best.
    choices: u32,
    good_choices: u32,
}

impl Grades {
    pub(super) fn add(&mut self, judgement: &Judgement, played: Direction) {
        let moves = judgement.ranked();
        self.blame += blame(judgement.loss(played));
        self.worst_blame += blame(moves.iter().map(|&it| judgement.loss(it)).fold(0.0, f32::max));
        if moves.iter().any(|&it| judgement.is_mistake(it)) {
            self.choices += 1;
            self.good_choices += u32::from(!judgement.is_mistake(played));
        }
    }

    /// The percentage of the worst possible blame that the player avoided.
    pub(super) fn accuracy(&self) -> u8 {
        if self.worst_blame > 0.0 {
            (100.5 - 100.0 * self.blame / self.worst_blame) as u8
        } else {
            100
        }
    }

    /// The percentage of real choices on which the move was the best or just as good.
    pub(super) fn good_moves(&self) -> Option<u8> {
        Some((100 * u64::from(self.good_choices)).checked_div(self.choices.into())? as u8)
    }
}

/// The blame for a loss. It levels off below 1, so that one disaster does not outweigh a whole
/// game.
pub(super) fn blame(loss: f32) -> f32 {
    let excess = (loss - NEGLIGIBLE_LOSS).max(0.0);
    excess / (excess + MISTAKE_LOSS)
}
