//! Reading the saves before every intent, writing them after it, and having the browser keep them.

use mulberry_engine::Board;

use super::App;
use crate::{
    Effect, Setting,
    games::{Games, Place},
    notices::Notice,
    saves::{Beat, Handle},
    scene::{Play, Scene},
};

/// How far this tab has come in asking the browser not to evict the saves.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Persistence {
    NotAsked,
    Asked,
    /// The browser would prompt, so the player must be asked first.
    NeedsConsent,
}

/// The game that is played by hand, as the player sees it.
struct Shown {
    place: Place,
    handle: Handle,
    board: Board,
    has_begun: bool,
    friend: Option<Beat>,
}

impl App {
    /// Makes a change to the saves, and follows it if it moves or removes the game on the screen.
    pub(super) fn follow_saves<T>(&mut self, change: impl FnOnce(&mut Games) -> T) -> T {
        let shown = self.shown();
        let outcome = change(&mut self.games);
        shown.into_iter().for_each(|shown| self.refresh_scene(&shown));
        self.report_faults();
        outcome
    }

    fn shown(&self) -> Option<Shown> {
        let place = self.scene.place()?;
        let (saved, board) = (self.games.saved(place), self.games.game(place).board());
        let (has_begun, friend) = (saved.summary.has_begun(), saved.summary.friend());
        Some(Shown { place, handle: saved.handle(), board, has_begun, friend })
    }

    /// An open dialog stays, unless it asks about the game that has gone.
    fn refresh_scene(&mut self, before: &Shown) {
        let is_same = |now: Shown| (now.handle, now.board) == (before.handle, before.board);
        if self.games.has_game(before.place) && self.shown().is_some_and(is_same) {
            return;
        }
        let place = self.games.settle(before.place);
        if place == before.place {
            self.scene = Scene::Play(Play::new(place, None));
            return;
        }
        self.overlay.drop_new_game_question();
        self.switch_to(place);
        if let Place::Daily(date) = before.place
            && !before.has_begun
            && date < self.games.now().today
        {
            self.notify(Notice::NewDay(date, before.friend));
        }
    }

    fn report_faults(&mut self) {
        let faults = self.games.take_faults();
        if faults.has_newer_key {
            self.notify(Notice::NewerSaves);
        }
        if !faults.losses.is_empty() {
            let notice = Notice::Damaged(faults.losses);
            if self.overlay.is_open() {
                self.tell(notice.clone());
            }
            self.notify(notice);
        }
    }

    pub(super) fn save(&mut self) {
        let is_saved = self.follow_saves(Games::push).is_ok();
        if let Some(notice) = self.notices.note_save(is_saved) {
            self.notify(notice);
        }
    }

    /// Asks once in each visit, since a browser that has refused may agree after more use.
    pub(super) fn ask_to_persist(&mut self) {
        if self.persistence == Persistence::NotAsked && !self.games.is_newcomer() {
            self.persistence = Persistence::Asked;
            self.outbox.push(Effect::Persist { may_prompt: false });
        }
    }

    /// Offers once, between games. The backup page goes on offering.
    pub(super) fn offer_persistence(&mut self) {
        if self.persistence == Persistence::NeedsConsent && self.is_between_games() {
            self.persistence = Persistence::Asked;
            if self.games.take_persistence_offer() {
                self.notify(Notice::MayBeEvicted);
            }
        }
    }

    /// A new language needs a reload, which would lose whatever could not be saved.
    pub(super) fn change_language(&mut self, choice: &str) {
        let before = self.settings().get(Setting::LANGUAGE);
        self.games.set(Setting::LANGUAGE, choice);
        self.save();
        if self.notices.is_saving() && !self.games.has_newer_key() {
            self.outbox.push(Effect::Reload);
        } else {
            self.games.set(Setting::LANGUAGE, before);
            self.tell(Notice::LanguageKept);
        }
    }
}
