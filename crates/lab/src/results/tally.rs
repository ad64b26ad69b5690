//! Running totals of one player's games.

use std::time::Duration;

use mulberry_engine::{Board, Direction, Tile};

/// A game that ended without a breakdown, reduced to what the figures need.
#[derive(Clone, Debug)]
pub(crate) struct GameSummary {
    pub(crate) seed: u64,
    pub(crate) score: u64,
    pub(crate) moves: u64,
    pub(crate) biggest: Tile,
    pub(crate) is_blocked: bool,
    /// A log may not have it.
    pub(crate) time: Option<Duration>,
}

impl GameSummary {
    pub(crate) fn has_result_of(&self, other: &Self) -> bool {
        let result = |game: &Self| (game.score, game.moves, game.biggest, game.is_blocked);
        result(self) == result(other)
    }

    /// The blocked move that ended this game on `board`, if one did.
    pub(crate) fn blocked_at(
        &self,
        board: Board,
        direction: Option<Direction>,
    ) -> Option<BlockedGame> {
        let (seed, move_number) = (self.seed, self.moves + 1);
        self.is_blocked.then_some(BlockedGame { seed, move_number, direction, board })
    }
}

/// Where a player chose a direction that changes nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BlockedGame {
    pub(crate) seed: u64,
    /// The move's number, counted from 1.
    pub(crate) move_number: u64,
    /// A log may not have it.
    pub(crate) direction: Option<Direction>,
    pub(crate) board: Board,
}

impl BlockedGame {
    /// The one with the lower seed. Of two copies of a game, it is one that has its direction.
    pub(crate) fn earlier(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        one.into_iter().chain(other).min_by_key(|game| (game.seed, game.direction.is_none()))
    }
}

#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub(crate) moves: u64,
    pub(crate) blocked: usize,
    /// The blocked game with the lowest seed.
    pub(crate) first_blocked: Option<BlockedGame>,
    /// The time of the games that have one, and the number of answers given in those games.
    time: Duration,
    timed_answers: u64,
    /// The number of games, indexed by the exponent of their biggest tile.
    biggest: [usize; 32],
}

impl Tally {
    pub(super) fn add(&mut self, game: &GameSummary) {
        self.moves += game.moves;
        self.blocked += usize::from(game.is_blocked);
        self.biggest[usize::from(game.biggest.exponent())] += 1;
        if let Some(time) = game.time {
            self.time += time;
            // A blocked move also took time to choose, so it counts as an answer.
            self.timed_answers += game.moves + u64::from(game.is_blocked);
        }
    }

    pub(crate) fn note_blocked(&mut self, game: Option<BlockedGame>) {
        self.first_blocked = BlockedGame::earlier(self.first_blocked, game);
    }

    pub(crate) fn ms_per_move(&self) -> Option<f64> {
        (self.timed_answers > 0).then(|| self.time.as_secs_f64() * 1e3 / self.timed_answers as f64)
    }

    /// How many games made `tile` or a bigger one.
    pub(crate) fn reached(&self, tile: Tile) -> usize {
        self.biggest[usize::from(tile.exponent())..].iter().sum()
    }
}
