//! The baker's advice: asked for, offered by the coach, or shown along a replay.

use mulberry_engine::{
    Board,
    hint::{Advice, Concern},
    odds,
};

use super::App;
use crate::{
    Effect, Setting,
    baker::Question,
    scene::{HintState, Scene},
    view::AdviceView,
    words::{Phrase, msg},
};

impl App {
    /// In a replay, it turns the ratings on and off.
    pub(super) fn ask_hint(&mut self) {
        match &mut self.scene {
            Scene::Play(play) => match play.hint() {
                HintState::Shown(advice, _) => self.outbox.announce(advice),
                HintState::Asked => {}
                _ if self.games.can_hint(play.place()) => self.await_hint(HintState::Asked),
                _ => {}
            },
            Scene::Replay(replay) if self.games.is_on(Setting::HINT) => replay.toggle_ratings(),
            Scene::Replay(_) | Scene::Watch(_) | Scene::Exercise(_) => {}
        }
    }

    pub(super) fn await_hint(&mut self, state: HintState) {
        let board = self.scene.game(&self.games).board();
        if let Some(play) = self.scene.play_mut().filter(|_| !board.is_stuck()) {
            play.set_hint(state);
            self.outbox.push(Effect::Ask(Question::Hint(board)));
        }
    }

    /// Asks for what the board now on the screen needs without being asked.
    pub(super) fn look_ahead(&mut self) {
        let board = self.scene.game(&self.games).board();
        match &mut self.scene {
            _ if self.overlay.is_open() => {}
            Scene::Play(play) if matches!(play.hint(), HintState::Fresh) => {
                let is_coached =
                    self.games.is_on(Setting::COACH) && self.games.can_hint(play.place());
                if !is_coached {
                    return;
                }
                play.set_hint(HintState::Idle);
                if let Some(concern) = Concern::about(&board) {
                    self.await_hint(HintState::Offered(concern));
                }
            }
            Scene::Replay(replay) => {
                if replay.await_ratings() {
                    self.outbox.push(Effect::Ask(Question::Hint(board)));
                }
            }
            Scene::Play(_) | Scene::Watch(_) | Scene::Exercise(_) => {}
        }
    }

    pub(super) fn take_advice(&mut self, board: Board, advice: &Advice) {
        match &mut self.scene {
            Scene::Play(_) => self.show_hint(board, advice),
            Scene::Exercise(_) => self.advise_exercise(board, advice),
            Scene::Replay(_) => self.show_ratings(board, advice),
            Scene::Watch(watch) => {
                if let Some(step) = watch.follow(board, advice.best) {
                    self.report_step(step);
                }
            }
        }
        if advice.odds.is_none() && !self.is_studying {
            self.study();
        }
    }

    /// Asks for the next step toward the exact odds, while the screen has a board that can have
    /// them. A review may need the odds of another tile, so any dialog stops it.
    pub(super) fn study(&mut self) {
        let board = self.scene.game(&self.games).board();
        self.is_studying = odds::next_aim(&board).is_some() && !self.overlay.is_open();
        if self.is_studying {
            self.outbox.push(Effect::Ask(Question::Study(board)));
        }
    }

    /// Advice that is still shown gives way to the exact odds.
    pub(super) fn end_study(&mut self, board: Board, advice: Option<&Advice>) {
        self.is_studying = false;
        let Some(advice) = advice else { return };
        match self.scene.advice().map(|shown| shown.board) {
            Some(shown) if shown == board => self.take_advice(board, advice),
            Some(_) => self.study(),
            None => {}
        }
    }

    /// Shows the worker's answer, but only while it is still about the board.
    fn show_hint(&mut self, board: Board, advice: &Advice) {
        let is_current = self.scene.game(&self.games).board() == board;
        let Some(play) = self.scene.play_mut().filter(|_| is_current) else { return };
        let concern = match *play.hint() {
            HintState::Fresh | HintState::Idle => return,
            HintState::Shown(_, concern) => concern,
            HintState::Offered(concern) => {
                self.games.count_hint(play.place());
                Some(concern)
            }
            HintState::Asked => {
                self.games.count_hint(play.place());
                // The hint's words take the notices' place on the screen.
                self.notices.clear();
                None
            }
        };
        let view = AdviceView::new(board, advice, concern.map(|it| it.say(self.words)), self.words);
        if play.advice() != Some(&view) {
            self.outbox.announce(&view);
            play.set_hint(HintState::Shown(view, concern));
        }
    }

    fn show_ratings(&mut self, board: Board, advice: &Advice) {
        let Scene::Replay(replay) = &mut self.scene else { return };
        let played = replay.next_move().and_then(|direction| {
            let rating = &advice.rating(direction)?;
            let number = &(replay.played() + 1);
            Some(msg::LinePlayed { number, direction: &direction, rating }.say(self.words))
        });
        if let Some(view) = replay.show_ratings(AdviceView::new(board, advice, played, self.words))
        {
            self.outbox.announce(view);
        }
    }
}
