//! The list of unfinished games. None leaves it unless the player says so.

use super::{Games, Place};
use crate::saves::{Handle, Role, SavedGame};

/// With this many of the player's own games waiting, New game asks to end the one that it replaces.
const MAX_WAITING: usize = 200;

impl Games {
    /// The unfinished game with this handle. One that cannot be played is set aside.
    pub(crate) fn unfinished_game(&mut self, handle: Handle) -> Option<&SavedGame> {
        self.check_moves(handle);
        self.saves().game(handle).filter(|game| game.summary.is_unfinished())
    }

    /// Whether the game at `place` would find no room in the list.
    pub(crate) fn is_list_full(&self, place: Place) -> bool {
        let is_waiting =
            |it: &&SavedGame| it.summary.role == Role::Own && it.summary.is_unfinished();
        matches!(place, Place::Own(_))
            && self.saves().games().iter().filter(is_waiting).count() > MAX_WAITING
    }

    /// Ends an unfinished game for good. A daily's result becomes final as it stands.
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
