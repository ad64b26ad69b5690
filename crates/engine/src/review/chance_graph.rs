//! Builds [`Review::health`](super::Review::health): the player's chance from each board of a game.

use super::trials::Sample;
use crate::Chance;

/// A point of the graph pools the trial games of nearby boards until it has this many.
const POOLED_GAMES: u32 = 90;
/// Boards with this many games each are not pooled if their chances differ by [`MIN_STEP`], so
/// that a sudden fall stays on its own move.
const RELIABLE_GAMES: u32 = 20;
const MIN_STEP: f64 = 0.3;

/// What is known of the chance from one board.
#[derive(Clone, Copy, Debug)]
enum Point {
    Sampled(Sample),
    /// The chance is exact, or was measured closely for a turning point.
    Known(Chance),
}

/// One point for the start, and one after each move.
#[derive(Clone, Debug)]
pub(super) struct ChanceGraph(Vec<Point>);

impl ChanceGraph {
    pub(super) fn new(boards: usize) -> Self {
        Self(vec![Point::Sampled(Sample::default()); boards])
    }

    pub(super) fn is_known(&self, at: usize) -> bool {
        matches!(self.0[at], Point::Known(_))
    }

    pub(super) fn set(&mut self, at: usize, chance: Chance) {
        self.0[at] = Point::Known(chance);
    }

    pub(super) fn add(&mut self, at: usize, sample: Sample) {
        if let Point::Sampled(so_far) = &mut self.0[at] {
            *so_far = *so_far + sample;
        }
    }

    /// The chance from the board after `at` moves.
    pub(super) fn chance(&self, at: usize) -> Chance {
        let own = match self.0[at] {
            Point::Known(chance) => return chance,
            Point::Sampled(sample) => sample,
        };
        let is_step = |other: &Sample| {
            own.games.min(other.games) >= RELIABLE_GAMES
                && (own.chance().probability() - other.chance().probability()).abs() >= MIN_STEP
        };
        let poolable = |point: &Point| match point {
            Point::Sampled(sample) if !is_step(sample) => Some(*sample),
            _ => None,
        };
        let mut earlier = self.0[..at].iter().rev().map_while(poolable).fuse();
        let mut later = self.0[at + 1..].iter().map_while(poolable).fuse();
        let mut pool = own;
        while pool.games < POOLED_GAMES
            && let Some(more) = earlier.next().into_iter().chain(later.next()).reduce(|a, b| a + b)
        {
            pool = pool + more;
        }
        pool.chance()
    }

    /// Every chance in percent. Only a board that `is_stuck`, which is the last, has 0.
    pub(super) fn percentages(&self, is_stuck: bool) -> Vec<u8> {
        let last = self.0.len() - 1;
        let percent = |at| self.chance(at).times_in(100).max(1) as u8;
        Vec::from_iter((0..=last).map(|at| if is_stuck && at == last { 0 } else { percent(at) }))
    }
}
