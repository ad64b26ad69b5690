//! Handing a result or a link to the share sheet or the clipboard.

use mulberry_engine::Link;

use crate::{
    effect::Effect,
    games::Games,
    intent::{ShareForm, ShareIntent},
    notices::Notice,
    overlay::Dialog,
    pages::Panel,
    scene::Scene,
    ui::Ui,
    view::SceneViewer,
};

pub(crate) struct Feature<'a> {
    /// The address with which shared links begin.
    pub(crate) site: &'a str,
    pub(crate) games: &'a mut Games,
    pub(crate) scene: &'a Scene,
    pub(crate) ui: &'a mut Ui,
}

impl Feature<'_> {
    pub(crate) fn update(&mut self, intent: ShareIntent) {
        match intent {
            ShareIntent::Share(form) => self.share(form, Effect::Share),
            ShareIntent::Copy(form) => self.share(form, Effect::Copy),
            ShareIntent::Copied => self.report_copied(),
            ShareIntent::NotShared(text) => self.ui.overlay.open(Dialog::Text(text)),
        }
    }

    fn share(&mut self, form: ShareForm, effect: fn(String) -> Effect) {
        let has_score = matches!(form, ShareForm::Result | ShareForm::Challenge);
        if let Some(place) = self.scene.place().filter(|_| has_score) {
            self.games.record_shared_score(place);
        }
        let viewer = SceneViewer { games: self.games, scene: self.scene, words: self.ui.words };
        let text = viewer.shared_text(form, self.site);
        if text.len() > Link::MAX_BYTES {
            self.ui.reply(Notice::TooLongToShare);
        } else {
            self.ui.push(effect(text));
        }
    }

    fn report_copied(&mut self) {
        let dialog = self.ui.overlay.dialog();
        let is_backup = matches!(dialog, Some(Dialog::Panel(Panel::Backup) | Dialog::Import(_)));
        self.ui.reply(if is_backup { Notice::BackupCopied } else { Notice::Copied });
    }
}
