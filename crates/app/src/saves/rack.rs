//! The games that were opened last, a few to a key, so that a move writes little.

use std::{cmp::Ordering, ops::Deref};

use mulberry_engine::{Size, Start};
use serde::{Deserialize, Serialize};

use super::{Attempt, slot::Document};

/// The most moves behind a rack's first two games, which bounds what taken-over replays can take up.
const SPARE_MOVES: usize = 300_000;

/// What a game is to the player, which says how it is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    /// A game on one of the three boards.
    Own,
    /// A date's first attempt.
    Daily,
    /// A game from a link, which is the player's to keep but counts in no record.
    Challenge,
    /// A lesson, a retry or a take-over. Only the last few are kept.
    Scratch,
}

/// Names a rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Own(Size),
    Daily,
    Challenge,
    Scratch,
}

impl Kind {
    pub(crate) const ALL: [Self; 6] = [
        Self::Own(Size::Three),
        Self::Own(Size::Four),
        Self::Own(Size::Five),
        Self::Daily,
        Self::Challenge,
        Self::Scratch,
    ];

    /// The rack for a game of `role` from `start`.
    pub(crate) fn of(role: Role, start: Start) -> Self {
        match role {
            Role::Own => Self::Own(start.size()),
            Role::Daily => Self::Daily,
            Role::Challenge => Self::Challenge,
            Role::Scratch => Self::Scratch,
        }
    }

    pub(crate) fn role(self) -> Role {
        match self {
            Self::Own(_) => Role::Own,
            Self::Daily => Role::Daily,
            Self::Challenge => Role::Challenge,
            Self::Scratch => Role::Scratch,
        }
    }

    pub(super) fn index(self) -> usize {
        match self {
            Self::Own(size) => size.side() - 3,
            Self::Daily => 3,
            Self::Challenge => 4,
            Self::Scratch => 5,
        }
    }

    pub(super) fn key(self) -> &'static str {
        ["games.3", "games.4", "games.5", "games.daily", "games.practice", "device.scratch"]
            [self.index()]
    }

    /// Whether `attempt` is valid in this rack.
    pub(super) fn admits(self, attempt: &Attempt) -> bool {
        let is_counted = attempt.has_begun() == attempt.ticket.is_some();
        match (self, attempt.start()) {
            (Self::Own(own), Start::Seeded { size, .. }) => {
                own == size && is_counted && !attempt.closed
            }
            (Self::Daily, Start::Daily(_)) => is_counted,
            (Self::Challenge | Self::Scratch, _) => attempt.ticket.is_none() && !attempt.closed,
            _ => false,
        }
    }

    fn capacity(self) -> usize {
        match self {
            Self::Own(_) => 2,
            Self::Daily => 4,
            Self::Challenge | Self::Scratch => 8,
        }
    }
}

/// Attempts, the one opened last first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
    pub(crate) fn find(&self, start: Start) -> Option<&Attempt> {
        self.0.iter().find(|attempt| attempt.start() == start)
    }

    pub(crate) fn edit(&mut self, index: usize) -> &mut Attempt {
        &mut self.0[index]
    }

    pub(super) fn remove(&mut self, is_removed: &dyn Fn(&Attempt) -> bool) {
        self.0.retain(|attempt| !is_removed(attempt));
    }

    /// Puts `attempt` first, in place of its own earlier states.
    pub(super) fn put_first(&mut self, attempt: Attempt, kind: Kind) {
        self.remove(&|other| match kind {
            Kind::Own(_) if !other.has_begun() => true,
            Kind::Scratch => other.id == attempt.id,
            _ => other.progress_beside(&attempt).is_some_and(Ordering::is_le),
        });
        self.0.insert(0, attempt);
    }

    pub(super) fn is_overfull(&self, kind: Kind) -> bool {
        let spare: usize = self.0.iter().skip(2).map(|old| old.game.moves().len()).sum();
        self.0.len() > kind.capacity() || spare > SPARE_MOVES
    }

    /// Drops the games that were opened longest ago. The library must have the player's by now.
    pub(super) fn trim(&mut self, kind: Kind) {
        while self.is_overfull(kind) {
            self.0.pop();
        }
    }
}

impl Document for Rack {
    /// Keeps every game of both at its furthest. Ours stay first, unless they are untouched or
    /// another first attempt at their date has been saved.
    fn merge(&mut self, stored: Self) {
        if !stored.0.is_empty() {
            self.0.retain(|ours| ours.has_begun() || ours.hints > 0 || ours.id != 0);
        }
        for theirs in stored.0 {
            let same = self.0.iter().position(|ours| ours.progress_beside(&theirs).is_some());
            let rival = self.0.iter().position(|ours| ours.start() == theirs.start());
            match (same, rival) {
                (Some(at), _) if self.0[at].progress_beside(&theirs) == Some(Ordering::Less) => {
                    self.0[at] = theirs;
                }
                (Some(_), _) => {}
                (None, Some(at)) if Kind::Daily.admits(&theirs) => self.0.insert(at, theirs),
                (None, _) => self.0.push(theirs),
            }
        }
    }

    fn belongs_under(&self, name: &str) -> bool {
        let kind = Kind::ALL.into_iter().find(|kind| kind.key() == name);
        kind.is_some_and(|kind| self.0.iter().all(|attempt| kind.admits(attempt)))
    }
}
