//! The player's games and records, kept in step with storage, and the rules of which game opens.

mod daily;
mod help;
mod learning;
mod places;
mod play;
mod unfinished;

pub use daily::DailyState;
pub(crate) use daily::date_dealt_by;
pub(crate) use places::Place;
pub(crate) use play::{Feat, Move, Outcome};
pub(crate) use unfinished::handle_of;

use mulberry_engine::Date;

use crate::{
    Moment, Refused, Setting, Store,
    saves::{Attempt, Backup, Fault, Saves, Scope},
};

pub(crate) struct Games {
    store: Box<dyn Store>,
    saves: Saves,
    /// The final daily result last opened whose attempt is no longer stored. It is never saved.
    recalled: Option<Attempt>,
    now: Moment,
}

impl Games {
    /// Nothing is read until the first [`Self::pull`].
    pub(crate) fn new(store: Box<dyn Store>, now: Moment) -> Self {
        Self { store, saves: Saves::new(), recalled: None, now }
    }

    pub(crate) fn now(&self) -> Moment {
        self.now
    }

    pub(crate) fn set_time(&mut self, now: Moment) {
        self.now = now;
    }

    pub(crate) fn saves(&self) -> &Saves {
        &self.saves
    }

    pub(crate) fn is_on(&self, setting: Setting) -> bool {
        self.saves.settings().is_on(setting)
    }

    pub(crate) fn set(&mut self, setting: Setting, choice: &str) {
        self.saves.edit_settings().set(setting, choice);
    }

    /// Takes up what other tabs have saved. Gives each key's fault when it is first met.
    pub(crate) fn pull(&mut self, scope: Scope) -> Vec<(&'static str, Fault)> {
        let faults = self.saves.pull(&*self.store, scope);
        if scope == Scope::Everything {
            self.saves.file_games();
        }
        faults
    }

    /// Writes what has changed. A key that another tab has changed since `pull` refuses.
    pub(crate) fn push(&mut self, scope: Scope) -> Result<(), Refused> {
        self.saves.note_records();
        if scope == Scope::Everything {
            self.saves.file_games();
        }
        self.saves.push(&mut *self.store)
    }

    pub(crate) fn export(&mut self) -> String {
        self.saves.export(&*self.store)
    }

    pub(crate) fn import(&mut self, backup: Backup, chosen: &[Date]) {
        // If storage refuses these, the save that follows is refused too and tells the player.
        let _ = backup.keep_unknown_parts(&mut *self.store);
        self.saves.import(backup, chosen);
    }

    pub(crate) fn erase(&mut self) -> Result<(), Refused> {
        self.saves.erase(&mut *self.store)
    }
}
