//! A game together with what undo must not restore.

use mulberry_engine::{Date, Direction, Game, Start, Tile, Turn};

use crate::json::{object, row};

/// The highest that a game, or many games, ever reached. Marks only rise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Marks {
    pub(crate) score: u64,
    /// The best score before any undo or hint.
    pub(crate) unaided: u64,
    pub(crate) biggest: Tile,
}

row!(Marks { score, unaided, biggest });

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

/// Issued at the first move of a game that counts. Records count tickets, not events, so seeing
/// the same game again, after a reload or in a backup, changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket {
    pub(crate) device: u64,
    /// From 1, among that device's games of this size.
    pub(crate) number: u64,
    pub(crate) date: Date,
}

object!(Ticket { device, number, date });

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attempt {
    pub(crate) game: Game,
    /// `None` before the first move, and in practice.
    pub(crate) ticket: Option<Ticket>,
    pub(crate) marks: Marks,
    pub(crate) undos: u64,
    pub(crate) hints: u64,
    /// Whether the win card has had its turn.
    pub(crate) cheered: bool,
    /// Whether this is a day's first attempt and its result is final.
    pub(crate) closed: bool,
    /// A friend's score.
    pub(crate) beat: Option<u64>,
}

object!(Attempt { game, ticket, marks, undos, hints, cheered, closed, beat });

impl Attempt {
    /// Takes up `game` where it stands.
    pub(crate) fn new(game: Game) -> Self {
        let cheered = game.has_goal();
        let marks = Marks::default();
        Self { game, ticket: None, marks, undos: 0, hints: 0, cheered, closed: false, beat: None }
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
        // Moves made, with each undo's step back, so that this grows whatever the player does.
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
