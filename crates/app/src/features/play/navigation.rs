//! Going from one game to another: New game, resuming, practice and replays.

use mulberry_engine::{Direction, Game};

use super::Feature;
use crate::{
    games::{Author, Place},
    intent::{Confirmation, MenuIntent, SchoolIntent},
    notices::Notice,
    saves::{Handle, Sender},
    scene::{Play, Replay, Scene},
    words::{GameName, msg},
};

impl Feature<'_> {
    /// Puts the game at `place` on the screen, and closes the dialog.
    pub(super) fn enter(&mut self, place: Place) {
        self.ui.overlay.close();
        self.switch_to(place);
    }

    /// Puts the game at `place` on the screen, under any open dialog.
    pub(super) fn switch_to(&mut self, place: Place) {
        let place = self.games.ensure_game(place);
        *self.scene = Scene::Play(Play::new(self.games, place));
        self.ui.notices.leave_scene();
    }

    /// Enters `place`, and tells a screen reader which game it is.
    pub(super) fn enter_and_announce(&mut self, place: Place) {
        let place = self.games.ensure_game(place);
        let late = self.games.saved(place).summary.late_start();
        self.ui.announce(&GameName::new(self.games.game(place).start(), late));
        self.enter(place);
    }

    /// The game to which the player goes back from this scene. A second try at a turning point is
    /// part of its review, and never that game.
    pub(super) fn home(&self) -> Place {
        let last = self.scene.last_place();
        let is_retry = self.games.has_game(last) && self.games.saved(last).is_retry();
        if self.scene.play().is_some() || is_retry { self.games.home() } else { last }
    }

    /// On a daily, New game leads to the classic board, so that no attempt ends by accident. So it
    /// does on a finished game that has no board to begin again on, and on a position with no move.
    pub(super) fn new_game(&mut self) {
        match self.scene.place() {
            Some(Place::Daily(_) | Place::Finished(_)) => self.go_to_classic(),
            Some(place) if self.games.saved(place).is_unplayable() => self.go_to_classic(),
            Some(place) if self.games.saved(place).summary.is_unfinished() => {
                self.ui.send(MenuIntent::Ask(Confirmation::NewGame));
            }
            _ => self.start_over(),
        }
    }

    fn go_to_classic(&mut self) {
        let classic = self.games.ensure_game(Place::CLASSIC);
        if self.games.game(classic).board().is_stuck() {
            self.games.start_over(classic);
        }
        self.enter_and_announce(classic);
    }

    pub(super) fn start_over(&mut self) {
        let Some(place) = self.scene.place() else { return };
        let old = self.games.saved(place);
        if let Some(start) = old.summary.dealt_late_start() {
            return self.ui.send(SchoolIntent::DealLateStart(start));
        }
        let (handle, is_unfinished) = (old.handle(), old.summary.is_unfinished());
        let must_end = is_unfinished && self.games.has_too_many_unfinished(place);
        let place = self.games.start_over(place);
        if must_end {
            self.games.end(handle);
        }
        self.enter(place);
        // A notice would cover the task of a second try.
        if is_unfinished && !must_end && !self.games.saved(place).is_retry() {
            self.ui.notify(Notice::NewGame);
        } else {
            self.ui.announce(&msg::SAID_NEW_GAME);
        }
    }

    pub(super) fn undo_new_game(&mut self) {
        let previous = self.scene.place().and_then(|place| self.games.previous(place));
        if let Some(place) = previous.and_then(|handle| self.games.resume(handle)) {
            self.enter(place);
            self.ui.announce(&msg::SaidTakenBack { score: &self.scene.figures(self.games).score });
        }
    }

    pub(super) fn resume(&mut self, handle: Handle) {
        if self.games.unfinished_game(handle).is_some()
            && let Some(place) = self.games.resume(handle)
        {
            self.enter_and_announce(place);
        }
    }

    pub(super) fn play_on(&mut self, game: Game) {
        let place = self.games.practise(game);
        self.enter_practice(place);
    }

    pub(super) fn take_over(&mut self, first_move: Option<Direction>) {
        let Some(playback) = self.scene.playback() else { return };
        self.play_on(playback.game().clone());
        if let Some(direction) = first_move {
            self.slide(direction);
        }
    }

    pub(super) fn retry(&mut self, reviewed: &Game, kept: usize) {
        let place = self.games.retry(reviewed, kept);
        self.enter_practice(place);
    }

    fn enter_practice(&mut self, place: Place) {
        self.enter(place);
        self.ui.announce(&msg::SAID_PRACTICE);
        if let Some(played) = &self.games.saved(place).retried_move() {
            // The task takes the notices' place on the screen.
            self.ui.notices.clear();
            self.ui.announce(&msg::LineRetry { played });
        }
    }

    /// Shows the replay of `game`, whose moves came from `sender` if a link named one.
    pub(super) fn replay(&mut self, game: Game, sender: Option<Sender>) {
        let author = match sender {
            None if self.scene.whole_game(self.games) == game => self.scene.author(),
            _ => Author::of_replay(&game, sender, self.games),
        };
        *self.scene = Scene::Replay(Replay::new(game, author, self.scene.last_place()));
        self.ui.leave_scene();
        self.ui.announce(&msg::SAID_REPLAY);
    }
}
