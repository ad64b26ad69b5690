//! Builds [`Review::health`](super::Review::health): the player's chance from each board of a game.

use super::{Measure, home_preference::HomePreference, trials};
use crate::{Board, Chance, odds::Odds};

/// The number of trial games played from each board.
const TRIALS: u64 = 6;
/// A chance that is estimated from trial games is smoothed by a moving average over this many
/// boards.
const SMOOTHING: usize = 12;

/// The chance from each board so far.
#[derive(Clone, Debug, Default)]
pub(super) struct ChanceGraph {
    /// The window of the moving average.
    recent: Vec<Chance>,
    /// A percentage for each board. Only a stuck board has 0.
    pub(super) points: Vec<u8>,
    /// Each measure, with the index of the first board that it is used for.
    pub(super) measures: Vec<(usize, Measure)>,
}

impl ChanceGraph {
    /// Adds the next board. The moving average uses no later boards, so the graph never drops
    /// before the move that caused the drop.
    pub(super) fn add(&mut self, board: &Board, odds: Option<Odds>, preference: HomePreference) {
        let (at, measure) = (self.points.len(), Measure::of(board));
        if self.measures.last().is_none_or(|&(_, last)| last != measure) {
            self.measures.push((at, measure));
        }
        let chance = odds.map(|odds| odds.chance()).unwrap_or_else(|| {
            // The window is not full for the first boards, so they get more trial games to make up
            // for it.
            let count = TRIALS * (SMOOTHING / (self.recent.len() + 1)).max(1) as u64;
            let first = TRIALS * at as u64;
            self.smoothed(trials::survival_rate(
                board,
                preference.for_trials(board),
                None,
                first..first + count,
            ))
        });
        self.points.push(if board.is_stuck() { 0 } else { chance.times_in(100).max(1) as u8 });
    }

    fn smoothed(&mut self, chance: Chance) -> Chance {
        if self.recent.len() == SMOOTHING {
            self.recent.remove(0);
        }
        self.recent.push(chance);
        let total: f64 = self.recent.iter().map(|chance| chance.probability()).sum();
        Chance::new((total / self.recent.len() as f64) as f32)
    }
}
