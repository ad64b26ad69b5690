//! Exporting, importing and erasing the saves, and having the browser keep them.

use mulberry_engine::{Date, Link, Size};

use crate::{
    effect::Effect,
    games::Games,
    intent::{BackupIntent, PlayIntent, ReviewIntent},
    notices::Notice,
    overlay::{Dialog, Import},
    pages::Panel,
    saves::{Backup, BackupError, Setting},
    ui::Ui,
};

/// The state of this tab's request that the browser not evict the saves.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Persistence {
    #[default]
    NotAsked,
    Asked,
    /// The browser would prompt, so the player must be asked first.
    NeedsConsent,
}

impl Persistence {
    /// Asks once in each visit, because a browser that has refused may agree after more use.
    pub(crate) fn ask_browser(&mut self, games: &Games, ui: &mut Ui) {
        if *self == Self::NotAsked && games.has_played_anything() {
            *self = Self::Asked;
            ui.push(Effect::Persist { may_prompt: false });
        }
    }

    /// Asks for the player's consent by a notice, once in each browser. The backup page has a
    /// button for later.
    pub(crate) fn ask_consent(&mut self, games: &mut Games, ui: &mut Ui) {
        if *self == Self::NeedsConsent {
            *self = Self::Asked;
            if !std::mem::replace(&mut games.edit_browser().offered_persistence, true) {
                ui.notify(Notice::MayBeEvicted);
            }
        }
    }
}

pub(crate) struct Feature<'a> {
    pub(crate) persistence: &'a mut Persistence,
    pub(crate) games: &'a mut Games,
    pub(crate) ui: &'a mut Ui,
}

impl Feature<'_> {
    pub(crate) fn update(&mut self, intent: BackupIntent) {
        match intent {
            BackupIntent::Export => self.export(),
            BackupIntent::Copy => self.ui.push(Effect::Copy(self.games.export())),
            BackupIntent::Read(text) => self.read(&text),
            BackupIntent::Refuse(cause) => self.refuse(cause),
            BackupIntent::ChooseResult { date, from_backup } => self.choose(date, from_backup),
            BackupIntent::Import => self.import(),
            BackupIntent::Erase => self.erase(),
            BackupIntent::PersistenceNeedsConsent => *self.persistence = Persistence::NeedsConsent,
            BackupIntent::Persist => self.ui.push(Effect::Persist { may_prompt: true }),
        }
    }

    fn export(&mut self) {
        let name = format!("mulberry-lane-bakery-{}.json", self.games.now().today);
        self.ui.push(Effect::Download { name, text: self.games.export() });
    }

    fn read(&mut self, text: &str) {
        match Backup::read(text, self.games.now().today) {
            Ok(backup) => {
                let preview = self.games.preview(&backup);
                self.ui.overlay.open(Dialog::Import(Box::new(Import { backup, preview })));
            }
            Err(cause) => self.refuse(cause),
        }
    }

    fn refuse(&mut self, cause: BackupError) {
        self.ui.overlay.open(Dialog::Panel(Panel::Backup));
        self.ui.reply(Notice::BadBackup(cause));
    }

    fn choose(&mut self, date: Date, from_backup: bool) {
        if let Some(Dialog::Import(import)) = self.ui.overlay.dialog_mut() {
            let conflicts =
                import.preview.conflicts.iter_mut().filter(|conflict| conflict.ours.date == date);
            conflicts.for_each(|conflict| conflict.takes_theirs = from_backup);
        }
    }

    fn import(&mut self) {
        let Some(Import { backup, preview }) = self.ui.overlay.take_import() else { return };
        self.ui.overlay.open(Dialog::Panel(Panel::Backup));
        if self.games.has_newer_key() {
            return self.ui.reply(Notice::NewerSaves);
        }
        let language = self.language();
        self.ui.reply(match self.games.import(&backup, &preview.conflicts) {
            Ok(()) => Notice::Imported(backup.losses),
            Err(cause) => Notice::BadBackup(cause),
        });
        self.switch_language_if_changed(language);
    }

    fn erase(&mut self) {
        let language = self.language();
        let notice = self.games.erase().map_or(Notice::NotErased, |()| Notice::Erased);
        self.ui.notices.clear();
        self.ui.notify(notice);
        self.ui.send(ReviewIntent::Forget);
        self.ui.send(PlayIntent::OpenLink(Link::Own(Size::Four).to_string()));
        self.switch_language_if_changed(language);
    }

    fn language(&self) -> &'static str {
        self.games.saves().settings().get(Setting::LANGUAGE)
    }

    fn switch_language_if_changed(&mut self, previous: &'static str) {
        if self.language() != previous {
            self.ui.push(Effect::SwitchLanguage { previous });
        }
    }
}
