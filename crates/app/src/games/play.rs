//! What a move, an undo and a hint do to a game and to the records.

use mulberry_engine::{Direction, Tile, Turn};

use super::{Games, Place};
use crate::{Setting, saves::Kind};

/// A move that has been made.
pub(crate) struct Move {
    pub(crate) turn: Turn,
    /// The biggest tile that its merges made.
    pub(crate) made: Option<Tile>,
    /// That tile, if the player had never made its bake before.
    pub(crate) first_bake: Option<Tile>,
}

impl Games {
    /// Makes a move; `None` if the direction is blocked.
    pub(crate) fn slide(&mut self, place: Place, direction: Direction) -> Option<Move> {
        let finest = self.saves.records().finest_bake();
        let attempt = self.edit(place);
        let turn = attempt.play(direction)?;
        attempt.closed = place == Place::Daily && attempt.game.board().is_stuck();

        let (size, counts) = (attempt.start().size(), place.kind() != Kind::Practice);
        if counts && attempt.ticket.is_none() {
            let ticket = self.saves.next_ticket(size, self.now.today, self.now.entropy);
            self.edit(place).ticket = Some(ticket);
        }
        let made = turn.merges().map(|(_, tile)| tile).max();
        let first_bake = made.filter(|made| counts && made.bake_tile() > finest);
        Some(Move { turn, made, first_bake })
    }

    pub(crate) fn can_undo(&self, place: Place) -> bool {
        self.is_on(Setting::UNDO) && self.attempt(place).game.played() > 0
    }

    pub(crate) fn undo(&mut self, place: Place) {
        self.edit(place).undo();
    }

    /// The move that Redo would make.
    pub(crate) fn redo_direction(&self, place: Place) -> Option<Direction> {
        let game = &self.attempt(place).game;
        game.moves().get(game.played()).filter(|_| self.is_on(Setting::UNDO))
    }

    pub(crate) fn can_hint(&self, place: Place) -> bool {
        let attempt = self.attempt(place);
        self.is_on(Setting::HINT) && !attempt.game.board().is_stuck() && !attempt.awaits_cheer()
    }

    /// A final result stays as it is, whatever help follows it.
    pub(crate) fn count_hint(&mut self, place: Place) {
        if !self.attempt(place).closed {
            self.edit(place).count_hint();
        }
    }

    /// Notes that the win card has had its turn.
    pub(crate) fn cheer(&mut self, place: Place) {
        self.edit(place).cheered = true;
    }
}
