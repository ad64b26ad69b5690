//! The moves of past games, for replays: the recent ones, the best on each board, recent dailies.

use std::mem;

use mulberry_engine::{Date, Link, Moves, Size, Start, Tile};
use serde::{Deserialize, Serialize};

use super::{
    Attempt,
    format::{UnknownFields, keep_unknown},
    slot::Document,
    stored,
};

const RECENT_GAMES: usize = 20;
const RECENT_DAILIES: usize = 60;
/// The limit for all but the best games together, which is about 200 kB.
const MAX_MOVES: usize = 600_000;

/// A past game. It is played through only when it is opened, which keeps start-up quick.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PastGame {
    #[serde(with = "stored::start")]
    pub(crate) start: Start,
    pub(crate) moves: Moves,
    pub(crate) date: Date,
    pub(crate) score: u64,
    pub(crate) biggest: Tile,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl PastGame {
    pub(crate) fn is_daily(&self) -> bool {
        matches!(self.start, Start::Daily(_))
    }
}

/// Past games, the latest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Archive(Vec<PastGame>);

impl Archive {
    pub(crate) fn games(&self) -> &[PastGame] {
        &self.0
    }

    pub(crate) fn best(&self, size: Size) -> Option<&PastGame> {
        self.0.iter().filter(|past| past.start.size() == size).max_by_key(|past| past.score)
    }

    /// Keeps `attempt` as far as it has been played, if it has a ticket.
    pub(crate) fn note(&mut self, attempt: &Attempt) {
        let game = &attempt.game;
        if let (Some(ticket), Link::Replay { start, moves }) = (&attempt.ticket, game.replay_link())
        {
            let (date, score, biggest) = (ticket.date, game.score(), game.board().biggest());
            self.put(PastGame {
                start,
                moves,
                date,
                score,
                biggest,
                unknown: UnknownFields::new(),
            });
            self.trim();
        }
    }

    /// Of two endings of one game, the better stays.
    fn put(&mut self, new: PastGame) {
        let reach = |past: &PastGame| (past.score, past.moves.len());
        match self.0.iter_mut().find(|past| past.start == new.start) {
            Some(past) => {
                let other = if reach(past) < reach(&new) { mem::replace(past, new) } else { new };
                keep_unknown(&mut past.unknown, other.unknown);
            }
            None => self.0.insert(self.0.partition_point(|past| past.date > new.date), new),
        }
    }

    fn trim(&mut self) {
        let best = Size::ALL.map(|size| self.best(size).map(|past| past.start));
        let (mut games, mut dailies, mut moves) = (RECENT_GAMES, RECENT_DAILIES, MAX_MOVES);
        self.0.retain(|past| {
            let places = if past.is_daily() { &mut dailies } else { &mut games };
            let fits = *places > 0 && past.moves.len() <= moves;
            if fits {
                *places -= 1;
                moves -= past.moves.len();
            }
            fits || best.contains(&Some(past.start))
        });
    }
}

impl Document for Archive {
    fn merge(&mut self, stored: Self) {
        for past in stored.0.into_iter().rev() {
            self.put(past);
            self.trim();
        }
    }
}
