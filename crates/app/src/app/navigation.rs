//! Going from one game to another: links, New game, the list of games and practice.

use mulberry_engine::{Game, Link, LinkError, Start};

use super::{App, school};
use crate::{
    Panel,
    address::{Address, GameKey},
    games::{DailyState, Games, Place, date_dealt_by},
    notices::Notice,
    overlay::{Confirmation, Dialog},
    saves::{Beat, Handle},
    scene::{Play, Scene},
    words::{GameName, msg},
};

impl App {
    /// Replaces the scene, and with it all that spoke of the one before.
    pub(super) fn stage(&mut self, scene: Scene) {
        self.scene = scene;
        self.notices.leave_scene();
        self.overlay.close();
    }

    pub(super) fn enter(&mut self, place: Place) {
        self.overlay.close();
        self.switch_to(place);
    }

    /// Puts the game at `place` on the screen, under any open dialog.
    pub(super) fn switch_to(&mut self, place: Place) {
        let place = self.games.settle(place);
        self.scene = Scene::Play(Play::new(place, None));
        self.notices.leave_scene();
        let is_fresh = place.is_daily() && !self.games.saved(place).summary.has_begun();
        if let Some(date) =
            self.games.open_yesterday().filter(|_| is_fresh && self.viewer().is_today())
        {
            self.notify(Notice::StillOpen(date));
        }
    }

    /// Leaves a replay or a watch for where it began, and practice for the player's own board.
    pub(super) fn go_home(&mut self) {
        let home = self.scene.origin().unwrap_or_else(|| self.games.home());
        self.enter(home);
    }

    /// Opens what the address asks for. A fragment that names no game is ignored, since it may
    /// belong to the host.
    pub(super) fn follow(&mut self, fragment: &str) {
        self.outbox.note_fragment(fragment);
        match self.open_link(fragment) {
            Ok(()) | Err(Notice::BadLink(LinkError::NoGame)) => {}
            Err(refusal) => {
                self.go_home();
                self.notify(refusal);
            }
        }
    }

    pub(super) fn open_pasted(&mut self, text: &str) {
        if let Err(refusal) = self.open_link(text) {
            self.tell(refusal);
        }
    }

    fn open_link(&mut self, text: &str) -> Result<(), Notice> {
        let address: Address = match text.parse() {
            Err(LinkError::NoGame) if school::is_link(text) => {
                self.show(Dialog::Lesson(text.into()));
                return Ok(());
            }
            address => address.map_err(Notice::BadLink)?,
        };
        let beat = address.beat();
        match address.link {
            Link::Own(size) => self.arrive(Place::Own(size)),
            Link::Game { start, .. } => self.open_game(start, beat, address.game),
            Link::Replay { start, moves } => {
                let game = Game::replay(start, moves).map_err(Notice::BadReplay)?;
                self.ask_to_replay(game);
            }
            _ => self.open_game(Start::Daily(self.games.now().today), None, None),
        }
        Ok(())
    }

    pub(super) fn open_game(&mut self, start: Start, beat: Option<Beat>, key: Option<GameKey>) {
        let kept = match key {
            Some(GameKey::New) => return self.ask_to_practise(start),
            Some(GameKey::Handle(handle)) => self.games.open_by_handle(start, handle),
            None => None,
        };
        let place = kept.unwrap_or_else(|| self.games.open(start, beat));
        let is_early = |date| self.games.daily_state(date) == DailyState::Early;
        if place.is_daily() && date_dealt_by(start).is_some_and(is_early) {
            // The friend's score now waits with that date's attempt.
            self.ask_to_practise(start);
        } else {
            self.arrive(place);
        }
    }

    /// Enters `place`, and says which game it is.
    fn arrive(&mut self, place: Place) {
        let place = self.games.settle(place);
        self.outbox.announce(&GameName(self.games.game(place).start()));
        self.enter(place);
    }

    /// On a daily it leads to the classic board, so that no attempt ends by accident.
    pub(super) fn ask_new_game(&mut self) {
        match self.scene.place() {
            Some(Place::Daily(_)) => self.go_to_classic(),
            Some(place) if self.games.saved(place).summary.is_unfinished() => {
                self.show(Dialog::Ask(Confirmation::NewGame(place)));
            }
            Some(place) => self.new_game(place),
            None => {}
        }
    }

    fn go_to_classic(&mut self) {
        let classic = self.games.settle(Place::CLASSIC);
        if self.games.game(classic).board().is_stuck() {
            self.games.start_over(classic);
        }
        self.arrive(classic);
    }

    pub(super) fn new_game(&mut self, place: Place) {
        let place = self.games.settle(place);
        let old = self.games.saved(place);
        let (handle, is_unfinished) = (old.handle(), old.summary.is_unfinished());
        let is_ended = is_unfinished && self.games.is_list_full(place);
        let can_take_back = is_unfinished && !is_ended;
        let place = self.games.start_over(place);
        if is_ended {
            self.games.end(handle);
        }
        self.enter(place);
        if can_take_back {
            self.notify(Notice::NewGame);
        } else {
            self.outbox.announce(&msg::SAID_NEW_GAME);
        }
    }

    pub(super) fn take_back(&mut self) {
        let previous = self.scene.place().and_then(|place| self.games.previous(place));
        if let Some(place) = previous.and_then(|handle| self.games.resume(handle)) {
            self.enter(place);
            self.outbox
                .announce(&msg::SaidTakenBack { score: &self.scene.outcome(&self.games).score });
        }
    }

    pub(super) fn resume(&mut self, handle: Handle) {
        if self.games.unfinished_game(handle).is_some()
            && let Some(place) = self.games.resume(handle)
        {
            self.arrive(place);
        }
    }

    pub(super) fn ask_to_end(&mut self, handle: Handle) {
        if self.games.unfinished_game(handle).is_some() {
            self.show(Dialog::Ask(Confirmation::End(handle)));
        }
    }

    /// Makes a change that was asked for under Games, and goes back there.
    pub(super) fn change_list(&mut self, change: impl FnOnce(&mut Games)) {
        self.follow_saves(change);
        self.show(Dialog::Panel(Panel::Replays));
    }

    pub(super) fn try_from(&mut self, moves: usize) {
        if let Some((game, _)) = self.reviews.latest() {
            let place = self.games.retry(game, moves);
            self.enter_practice(place);
        }
    }

    /// Plays the tiles of the game on the screen again from their start.
    pub(super) fn try_again(&mut self) {
        let start = self.scene.game(&self.games).start();
        self.ask_to_practise(start);
    }

    /// Lets the player go on from the present board of `game`, with the same tiles to come.
    pub(super) fn practise(&mut self, mut game: Game) {
        game.forget_redo();
        let place = self.games.practise(game);
        self.enter_practice(place);
    }

    fn enter_practice(&mut self, place: Place) {
        self.enter(place);
        self.outbox.announce(&msg::SAID_PRACTICE);
    }
}
