//! Going from one game to another: links, New game and practice.

use mulberry_engine::{Game, Link, LinkError};

use super::App;
use crate::{
    games::Place,
    notices::Notice,
    overlay::{Confirmation, Dialog, Viewing},
    saves::Attempt,
    scene::{Play, Scene},
    words::{GameName, msg},
};

impl App {
    /// Replaces the scene, and with it all that spoke of the one before.
    pub(super) fn stage(&mut self, scene: Scene) {
        self.scene = scene;
        self.notices.withdraw(&Notice::NewGame);
        self.overlay.close();
    }

    pub(super) fn enter(&mut self, place: Place) {
        let place = self.games.settle(place);
        self.stage(Scene::Play(Play::new(place, None)));
    }

    pub(super) fn go_home(&mut self) {
        let home = self.games.home();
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
        let place = match text.parse().map_err(Notice::BadLink)? {
            Link::Own(size) => Place::Own(size),
            Link::Game { start, beat } => self.games.open(start, beat),
            Link::Replay { start, moves } => {
                let game = Game::replay(start, moves).map_err(Notice::BadReplay)?;
                self.ask_to_view(Viewing::Replay, game);
                return Ok(());
            }
            _ => self.games.open_daily(self.games.now().today, None),
        };
        self.enter(place);
        self.outbox.announce(&GameName(self.scene.game(&self.games).start()));
        Ok(())
    }

    pub(super) fn ask_new_game(&mut self) {
        if self.scene.place().is_none() {
            self.go_home();
        }
        match self.scene.place().filter(|&place| self.games.attempt(place).is_in_progress()) {
            Some(place) => self.show(Dialog::Ask(Confirmation::NewGame(place))),
            None => self.new_game(),
        }
    }

    pub(super) fn new_game(&mut self) {
        let Some(place) = self.scene.place() else { return };
        let was_in_progress = self.games.attempt(place).is_in_progress();
        let place = self.games.start_over(place);
        self.enter(place);
        if was_in_progress {
            self.notify(Notice::NewGame);
        } else {
            self.outbox.announce(&msg::SAID_NEW_GAME);
        }
    }

    pub(super) fn take_back(&mut self) {
        if let Some(place) = self.scene.place().and_then(|place| self.games.take_back(place)) {
            self.enter(place);
            let score = &self.scene.game(&self.games).score();
            self.outbox.announce(&msg::SaidTakenBack { score });
        }
    }

    pub(super) fn try_from(&mut self, moves: usize) {
        if let Some(game) = self.reviews.game_after(moves) {
            self.practise(game);
        }
    }

    /// Lets the player go on from the present board of `game`, with the same tiles to come.
    pub(super) fn practise(&mut self, mut game: Game) {
        game.forget_redo();
        let place = self.games.practise(&Attempt::new(game));
        self.enter(place);
        self.outbox.announce(&msg::SAID_PRACTICE);
    }
}
