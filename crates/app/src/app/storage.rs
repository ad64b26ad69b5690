//! Reading before every intent and writing after it, and backups.

use mulberry_engine::Board;

use super::App;
use crate::{
    Control, Effect, Intent, Panel, Setting,
    games::{DailyState, Games, Place},
    notices::Notice,
    overlay::{Dialog, Import},
    saves::{Backup, Beat, Fault, Scope},
    scene::{Play, Scene},
};

impl App {
    /// Takes up as much as `intent` needs of what other tabs have saved, and gives how much.
    pub(super) fn catch_up_for(&mut self, intent: &Intent) -> Scope {
        let scope = self.scope_of(intent);
        self.catch_up(scope);
        // Another tab's move may have ended the game.
        if scope != Scope::Everything && self.scope_of(intent) != scope {
            self.catch_up(Scope::Everything);
            return Scope::Everything;
        }
        scope
    }

    fn scope_of(&self, intent: &Intent) -> Scope {
        let is_light = match intent {
            Intent::Control(control) => *control != Control::TakeOver,
            Intent::Tick | Intent::Answer(_) => true,
            Intent::Slide(_) | Intent::Undo | Intent::Redo | Intent::Hint => {
                self.scene.place().is_some_and(|place| self.games.attempt(place).is_in_progress())
            }
            _ => false,
        };
        if is_light { Scope::Move(self.scene.place().map(Place::kind)) } else { Scope::Everything }
    }

    fn catch_up(&mut self, scope: Scope) {
        let shown = self.shown();
        self.pull(scope);
        // Where the game has gone can be told only from all of the saves.
        if self.scene.place().is_some_and(|place| !self.games.has_game(place)) {
            self.pull(Scope::Everything);
        }
        self.refresh_scene(shown);
    }

    /// Makes a change that may move or remove the game on the screen.
    pub(super) fn change_saves(&mut self, change: impl FnOnce(&mut Games)) {
        let shown = self.shown();
        change(&mut self.games);
        self.refresh_scene(shown);
    }

    /// The board on the screen, and the friend's score to beat there.
    fn shown(&self) -> (Board, Option<Beat>) {
        let friend = self.scene.place().and_then(|place| self.games.attempt(place).friend());
        (self.scene.game(&self.games).board(), friend)
    }

    pub(super) fn pull(&mut self, scope: Scope) {
        let faults = self.games.pull(scope);
        self.report_faults(faults);
    }

    pub(super) fn pull_learning(&mut self) {
        let faults = self.games.pull_learning();
        self.report_faults(faults);
    }

    fn report_faults(&mut self, faults: Vec<(&'static str, Fault)>) {
        for (key, fault) in faults {
            self.notify(match fault {
                Fault::Damaged => Notice::Damaged { key },
                Fault::Newer => Notice::NewerSaves,
            });
        }
    }

    /// Comes after the games are saved, because the results are noted from them.
    pub(super) fn save_learning(&mut self) {
        self.pull_learning();
        let is_refused = self.games.push_learning().is_err();
        if std::mem::replace(&mut self.is_learning_refused, is_refused) != is_refused {
            self.save(Scope::Everything);
        }
    }

    /// Follows a change to the saves that may have moved or removed the game on the screen.
    fn refresh_scene(&mut self, (board, friend): (Board, Option<Beat>)) {
        let Some(place) = self.scene.place() else { return };
        if self.games.has_game(place) && self.scene.game(&self.games).board() == board {
            return;
        }
        match (place, self.games.settle(place)) {
            (_, settled) if settled == place => self.scene = Scene::Play(Play::new(place, None)),
            (Place::Daily(date), settled) if self.games.daily_state(date) == DailyState::Missed => {
                self.enter(settled);
                self.notify(Notice::NewDay(date, friend));
            }
            (_, settled) => self.enter(settled),
        }
    }

    /// A move that leaves its game in progress needs only the narrow `scope` saved.
    pub(super) fn save(&mut self, scope: Scope) {
        let goes_on = self.scene.place().is_none_or(|it| self.games.attempt(it).is_in_progress());
        let is_saved = scope != Scope::Everything && goes_on && self.games.push(scope).is_ok() || {
            self.catch_up(Scope::Everything);
            self.games.push(Scope::Everything).is_ok()
        };
        if let Some(notice) = self.notices.note_save(is_saved && !self.is_learning_refused) {
            self.notify(notice);
        }
    }

    /// A new language needs a reload, which would lose whatever could not be saved.
    pub(super) fn change_language(&mut self, choice: &str) {
        let before = self.settings().get(Setting::LANGUAGE);
        self.games.set(Setting::LANGUAGE, choice);
        self.save(Scope::Everything);
        if self.notices.is_saving() && !self.games.saves().has_newer_key() {
            self.outbox.push(Effect::Reload);
        } else {
            self.games.set(Setting::LANGUAGE, before);
            self.tell(Notice::LanguageKept);
        }
    }

    pub(super) fn export(&mut self) {
        let name = format!("mulberry-lane-bakery-{}.json", self.games.now().today);
        self.outbox.push(Effect::Download { name, text: self.games.export() });
    }

    pub(super) fn read_backup(&mut self, file: &[u8]) {
        match Backup::read(file) {
            Ok(backup) => {
                self.show(Dialog::Import(Box::new(Import { backup, chosen: Vec::new() })));
            }
            Err(cause) => {
                self.show(Dialog::Panel(Panel::Backup));
                self.tell(Notice::BadBackup(cause));
            }
        }
    }

    pub(super) fn import(&mut self) {
        let Some(Import { backup, chosen }) = self.overlay.take_backup() else { return };
        self.change_saves(|games| games.import(backup, &chosen));
        self.tell(Notice::Imported);
    }

    pub(super) fn erase(&mut self) {
        let outcome = self.games.erase().map_or(Notice::NotErased, |()| Notice::Erased);
        self.reviews.clear();
        self.notices.clear();
        self.enter(Place::CLASSIC);
        self.notify(outcome);
    }
}
