//! Handing a result or a link to the share sheet or the clipboard.

use mulberry_engine::{Link, Start};

use crate::{
    address::{self, Address},
    effect::Effect,
    games::Games,
    intent::{ShareForm, ShareIntent},
    notices::Notice,
    overlay::Dialog,
    pages::Panel,
    saves::{Contest, SharedResult},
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
            ShareIntent::Share(form) | ShareIntent::Copy(form) if self.must_ask_name(form) => {
                self.ui.overlay.open(Dialog::Name(intent));
            }
            ShareIntent::Share(form) => self.share(form, Effect::Share),
            ShareIntent::Copy(form) => self.share(form, Effect::Copy),
            ShareIntent::GiveName(name) => self.give_name(&name),
            ShareIntent::Copied => self.report_copied(),
            ShareIntent::NotShared(text) => self.ui.overlay.open(Dialog::Text(text)),
        }
    }

    fn viewer(&self) -> SceneViewer<'_> {
        SceneViewer { games: self.games, scene: self.scene, words: self.ui.words }
    }

    /// The name is asked for once, before the first link that could carry it.
    fn must_ask_name(&self, form: ShareForm) -> bool {
        self.games.saves().player().name.is_none() && self.result_in(form).is_some()
    }

    /// What a link of this form tells of the player. A position has no sender.
    fn result_in(&self, form: ShareForm) -> Option<(Contest, SharedResult)> {
        self.viewer().own_result().filter(|_| form != ShareForm::Position)
    }

    fn give_name(&mut self, name: &str) {
        let Some(Dialog::Name(waiting)) = self.ui.overlay.dialog() else { return };
        let waiting = waiting.clone();
        self.games.set_name(name);
        self.ui.overlay.close();
        self.update(waiting);
    }

    fn share(&mut self, form: ShareForm, effect: fn(String) -> Effect) {
        let link = self.link(form);
        let fragment = match self.result_in(form) {
            Some((contest, result)) => {
                address::with_entry(&link, &self.games.entry_to_share(contest, result))
            }
            None => link.to_string(),
        };
        let words = (form == ShareForm::Result).then(|| self.viewer().shared_text());
        let text = format!("{}{}{fragment}", words.unwrap_or_default(), self.site);
        if text.len() > Link::MAX_BYTES {
            self.ui.reply(Notice::TooLongToShare);
        } else {
            self.ui.push(effect(text));
        }
    }

    fn link(&self, form: ShareForm) -> Address {
        // Any other link to an order would give its tray away.
        if let Some(order) = self.scene.order() {
            return Link::Orders(Some(order.attempt.day.date())).into();
        }
        let game = self.scene.whole_game(self.games);
        let start = match form {
            ShareForm::Result | ShareForm::Challenge => game.start(),
            ShareForm::Position => {
                // The game's own seed would give away its coming tiles.
                let board = self.scene.board(self.games).unwrap_or_else(|| game.board());
                Start::Board { board, seed: 0 }
            }
            ShareForm::Replay => return game.replay_link().into(),
        };
        Address::of_game(start).with_aim(self.games.late_start_of(start))
    }

    fn report_copied(&mut self) {
        self.ui.reply(match self.ui.overlay.dialog() {
            Some(Dialog::Panel(Panel::Backup) | Dialog::Import(_)) => Notice::BackupCopied,
            Some(Dialog::Panel(Panel::Install)) => Notice::BackupCopiedToInstall,
            _ => Notice::Copied,
        });
    }
}
