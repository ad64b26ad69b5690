//! Export, import and erasing everything.

use super::{App, Dialog, Place};
use crate::{Effect, Panel, saves::Saves};

impl App {
    pub(super) fn export(&mut self) {
        let name = format!("mulberry-lane-bakery-{}.json", self.now.today);
        self.effects.push(Effect::Download { name, text: self.saves.export() });
    }

    pub(super) fn read_backup(&mut self, file: &[u8]) {
        self.show(Dialog::Panel(Panel::Backup));
        match Saves::from_backup(file) {
            Ok(backup) => self.backup = Some(Box::new(backup)),
            Err(cause) => {
                self.tell(format!("That file cannot be imported: {cause}. Nothing has changed."));
            }
        }
    }

    pub(super) fn import(&mut self, replace: bool) {
        let Some(backup) = self.backup.take() else { return };
        self.saves.import(*backup, replace);
        self.keep_place();
        self.board_changed();
        self.tell("The backup has been imported.".into());
    }

    pub(super) fn erase(&mut self) {
        let outcome = match self.saves.erase(&mut *self.store) {
            Ok(()) => "All data has been erased.",
            Err(_) => "Storage is blocked, so what it holds could not be erased.",
        };
        self.reviewing = None;
        self.notices.clear();
        self.enter(Place::CLASSIC);
        self.tell(outcome.into());
    }
}
