//! The buttons on a notice, and the notices about loading.

use mulberry_engine::Start;

use super::Feature;
use crate::{
    effect::Effect,
    intent::{BackupIntent, InstallIntent, LoadEvent, MenuIntent, SchoolIntent},
    notices::{Notice, Offer},
    pages::Panel,
    saves::Setting,
    scene::Play,
    words::msg,
};

impl Feature<'_> {
    /// Turning the coach or the sound down is a choice, so it is not offered again.
    pub(super) fn dismiss_notice(&mut self) {
        if self.scene.play_mut().and_then(Play::take_warning).is_some() {
            return;
        }
        match self.ui.notices.pop() {
            Some(Notice::CoachOffered) => self.games.set(Setting::COACH, "off"),
            Some(Notice::SoundOffered) => self.games.set(Setting::SOUND, "off"),
            _ => {}
        }
    }

    pub(super) fn accept_offer(&mut self) {
        if self.scene.play().and_then(Play::warning).is_some() {
            return self.undo();
        }
        let Some(offer) = self.ui.notices.pop().and_then(|notice| notice.offer()) else { return };
        match offer {
            Offer::TakeBack => self.undo_new_game(),
            Offer::Practise(date) => self.open_game(Start::Daily(date), false, None),
            Offer::Today => self.ui.send(MenuIntent::Open(Panel::Today)),
            Offer::Install => self.ui.send(InstallIntent::Install),
            Offer::Reload => self.ui.push(Effect::Reload),
            Offer::Backup | Offer::PasteBackup => self.ui.send(MenuIntent::Open(Panel::Backup)),
            Offer::Puzzles => self.ui.send(SchoolIntent::LearnFromMistakes),
            Offer::Persist => self.ui.send(BackupIntent::Persist),
            Offer::Sound => self.games.set(Setting::SOUND, "on"),
            Offer::Coach => {
                self.games.set(Setting::COACH, "on");
                self.ui.announce(&msg::SAID_COACH_ON);
            }
        }
    }

    pub(super) fn report_loading(&mut self, event: LoadEvent) {
        match event {
            LoadEvent::Failed => self.ui.notify(Notice::NotLoaded),
            LoadEvent::Done => self.ui.notices.withdraw(&Notice::NotLoaded),
            LoadEvent::UpdateReady => self.ui.notify(Notice::UpdateReady),
            LoadEvent::SiteMoved => self.ui.notify(Notice::SiteMoved),
        }
    }
}
