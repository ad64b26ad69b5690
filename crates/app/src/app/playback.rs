//! Looking at a game: its replay, its review, or a computer player going on with it.

use mulberry_engine::{Direction, Game, Start};

use super::App;
use crate::{
    Control, Effect,
    baker::{Progress, Question},
    notices::Notice,
    overlay::{Confirmation, Dialog, Viewing},
    saves::Role,
    scene::{Replay, Scene, Step, Watch},
    words::msg,
};

impl App {
    pub(super) fn view_shown_game(&mut self, viewing: Viewing) {
        let retried = self.scene.place().and_then(|place| self.games.retried_game(place));
        let reviewed = self.reviews.latest().map(|(game, _)| game.clone());
        let is_review_open = matches!(self.overlay.dialog(), Some(Dialog::Review));
        let game = match (viewing, retried, reviewed) {
            (Viewing::Watch(_), ..) => self.scene.game(&self.games).clone(),
            (Viewing::Review, Some(game), _) => game,
            (Viewing::Review, _, Some(game)) if self.scene.is_of_review() => game,
            (Viewing::Replay, _, Some(game)) if is_review_open => game,
            _ => self.scene.whole_game(&self.games),
        };
        match viewing {
            Viewing::Replay if game.played() == 0 => self.tell(Notice::NoMoves),
            Viewing::Review if game.played() == 0 => self.tell(Notice::NothingToReview),
            _ => {
                if let Some(game) = self.unless_asking(viewing, game) {
                    self.view(viewing, game);
                }
            }
        }
    }

    // Links use these two in place of `view`, which keeps the computer's players out of the first load.
    pub(super) fn ask_to_replay(&mut self, game: Game) {
        if let Some(game) = self.unless_asking(Viewing::Replay, game) {
            self.replay(game);
        }
    }

    pub(super) fn ask_to_practise(&mut self, start: Start) {
        if let Some(game) = self.unless_asking(Viewing::Practice, Game::new(start)) {
            self.practise(game);
        }
    }

    /// Counts the look and gives `game` back, unless the player must be asked first.
    fn unless_asking(&mut self, viewing: Viewing, game: Game) -> Option<Game> {
        if self.games.must_ask_to_look(game.start()) {
            self.show(Dialog::Ask(Confirmation::Peek(viewing, Box::new(game))));
            return None;
        }
        self.games.count_look(game.start(), Role::Scratch);
        Some(game)
    }

    fn replay(&mut self, game: Game) {
        self.stage(Scene::Replay(Replay::new(game, self.scene.last_place())));
        self.outbox.announce(&msg::SAID_REPLAY);
    }

    /// The look must have been counted.
    pub(super) fn view(&mut self, viewing: Viewing, game: Game) {
        match viewing {
            Viewing::Practice => self.practise(game),
            Viewing::Replay => self.replay(game),
            Viewing::Watch(habit) => {
                let origin = self.scene.last_place();
                self.stage(Scene::Watch(Watch::new(game, habit, self.games.now().entropy, origin)));
                self.outbox.announce(&msg::SAID_WATCHING);
                self.tick();
            }
            Viewing::Review => {
                self.show(Dialog::Review);
                if let Some(question) = self.reviews.begin(game) {
                    self.outbox.push(Effect::Ask(question));
                }
            }
        }
    }

    /// Closing the dialog stops the review, because nothing then asks for its next step.
    pub(super) fn review_on(&mut self, number: u64, progress: Progress) {
        let is_done = matches!(progress, Progress::Done(_));
        let next = self.reviews.update(number, progress);
        if is_done {
            self.keep_review();
        }
        if let (Some(question), Some(Dialog::Review)) = (next, self.overlay.dialog()) {
            self.outbox.push(Effect::Ask(question));
        }
    }

    /// A direction makes a move, steers a replay, or takes over a watched game.
    pub(super) fn steer(&mut self, direction: Direction) {
        match self.scene {
            Scene::Play(_) => self.slide(direction),
            Scene::Replay(_) => self.control(match direction {
                Direction::Up => Control::SpeedUp,
                Direction::Right => Control::Forward,
                Direction::Down => Control::Slower,
                Direction::Left => Control::Back,
            }),
            Scene::Exercise(_) => {}
            Scene::Watch(_) => {
                self.control(Control::TakeOver);
                self.slide(direction);
            }
        }
    }

    pub(super) fn control(&mut self, control: Control) {
        let Some(playback) = self.scene.playback_mut() else { return };
        match (playback.control(control), control) {
            (Some(step), _) => self.report_step(step),
            (None, Control::TakeOver) => self.practise(self.scene.game(&self.games).clone()),
            (None, _) => {}
        }
    }

    pub(super) fn play_or_pause(&mut self) {
        self.control(Control::PlayPause);
        self.tick();
    }

    pub(super) fn tick(&mut self) {
        if let Some(step) = self.scene.tick() {
            self.report_step(step);
        }
    }

    pub(super) fn report_step(&mut self, step: Step) {
        if let Step::Moved(Some(turn), _) | Step::Paused(Some(turn)) = &step {
            self.outbox.push(Effect::Animate(turn.clone()));
        }
        match step {
            Step::Moved(_, delay) => self.outbox.push(Effect::Wait(delay)),
            Step::Search(board) => self.outbox.push(Effect::Ask(Question::Hint(board))),
            Step::Paused(_) => {
                let game = self.scene.game(&self.games);
                let position = msg::SaidPosition { number: &game.played(), score: &game.score() };
                self.outbox.announce(&position);
            }
        }
    }
}
