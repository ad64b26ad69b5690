//! The moves of past games, for replays: the recent ones, the best on each board, recent dailies.

use std::mem;

use mulberry_engine::{Date, Game, Moves, Size, Start, Tile};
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

/// Where a game goes among those of its date. A merged game goes last, so that merging it again
/// cannot push another out.
#[derive(Clone, Copy)]
enum Placing {
    First,
    Last,
}

impl PastGame {
    /// `None` for a game with no moves or no date.
    pub(crate) fn of(attempt: &Attempt) -> Option<Self> {
        let mut game = attempt.game.clone();
        if attempt.closed {
            game.forget_redo();
        }
        game.seek(usize::MAX);
        Some(Self {
            start: game.start(),
            date: attempt.date().filter(|_| game.played() > 0)?,
            score: game.score(),
            biggest: game.board().biggest(),
            moves: game.moves().clone(),
            unknown: UnknownFields::new(),
        })
    }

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

    /// The game from `start`, played to its end.
    pub(super) fn game(&self, start: Start) -> Option<Game> {
        Game::replay(start, self.find(start)?.moves.clone()).ok()
    }

    pub(super) fn score_of(&self, start: Start) -> Option<u64> {
        self.find(start).map(|past| past.score)
    }

    fn find(&self, start: Start) -> Option<&PastGame> {
        self.0.iter().find(|past| past.start == start)
    }

    /// Keeps the line of `attempt`, its undone moves included, if the game counts. Of two lines of
    /// one game the better stays, but a day's final result stays whatever came before it.
    pub(crate) fn note(&mut self, attempt: &Attempt) {
        if let Some(past) = PastGame::of(attempt).filter(|_| attempt.ticket.is_some()) {
            self.put(past, attempt.closed, Placing::First);
        }
    }

    /// Keeps the line of a date's first attempt in place of any other.
    pub(super) fn note_standing(&mut self, attempt: &Attempt) {
        if let Some(past) = PastGame::of(attempt) {
            self.put(past, true, Placing::Last);
        }
    }

    fn put(&mut self, new: PastGame, overrides: bool, placing: Placing) {
        let reach = |past: &PastGame| (past.score, past.moves.len());
        if let Some(past) = self.0.iter_mut().find(|past| past.start == new.start) {
            let replaces = overrides || reach(past) < reach(&new);
            let other = if replaces { mem::replace(past, new) } else { new };
            return keep_unknown(&mut past.unknown, other.unknown);
        }
        let is_ahead = |past: &PastGame| match placing {
            Placing::First => past.date > new.date,
            Placing::Last => past.date >= new.date,
        };
        self.0.insert(self.0.partition_point(is_ahead), new);
        self.trim();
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
        stored.0.into_iter().for_each(|past| self.put(past, false, Placing::Last));
    }
}
