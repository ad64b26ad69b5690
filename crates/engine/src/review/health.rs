//! The graph of a game: the chance from each of its boards.

use super::{Measure, housing::Housing, trials};
use crate::{Board, Chance, odds::Odds};

/// The trial games from each board.
const TRIALS: u64 = 6;
/// A point from trial games is the mean of this many boards.
const SMOOTHING: usize = 12;

/// The chance from each board so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Health {
    /// The chances that the next point is the mean of.
    recent: Vec<Chance>,
    /// A percentage for each board. Only a stuck one has 0.
    pub(super) points: Vec<u8>,
    /// Each measure, with the index of the first board that it is used for.
    pub(super) measures: Vec<(usize, Measure)>,
}

impl Health {
    /// Adds the next board. The mean only looks back, so no fall comes before its cause.
    pub(super) fn add(&mut self, board: &Board, odds: Option<Odds>, housing: Housing) {
        let (at, measure) = (self.points.len(), Measure::of(board));
        if self.measures.last().is_none_or(|&(_, last)| last != measure) {
            self.measures.push((at, measure));
        }
        let chance = odds.map(|odds| odds.chance()).unwrap_or_else(|| {
            // The first boards have fewer to share a mean with, so they get more games.
            let count = TRIALS * (SMOOTHING / (self.recent.len() + 1)).max(1) as u64;
            let first = TRIALS * at as u64;
            self.smoothed(trials::lasting(
                board,
                housing.for_trials(board),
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
