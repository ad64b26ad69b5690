//! The games that can still be played, a few to a key.

use std::ops::Deref;

use mulberry_engine::{Size, Start};
use serde::{Deserialize, Serialize};

use super::{Attempt, slot::Document};

/// Moves kept behind the first two games, which bounds what opened links can take up.
const SPARE_MOVES: usize = 300_000;

/// Which games a rack holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Own(Size),
    Daily,
    Practice,
}

impl Kind {
    pub(crate) const ALL: [Self; 5] = [
        Self::Own(Size::Three),
        Self::Own(Size::Four),
        Self::Own(Size::Five),
        Self::Daily,
        Self::Practice,
    ];

    pub(super) fn index(self) -> usize {
        match self {
            Self::Own(size) => size.side() - 3,
            Self::Daily => 3,
            Self::Practice => 4,
        }
    }

    pub(super) fn key(self) -> &'static str {
        ["games.3", "games.4", "games.5", "games.daily", "games.practice"][self.index()]
    }

    fn of(attempt: &Attempt) -> Option<Self> {
        match attempt.start() {
            _ if attempt.has_begun() != attempt.ticket.is_some() => None,
            Start::Seeded { size, .. } if !attempt.closed => Some(Self::Own(size)),
            Start::Daily(_) => Some(Self::Daily),
            _ => None,
        }
    }

    fn capacity(self) -> usize {
        match self {
            Self::Own(_) => 2,
            Self::Daily => 4,
            Self::Practice => 8,
        }
    }
}

/// Attempts, the latest first. A replaced game stays in the same key as its successor, so one
/// write swaps them and no moment exists at which it is in neither.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Rack(Vec<Attempt>);

impl Deref for Rack {
    type Target = [Attempt];

    fn deref(&self) -> &[Attempt] {
        &self.0
    }
}

impl Rack {
    /// The latest attempt from `start`.
    pub(crate) fn position(&self, start: Start) -> Option<usize> {
        self.0.iter().position(|attempt| attempt.start() == start)
    }

    pub(crate) fn find(&self, start: Start) -> Option<&Attempt> {
        self.0.get(self.position(start)?)
    }

    pub(crate) fn edit(&mut self, index: usize) -> &mut Attempt {
        &mut self.0[index]
    }

    pub(super) fn remove(&mut self, start: Start) {
        self.0.retain(|attempt| attempt.start() != start);
    }

    /// Puts `attempt` first. Untouched games make way before any that were played.
    pub(crate) fn put_first(&mut self, attempt: Attempt, kind: Kind) {
        let start = attempt.start();
        let is_reachable =
            |other: &Attempt| !matches!(kind, Kind::Own(_)) && other.start() != start;
        self.0.retain(|other| other.has_begun() || is_reachable(other));
        self.0.insert(0, attempt);
        let spare =
            |rack: &Self| rack.0.iter().skip(2).map(|old| old.game.moves().len()).sum::<usize>();
        while self.0.len() > kind.capacity() || spare(self) > SPARE_MOVES {
            let untouched = self.0.iter().rposition(|old| !old.has_begun()).filter(|&at| at > 0);
            self.0.remove(untouched.unwrap_or(self.0.len() - 1));
        }
    }

    pub(crate) fn bring_forward(&mut self, index: usize, kind: Kind) {
        if index > 0 {
            let attempt = self.0.remove(index);
            self.put_first(attempt, kind);
        }
    }
}

impl Document for Rack {
    /// Keeps every game of both at its furthest. Ours stay first, unless they are untouched.
    fn merge(&mut self, stored: Self) {
        if !stored.0.is_empty() {
            self.0.retain(|ours| {
                ours.has_begun() || stored.find(ours.start()).is_none() && ours.hints > 0
            });
        }
        for theirs in stored.0 {
            match self.position(theirs.start()) {
                Some(at) if self.0[at].is_behind(&theirs) => self.0[at] = theirs,
                Some(_) => {}
                None => self.0.push(theirs),
            }
        }
    }

    fn belongs_under(&self, name: &str) -> bool {
        self.0.iter().all(|attempt| {
            if name == Kind::Practice.key() {
                attempt.ticket.is_none() && !attempt.closed
            } else {
                Kind::of(attempt).is_some_and(|kind| kind.key() == name)
            }
        })
    }
}
