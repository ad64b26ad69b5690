//! Things that the player should know, told without stopping the game.

use super::{App, Dialog};
use crate::{Effect, Panel, saves::Fault};

/// A notice goes by itself after this many moves.
const LIFETIME: u8 = 12;

#[derive(Clone, Debug)]
pub(crate) struct Notice {
    pub(crate) text: String,
    pub(crate) offer: Option<Offer>,
    moves_left: u8,
}

/// The button on a notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    Backup,
    TakeBack,
    Reload,
}

impl Offer {
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Backup => "Back up",
            Self::TakeBack => "Take it back",
            Self::Reload => "Reload",
        }
    }
}

impl App {
    /// Puts a notice on top of any others.
    pub(super) fn notify(&mut self, text: String, offer: Option<Offer>) {
        self.notices.retain(|notice| notice.text != text);
        self.announce(text.clone());
        self.notices.push(Notice { text, offer, moves_left: LIFETIME });
    }

    /// Answers something that the player just did, in the dialog if one is open.
    pub(super) fn tell(&mut self, text: String) {
        if self.dialog.is_some() {
            self.remark = text;
        } else {
            self.notify(text, None);
        }
    }

    pub(super) fn withdraw(&mut self, offer: Offer) {
        self.notices.retain(|notice| notice.offer != Some(offer));
    }

    pub(super) fn age_notices(&mut self) {
        if let Some(notice) = self.notices.last_mut() {
            notice.moves_left -= 1;
        }
        self.notices.retain(|notice| notice.moves_left > 0);
    }

    pub(super) fn accept_offer(&mut self) {
        match self.notices.pop().and_then(|notice| notice.offer) {
            Some(Offer::Backup) => self.show(Dialog::Panel(Panel::Backup)),
            Some(Offer::TakeBack) => self.take_back(),
            Some(Offer::Reload) => self.effects.push(Effect::Reload),
            None => {}
        }
    }

    /// Says once that saving has stopped, and takes that back when it starts again.
    pub(super) fn notify_saving(&mut self, is_saving: bool) {
        if is_saving {
            self.withdraw(Offer::Backup);
        } else if self.is_saving {
            let text = "Progress is not being saved: storage is full or blocked.";
            self.notify(text.into(), Some(Offer::Backup));
        }
        self.is_saving = is_saving;
    }

    pub(super) fn notify_fault(&mut self, key: &str, fault: Fault) {
        match fault {
            Fault::Damaged => {
                let text = format!("Some saved data ({key}) was damaged and has been set aside.");
                self.notify(text, None);
            }
            Fault::Newer => {
                let text = "A newer version saved here, so some progress is not being saved.";
                self.notify(text.into(), Some(Offer::Reload));
            }
        }
    }
}
