//! Running totals of one player's games. They do not depend on the order of the games.

use std::{cmp::Reverse, time::Duration};

use mulberry_engine::{Moves, Start, Tile, players::Outcome};

/// A game that counts.
#[derive(Debug)]
pub(super) struct Played {
    pub(super) start: Start,
    pub(super) outcome: Outcome,
    /// Whether a move that changes nothing ended it.
    pub(super) blocked: bool,
    /// `None` after a simulation, which is quicker to repeat than to record.
    pub(super) moves: Option<Moves>,
}

#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub(crate) moves: u64,
    pub(crate) blocked: usize,
    /// Spent on games, by all threads together.
    pub(crate) time: Duration,
    /// Games by the exponent of their biggest tile.
    biggest: [usize; 32],
    /// The highest score, on the lowest seed that made it.
    pub(super) best: Option<Played>,
}

impl Tally {
    pub(super) fn add(&mut self, game: Played) {
        self.moves += game.outcome.moves as u64;
        self.blocked += usize::from(game.blocked);
        self.biggest[usize::from(game.outcome.board.biggest().exponent())] += 1;
        self.keep_better(Some(game));
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.moves += other.moves;
        self.blocked += other.blocked;
        self.time += other.time;
        for (games, more) in self.biggest.iter_mut().zip(other.biggest) {
            *games += more;
        }
        self.keep_better(other.best);
    }

    fn keep_better(&mut self, rival: Option<Played>) {
        let merit = |game: &Played| (game.outcome.score, Reverse(game.start.seed()));
        if rival.as_ref().map(merit) > self.best.as_ref().map(merit) {
            self.best = rival;
        }
    }

    /// How many games made `tile` or a bigger one.
    pub(crate) fn reached(&self, tile: Tile) -> usize {
        self.biggest[usize::from(tile.exponent())..].iter().sum()
    }
}
