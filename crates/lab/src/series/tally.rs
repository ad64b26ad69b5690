//! Running totals of one player's games. They do not depend on the order of the games.

use std::time::Duration;

use mulberry_engine::{Board, Direction, Moves, Start, Tile, players::GameResult};

/// A game that ended without a breakdown.
#[derive(Debug)]
pub(super) struct FinishedGame {
    pub(super) start: Start,
    pub(super) result: GameResult,
    /// The move that ended the game by changing nothing.
    pub(super) blocked: Option<Direction>,
    /// The moves, or `None` after a simulation, which is quicker to repeat than to record.
    pub(super) moves: Option<Moves>,
}

/// Where a player chose a direction that changes nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BlockedGame {
    pub(crate) seed: u64,
    /// The move's number, counted from 1.
    pub(crate) move_number: usize,
    pub(crate) direction: Direction,
    pub(crate) board: Board,
}

#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub(crate) moves: u64,
    pub(crate) blocked: usize,
    /// The blocked game with the lowest seed.
    pub(crate) first_blocked: Option<BlockedGame>,
    /// The time spent on games, by all threads together.
    pub(crate) time: Duration,
    /// The number of games, indexed by the exponent of their biggest tile.
    biggest: [usize; 32],
}

impl Tally {
    pub(super) fn add(&mut self, game: &FinishedGame) {
        self.moves += game.result.moves as u64;
        if let Some(direction) = game.blocked {
            let GameResult { board, moves, .. } = game.result;
            let (seed, move_number) = (game.start.seed(), moves + 1);
            self.blocked += 1;
            self.keep_earlier(Some(BlockedGame { seed, move_number, direction, board }));
        }
        self.biggest[usize::from(game.result.board.biggest().exponent())] += 1;
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.moves += other.moves;
        self.blocked += other.blocked;
        self.time += other.time;
        for (games, more) in self.biggest.iter_mut().zip(other.biggest) {
            *games += more;
        }
        self.keep_earlier(other.first_blocked);
    }

    fn keep_earlier(&mut self, candidate: Option<BlockedGame>) {
        self.first_blocked =
            self.first_blocked.into_iter().chain(candidate).min_by_key(|game| game.seed);
    }

    /// How many games made `tile` or a bigger one.
    pub(crate) fn reached(&self, tile: Tile) -> usize {
        self.biggest[usize::from(tile.exponent())..].iter().sum()
    }
}
