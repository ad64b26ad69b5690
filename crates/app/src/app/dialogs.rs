//! Dialogs, notices and sharing.

use mulberry_engine::{Link, Start};

use super::App;
use crate::{
    Effect, Panel, Setting, ShareForm,
    notices::{Notice, Offer},
    overlay::{Confirmation, Dialog},
    saves::Role,
    scene::Play,
    words::{Phrase, msg},
};

impl App {
    pub(super) fn show(&mut self, dialog: Dialog) {
        if let Some(playback) = self.scene.playback_mut() {
            playback.pause();
        }
        self.overlay.open(dialog);
    }

    pub(super) fn confirm(&mut self) {
        match self.overlay.take_confirmation() {
            Some(Confirmation::NewGame(place)) => self.new_game(place),
            Some(Confirmation::End(handle)) => self.change_list(|games| games.end(handle)),
            Some(Confirmation::MakeResult(handle)) => {
                self.change_list(|games| games.choose_result(handle));
            }
            Some(Confirmation::Erase) => self.erase(),
            Some(Confirmation::Peek(viewing, game)) => {
                self.games.count_look(game.start(), Role::Scratch);
                self.view(viewing, *game);
            }
            None => {}
        }
    }

    /// A question that a page asked goes back to that page.
    pub(super) fn cancel(&mut self) {
        match self.overlay.take_confirmation() {
            Some(Confirmation::End(_) | Confirmation::MakeResult(_)) => {
                self.show(Dialog::Panel(Panel::Replays));
            }
            Some(Confirmation::Erase) => self.show(Dialog::Panel(Panel::Backup)),
            Some(Confirmation::NewGame(_) | Confirmation::Peek(..)) | None => self.overlay.close(),
        }
    }

    /// Whether an untouched board is on the screen with nothing over it, so that a notice
    /// interrupts nothing.
    pub(super) fn is_between_games(&self) -> bool {
        self.scene.place().is_some_and(|it| {
            self.games.game(it).moves().is_empty() && !self.games.saved(it).summary.has_begun()
        }) && self.notices.top().is_none()
            && !self.overlay.is_open()
    }

    /// Puts away the topmost of the dialog, the hint, the card and the notice.
    pub(super) fn dismiss(&mut self) {
        if self.overlay.is_open() {
            self.overlay.close();
        } else if !self.scene.play_mut().is_some_and(Play::clear_hint) {
            match self.viewer().card() {
                Some(_) => self.put_card_away(),
                None => self.dismiss_notice(),
            }
        }
    }

    /// Puts a notice on top of any others.
    pub(super) fn notify(&mut self, notice: Notice) {
        self.outbox.announce(&notice);
        self.notices.push(notice);
    }

    /// Answers something that the player just did, in the dialog if one is open.
    pub(super) fn tell(&mut self, notice: Notice) {
        if self.overlay.is_open() {
            self.overlay.set_remark(notice.say(self.words));
        } else {
            self.notify(notice);
        }
    }

    /// Turning the coach down is a choice, so it is not offered again.
    pub(super) fn dismiss_notice(&mut self) {
        if self.notices.pop() == Some(Notice::CoachOffered) {
            self.games.set(Setting::COACH, "off");
        }
    }

    pub(super) fn accept_offer(&mut self) {
        match self.notices.pop().and_then(|notice| notice.offer()) {
            Some(Offer::Backup) => self.show(Dialog::Panel(Panel::Backup)),
            Some(Offer::TakeBack) => self.take_back(),
            Some(Offer::Finish(date)) => self.open_game(Start::Daily(date), None, None),
            Some(Offer::Practise(date, beat)) => self.open_game(Start::Daily(date), beat, None),
            Some(Offer::Coach) => {
                self.set(Setting::COACH, "on");
                self.outbox.announce(&msg::SAID_COACH_ON);
            }
            Some(Offer::Puzzles) => self.learn_from_mistakes(),
            Some(Offer::Persist) => self.outbox.push(Effect::Persist { may_prompt: true }),
            Some(Offer::Reload) => self.outbox.push(Effect::Reload),
            None => {}
        }
    }

    pub(super) fn tell_copied(&mut self) {
        let is_backup =
            matches!(self.overlay.dialog(), Some(Dialog::Panel(Panel::Backup) | Dialog::Import(_)));
        self.tell(if is_backup { Notice::BackupCopied } else { Notice::Copied });
    }

    pub(super) fn share(&mut self, form: ShareForm, hand_over: fn(String) -> Effect) {
        if let (Some(place), ShareForm::Result | ShareForm::Challenge) = (self.scene.place(), form)
        {
            self.games.note_shared(place);
        }
        let text = self.viewer().shared_text(form, &self.site);
        if text.len() > Link::MAX_BYTES {
            self.tell(Notice::TooLongToShare);
        } else {
            self.outbox.push(hand_over(text));
        }
    }
}
