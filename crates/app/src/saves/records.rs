//! The records of each board. Merging never lowers a record, and adding a game twice counts it
//! once.

use mulberry_engine::{Size, Tile};
use serde::{Deserialize, Serialize};

use super::BoardKey;

/// The highest scores and the biggest tile that a game, or a set of games, ever reached. These
/// values never decrease, even after an undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "MarksRow", into = "MarksRow")]
pub(crate) struct Marks {
    pub(crate) score: u64,
    /// The best score before any undo or hint.
    pub(crate) unaided: u64,
    pub(crate) biggest: Tile,
}

type MarksRow = (u64, u64, Tile);

impl From<MarksRow> for Marks {
    fn from((score, unaided, biggest): MarksRow) -> Self {
        Self { score, unaided, biggest }
    }
}

impl From<Marks> for MarksRow {
    fn from(marks: Marks) -> Self {
        (marks.score, marks.unaided, marks.biggest)
    }
}

impl Default for Marks {
    fn default() -> Self {
        Self { score: 0, unaided: 0, biggest: Tile::TWO }
    }
}

impl Marks {
    pub(super) fn raise(&mut self, other: Self) {
        self.score = self.score.max(other.score);
        self.unaided = self.unaided.max(other.unaided);
        self.biggest = self.biggest.max(other.biggest);
    }
}

/// The device that began a game, and the game's number from 1 among that device's games of its
/// size. The records count tickets, so seeing the same game again changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ticket(pub(super) u64, pub(super) u64);

/// The games that one device began on one board.
#[derive(Clone, Debug)]
pub(super) struct Tally {
    pub(super) board: BoardKey,
    pub(super) device: u64,
    /// The number of the device's latest ticket, which is also how many games it has begun.
    pub(super) played: u64,
    /// The ticket numbers of the games that reached the goal, sorted.
    pub(super) won: Vec<u64>,
}

/// The figures of one board, as shown.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Figures {
    pub(crate) marks: Marks,
    pub(crate) played: u64,
    pub(crate) won: u64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Records {
    pub(super) bests: Vec<(BoardKey, Marks)>,
    pub(super) tallies: Vec<Tally>,
}

impl Records {
    pub(crate) fn marks(&self, board: BoardKey) -> Marks {
        self.bests.iter().find(|(key, _)| *key == board).map(|&(_, it)| it).unwrap_or_default()
    }

    pub(crate) fn games_played(&self) -> u64 {
        self.tallies.iter().fold(0, |sum, tally| tally.played.saturating_add(sum))
    }

    /// The biggest tile on any board. Every smaller bake was made on the way to it.
    pub(crate) fn biggest_bake(&self) -> Tile {
        self.bests.iter().fold(Tile::TWO, |biggest, (_, marks)| biggest.max(marks.biggest))
    }

    pub(super) fn next_ticket(&self, size: Size, device: u64) -> Ticket {
        let is_its = |tally: &&Tally| (tally.board, tally.device) == (BoardKey::Size(size), device);
        Ticket(device, self.tallies.iter().find(is_its).map_or(1, |it| it.played.saturating_add(1)))
    }

    /// Raises the records of `board` to at least `marks`. Returns whether any record changed.
    pub(super) fn raise(&mut self, board: BoardKey, marks: Marks) -> bool {
        let Some((_, best)) = self.bests.iter_mut().find(|(key, _)| *key == board) else {
            self.bests.push((board, marks));
            return true;
        };
        let before = *best;
        best.raise(marks);
        *best != before
    }

    /// Merges `theirs` into the tally of the same board and device. Returns whether that tally
    /// changed.
    pub(super) fn merge_tally(&mut self, theirs: &Tally) -> bool {
        let is_same = |ours: &Tally| (ours.board, ours.device) == (theirs.board, theirs.device);
        let at = self.tallies.iter().position(is_same).unwrap_or_else(|| {
            self.tallies.push(Tally { played: 0, won: Vec::new(), ..*theirs });
            self.tallies.len() - 1
        });
        let ours = &mut self.tallies[at];
        let before = (ours.played, ours.won.len());
        ours.played = ours.played.max(theirs.played);
        for number in &theirs.won {
            if let Err(place) = ours.won.binary_search(number) {
                ours.won.insert(place, *number);
            }
        }
        (ours.played, ours.won.len()) != before
    }
}
