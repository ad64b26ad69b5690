//! Keeping in step with storage: read before every intent, and write after it.
//!
//! A *routine* intent is a frequent one that touches only one game and the records. It reads and
//! writes just those keys, so its cost does not grow with what else is stored.

use super::App;
use crate::{Control, Intent, saves::Kind};

impl App {
    /// Takes up as much as `intent` needs of what other tabs have saved. Says if it is routine.
    pub(super) fn catch_up_for(&mut self, intent: &Intent) -> bool {
        if self.is_routine(intent) {
            self.catch_up(Some(self.place.kind()));
            // Another tab's move may have ended the game.
            if self.is_routine(intent) {
                return true;
            }
        }
        self.catch_up(None);
        false
    }

    pub(super) fn save(&mut self, is_routine: bool) {
        self.saves.note_records();
        // A key that another tab has changed refuses the quick save, until it has been read.
        let is_saving = is_routine && self.saves.push(&mut *self.store).is_ok() || {
            self.catch_up(None);
            self.saves.note_past_games();
            self.saves.push(&mut *self.store).is_ok()
        };
        self.notify_saving(is_saving);
    }

    /// Reads everything, or only one rack and the records.
    pub(super) fn pull(&mut self, only: Option<Kind>) {
        for (key, fault) in self.saves.pull(&*self.store, only) {
            self.notify_fault(key, fault);
        }
        self.saves.note_records();
    }

    fn catch_up(&mut self, only: Option<Kind>) {
        self.pull(only);
        self.keep_place();
    }

    fn is_routine(&self, intent: &Intent) -> bool {
        match intent {
            Intent::Control(control) => *control != Control::TakeOver,
            Intent::Tick | Intent::Answer(_) => true,
            Intent::Slide(_) | Intent::Undo | Intent::Redo | Intent::Hint => {
                self.playback.is_none() && self.attempt().is_in_progress()
            }
            _ => false,
        }
    }
}
