//! Keeping the screen in step with the saves, which another tab, an import or midnight can change.

use super::Feature;
use crate::{
    games::Place,
    notices::Notice,
    scene::{Play, Scene},
};

impl Feature<'_> {
    /// Brings the scene up to date with the saves. Call this after anything else has changed the
    /// saves, and before the scene's game is read.
    pub(crate) fn sync_scene_with_saves(&mut self) {
        if let Some(play) = self.scene.play().filter(|play| !play.is_current(self.games)) {
            self.reopen(play.place());
        }
        self.report_faults();
    }

    /// Shows the game that `old` leads to now. An open dialog stays, unless it asks about a game
    /// that has gone.
    fn reopen(&mut self, old: Place) {
        let new_day = self.new_day_notice(old);
        let place = self.games.ensure_game(old);
        if place == old {
            *self.scene = Scene::Play(Play::new(self.games, place));
            return;
        }
        self.ui.overlay.close_new_game_question();
        self.switch_to(place);
        if let Some(notice) = new_day {
            self.ui.notify(notice);
        }
    }

    /// The notice for a daily that was still untouched when its day ended.
    fn new_day_notice(&self, place: Place) -> Option<Notice> {
        let Place::Daily(date) = place else { return None };
        let day = &self.games.saves().day(date)?.summary;
        let is_missed = !day.has_begun() && date < self.games.now().today;
        is_missed.then_some(Notice::NewDay(date))
    }

    fn report_faults(&mut self) {
        let faults = self.games.take_faults();
        if faults.has_newer_key {
            self.ui.notify(Notice::NewerSaves);
        }
        if !faults.losses.is_empty() {
            let notice = Notice::Damaged(faults.losses);
            if self.ui.overlay.is_open() {
                self.ui.reply(notice.clone());
            }
            self.ui.notify(notice);
        }
    }
}
