//! Exporting, importing and erasing.

use super::App;
use crate::{
    BackupError, Effect, Panel, Setting,
    games::{Games, Place},
    notices::Notice,
    overlay::{Dialog, Import},
    saves::Backup,
};

impl App {
    pub(super) fn export(&mut self) {
        let name = format!("mulberry-lane-bakery-{}.json", self.games.now().today);
        self.export_with(|text| Effect::Download { name, text });
    }

    pub(super) fn export_with(&mut self, hand_over: impl FnOnce(String) -> Effect) {
        let text = self.follow_saves(Games::export);
        self.outbox.push(hand_over(text));
    }

    pub(super) fn read_backup(&mut self, text: &str) {
        match Backup::read(text, self.games.now().today) {
            Ok(backup) => {
                let preview = self.follow_saves(|games| games.preview(&backup));
                self.show(Dialog::Import(Box::new(Import { backup, preview })));
            }
            Err(cause) => self.refuse_backup(cause),
        }
    }

    pub(super) fn refuse_backup(&mut self, cause: BackupError) {
        self.show(Dialog::Panel(Panel::Backup));
        self.tell(Notice::BadBackup(cause));
    }

    pub(super) fn import(&mut self) {
        let Some(Import { backup, preview }) = self.overlay.take_backup() else { return };
        if self.games.has_newer_key() {
            return self.tell(Notice::NewerSaves);
        }
        let language = self.settings().get(Setting::LANGUAGE);
        match self.follow_saves(|games| games.import(&backup, &preview.clashes)) {
            Ok(()) => self.tell(Notice::Imported(backup.losses)),
            Err(cause) => self.tell(Notice::BadBackup(cause)),
        }
        self.reload_unless_in(language);
    }

    pub(super) fn erase(&mut self) {
        let language = self.settings().get(Setting::LANGUAGE);
        let outcome = self.games.erase().map_or(Notice::NotErased, |()| Notice::Erased);
        self.reviews.clear();
        self.notices.clear();
        self.enter(Place::CLASSIC);
        self.notify(outcome);
        self.reload_unless_in(language);
    }

    /// Loads the page again if the setting is no longer `language`.
    fn reload_unless_in(&mut self, language: &str) {
        if self.settings().get(Setting::LANGUAGE) != language {
            self.outbox.push(Effect::Reload);
        }
    }
}
