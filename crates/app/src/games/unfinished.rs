//! The list of unfinished games. None leaves it unless the player says so.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Games, Place};
use crate::saves::{Attempt, Role};

/// With this many of the player's own games waiting, New game asks to end the one that it replaces.
const MAX_WAITING: usize = 200;

/// Names one state of one game, for as long as the page is open.
pub(crate) fn handle_of(attempt: &Attempt) -> u64 {
    let mut hasher = DefaultHasher::new();
    (attempt.identity(), attempt.game.replay_link().to_string()).hash(&mut hasher);
    hasher.finish()
}

impl Games {
    /// Every unfinished game with its role, the latest first.
    pub(crate) fn unfinished(&self) -> impl Iterator<Item = (Role, Attempt)> {
        self.saves.library().games().filter(|(_, attempt)| attempt.is_in_progress())
    }

    pub(crate) fn unfinished_game(&self, handle: u64) -> Option<(Role, Attempt)> {
        self.unfinished().find(|(_, attempt)| handle_of(attempt) == handle)
    }

    /// Whether the game at `place` would find no room in the list.
    pub(crate) fn is_list_full(&self, place: Place) -> bool {
        matches!(place, Place::Own(_))
            && self.saves.library().unfinished(Role::Own).count() > MAX_WAITING
    }

    /// Ends an unfinished game for good. A daily's result becomes final as it stands.
    pub(crate) fn end(&mut self, role: Role, mut attempt: Attempt) {
        if role == Role::Daily {
            attempt.closed = true;
            self.resume(role, attempt);
            return;
        }
        let own = Place::Own(attempt.start().size());
        if role == Role::Own && self.has_game(own) && *self.attempt(own) == attempt {
            self.deal(attempt.start().size());
        }
        self.saves.note_line(&attempt);
        self.saves.remove(role, &attempt);
    }
}
