//! Going from one game to another: New game, resuming, practice and replays.

use mulberry_engine::{Direction, Game};

use super::Feature;
use crate::{
    games::{Author, Place},
    intent::{Confirmation, MenuIntent},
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
        let mut play = Play::new(self.games, place, None);
        // Coming back to the same board keeps its hint, or the coach would count another.
        if let Some(same) = self.scene.play_mut().filter(|it| it.shows_same_as(&play)) {
            play.set_hint(same.take_hint());
        }
        *self.scene = Scene::Play(play);
        self.ui.notices.leave_scene();
    }

    /// Enters `place`, and tells a screen reader which game it is.
    pub(super) fn enter_and_announce(&mut self, place: Place) {
        let place = self.games.ensure_game(place);
        self.ui.announce(&GameName(self.games.game(place).start()));
        self.enter(place);
    }

    /// The game to which the player goes back from this scene.
    pub(super) fn home(&self) -> Place {
        match self.scene {
            Scene::Play(_) => self.games.home(),
            Scene::Replay(_) | Scene::Watch(_) | Scene::Exercise(_) | Scene::Order(_) => {
                self.scene.last_place()
            }
        }
    }

    /// On a daily, New game leads to the classic board, so that no attempt ends by accident. So it
    /// does on a finished game that has no board to begin again on.
    pub(super) fn new_game(&mut self) {
        match self.scene.place() {
            Some(Place::Daily(_) | Place::Finished(_)) => self.go_to_classic(),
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
        let (handle, is_unfinished) = (old.handle(), old.summary.is_unfinished());
        let must_end = is_unfinished && self.games.has_too_many_unfinished(place);
        let place = self.games.start_over(place);
        if must_end {
            self.games.end(handle);
        }
        self.enter(place);
        if is_unfinished && !must_end {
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

    pub(super) fn play_on(&mut self, mut game: Game) {
        game.forget_redo();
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
