//! The list of unfinished games. A game is never dropped from the list without the player's
//! consent.

use super::{Games, Place};
use crate::saves::{Handle, Role, SavedGame};

/// The most unfinished own games that are kept. Beyond this, New game asks the player to end the
/// game that it replaces.
const MAX_WAITING: usize = 200;

impl Games {
    /// The unfinished game with this handle. If its moves cannot be replayed, it is discarded as
    /// damaged.
    pub(crate) fn unfinished_game(&mut self, handle: Handle) -> Option<&SavedGame> {
        self.check_moves(handle);
        self.saves().game(handle).filter(|game| game.summary.is_unfinished())
    }

    /// Whether the list is too full to keep the game at `place` after New game replaces it.
    pub(crate) fn has_too_many_unfinished(&self, place: Place) -> bool {
        let is_waiting =
            |it: &&SavedGame| it.summary.role == Role::Own && it.summary.is_unfinished();
        matches!(place, Place::Own(_))
            && self.saves().games().iter().filter(is_waiting).count() > MAX_WAITING
    }

    /// Ends an unfinished game permanently. A daily's current score becomes its final result.
    pub(crate) fn end(&mut self, handle: Handle) {
        if self.unfinished_game(handle).is_some() {
            self.edit_as_latest(handle, SavedGame::end);
        }
    }

    /// Makes an unchosen first attempt its date's result.
    pub(crate) fn choose_result(&mut self, handle: Handle) {
        if self.saves().find(handle).is_some_and(|it| it.summary.role == Role::Unchosen) {
            self.edit_saves().choose_result(handle);
        }
    }
}
