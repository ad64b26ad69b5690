//! A game together with what undo must not restore.

use mulberry_engine::{Date, Direction, Game, Start, Tile, Turn};
use serde::{Deserialize, Serialize};

use super::{format::UnknownFields, stored};

/// The highest that a game, or many games, ever reached. Marks only rise.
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
    pub(crate) fn raise(&mut self, other: Self) {
        self.score = self.score.max(other.score);
        self.unaided = self.unaided.max(other.unaided);
        self.biggest = self.biggest.max(other.biggest);
    }
}

/// A game that counts gets a ticket at its first move. Records count tickets, not events, so seeing
/// the same game again, after a reload or in a backup, changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ticket {
    pub(crate) device: u64,
    /// The game's number from 1, among that device's games of this size.
    pub(crate) number: u64,
    pub(crate) date: Date,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl Ticket {
    pub(super) fn new(device: u64, number: u64, date: Date) -> Self {
        Self { device, number, date, unknown: UnknownFields::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    #[serde(with = "stored::game")]
    pub(crate) game: Game,
    /// A game has no ticket before its first move, and practice never has one.
    pub(crate) ticket: Option<Ticket>,
    #[serde(default)]
    pub(crate) marks: Marks,
    #[serde(default)]
    pub(crate) undos: u64,
    #[serde(default)]
    pub(crate) hints: u64,
    /// Whether the win card has had its turn.
    #[serde(default)]
    pub(crate) cheered: bool,
    /// Whether this is a day's first attempt and its result is final.
    #[serde(default)]
    pub(crate) closed: bool,
    /// A friend's score.
    pub(crate) beat: Option<u64>,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl Attempt {
    /// Takes up `game` where it stands.
    pub(crate) fn new(game: Game) -> Self {
        let cheered = game.has_goal();
        let marks = Marks::default();
        Self {
            game,
            ticket: None,
            marks,
            undos: 0,
            hints: 0,
            cheered,
            closed: false,
            beat: None,
            unknown: UnknownFields::new(),
        }
    }

    /// A copy to play on as practice, which counts nowhere.
    pub(crate) fn as_practice(&self) -> Self {
        Self { ticket: None, closed: false, unknown: UnknownFields::new(), ..self.clone() }
    }

    pub(crate) fn start(&self) -> Start {
        self.game.start()
    }

    pub(crate) fn has_begun(&self) -> bool {
        !self.game.moves().is_empty()
    }

    pub(crate) fn is_in_progress(&self) -> bool {
        self.has_begun() && !self.closed && !self.game.board().is_stuck()
    }

    pub(crate) fn awaits_cheer(&self) -> bool {
        !self.cheered && self.game.has_goal()
    }

    /// Whether this is the same game as `other`, at the same point or an earlier one.
    pub(crate) fn is_behind(&self, other: &Self) -> bool {
        // An undo counts as a step, so that the count grows whatever the player does.
        let steps = |attempt: &Self| {
            let made = attempt.undos.saturating_mul(2).saturating_add(attempt.game.played() as u64);
            (attempt.closed, made, attempt.hints, attempt.cheered)
        };
        self.start() == other.start() && steps(self) <= steps(other)
    }

    pub(crate) fn play(&mut self, direction: Direction) -> Option<Turn> {
        let turn = self.game.play(direction)?;
        let score = self.game.score();
        let unaided = if self.undos == 0 && self.hints == 0 { score } else { 0 };
        self.marks.raise(Marks { score, unaided, biggest: self.game.board().biggest() });
        Some(turn)
    }

    pub(crate) fn undo(&mut self) {
        self.cheered |= self.game.has_goal();
        self.undos = self.undos.saturating_add(self.game.undo().into());
    }

    pub(crate) fn count_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
    }
}
