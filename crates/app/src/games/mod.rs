//! The player's games and records, kept in step with storage, and the rules of which game opens.

mod author;
mod daily;
mod late_start;
mod learning;
mod opening;
mod orders;
mod place;
mod play;
mod standings;
mod stopwatch;
mod streak;
mod unfinished;

pub(crate) use author::Author;
pub use daily::DailyState;
pub(crate) use place::Place;
pub use play::Feat;
pub(crate) use play::{GameFigures, Move};
pub(crate) use standings::{Standings, result_of_orders};
pub(crate) use streak::StreakNews;

use crate::{
    moment::Moment,
    saves::{
        Backup, BackupError, BrowserState, Conflict, Contents, Faults, Preview, Refused, Saves,
        Scope, Setting, Store,
    },
};

pub(crate) struct Games {
    store: Box<dyn Store>,
    saves: Saves,
    now: Moment,
    lap: Option<stopwatch::Lap>,
}

impl Games {
    /// Nothing is read until the first [`Self::read_changes`].
    pub(crate) fn new(store: Box<dyn Store>, now: Moment) -> Self {
        Self { store, saves: Saves::default(), now, lap: None }
    }

    pub(crate) fn now(&self) -> Moment {
        self.now
    }

    pub(crate) fn set_time(&mut self, now: Moment) {
        self.now = now;
    }

    pub(crate) fn saves(&self) -> &Contents {
        &self.saves.contents
    }

    fn edit_saves(&mut self) -> &mut Contents {
        &mut self.saves.contents
    }

    pub(crate) fn is_on(&self, setting: Setting) -> bool {
        self.saves().settings().is_on(setting)
    }

    pub(crate) fn set(&mut self, setting: Setting, choice: &str) {
        self.edit_saves().edit_settings().set(setting, choice);
    }

    pub(crate) fn edit_browser(&mut self) -> &mut BrowserState {
        self.edit_saves().edit_browser()
    }

    /// Whether a later release has written any key, which this one then cannot save.
    pub(crate) fn has_newer_key(&self) -> bool {
        self.saves.has_newer_key()
    }

    /// Returns the faults of the stored data that have not been returned before.
    pub(crate) fn take_faults(&mut self) -> Faults {
        self.saves.take_faults()
    }

    /// Reads what other tabs have saved.
    pub(crate) fn read_changes(&mut self) {
        self.saves.read_changes(&mut *self.store, self.now);
    }

    /// Like [`Self::read_changes`], but checks every key, so it also finds writes by an older
    /// build.
    pub(crate) fn rescan(&mut self) {
        self.saves.rescan(&mut *self.store, self.now);
    }

    /// Loads the orders of earlier months. Starting the app and making a move do not need them.
    pub(crate) fn load_orders(&mut self) {
        self.saves.load(&mut *self.store, self.now, Scope::Orders);
    }

    /// Loads those orders and the summaries of old games too.
    pub(crate) fn load_history(&mut self) {
        self.saves.load(&mut *self.store, self.now, Scope::History);
    }

    /// Writes what has changed.
    pub(crate) fn write_changes(&mut self) -> Result<(), Refused> {
        self.saves.write_changes(&mut *self.store, self.now)
    }

    pub(crate) fn export(&mut self) -> String {
        self.load_history();
        self.saves.export()
    }

    pub(crate) fn preview(&mut self, backup: &Backup) -> Preview {
        self.load_history();
        self.saves().preview(backup)
    }

    pub(crate) fn import(
        &mut self,
        backup: &Backup,
        choices: &[Conflict],
    ) -> Result<(), BackupError> {
        self.load_history();
        self.saves.import(&mut *self.store, self.now, backup, choices)
    }

    pub(crate) fn erase(&mut self) -> Result<(), Refused> {
        self.saves.erase(&mut *self.store)
    }
}
