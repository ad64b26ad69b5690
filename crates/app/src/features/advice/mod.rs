//! The baker's advice: asked for, given after a move, or shown along a replay.

mod coach;

use std::mem;

use mulberry_engine::{Board, hint::Advice, odds};

use crate::{
    baker::Question,
    effect::Effect,
    games::Games,
    intent::{AdviceIntent, PlaybackIntent, SchoolIntent},
    saves::Setting,
    scene::{AdviceView, HintState, Scene},
    ui::Ui,
    words::{Phrase, msg},
};

/// What the worker is doing unasked.
#[derive(Default)]
pub(crate) struct Study {
    /// Whether a question about the exact odds is still unanswered.
    is_running: bool,
    /// Whether a dialog has stopped the work on the exact odds.
    is_interrupted: bool,
    /// Whether a question about a move is still unanswered. Only one is asked at a time, so that
    /// quick play builds no queue for a hint to wait in.
    is_judging: bool,
}

pub(crate) struct Feature<'a> {
    pub(crate) study: &'a mut Study,
    pub(crate) games: &'a mut Games,
    pub(crate) scene: &'a mut Scene,
    pub(crate) ui: &'a mut Ui,
}

impl Feature<'_> {
    pub(crate) fn update(&mut self, intent: AdviceIntent) {
        match intent {
            AdviceIntent::Hint => self.hint(),
            AdviceIntent::RatePosition => self.await_hint(),
            AdviceIntent::ToggleRatings => self.toggle_ratings(),
            AdviceIntent::Advised(board, advice) => self.end_search(board, advice),
            AdviceIntent::Study => self.study(),
            AdviceIntent::Studied(board, advice) => self.end_study(board, advice),
        }
    }

    fn board(&self) -> Board {
        self.scene.game(self.games).board()
    }

    fn hint(&mut self) {
        let Some(play) = self.scene.play() else { return };
        match play.hint() {
            HintState::Shown(advice) => self.ui.announce(advice),
            HintState::Asked => {}
            _ if self.games.can_hint(play.place()) => self.await_hint(),
            _ => {}
        }
    }

    fn toggle_ratings(&mut self) {
        if let (Scene::Replay(replay), true) = (&mut *self.scene, self.games.is_on(Setting::HINT)) {
            replay.toggle_ratings();
        }
    }

    fn await_hint(&mut self) {
        let board = self.board();
        if let Some(play) = self.scene.play_mut().filter(|_| !board.is_stuck()) {
            play.set_hint(HintState::Asked);
            self.ui.push(Effect::Ask(Question::Hint(board)));
        }
    }

    /// Asks the worker for what the coach, a second try or a replay's ratings need.
    pub(crate) fn ask_unprompted(&mut self) {
        if self.ui.overlay.is_open() || self.scene.is_table_open() {
            self.study.is_judging = false;
            return;
        }
        let (board, made) = (self.board(), self.scene.move_to_judge());
        // Where exact odds can be had, a move is judged by nothing less, as in the hint.
        let needs_odds = made.is_some_and(|made| odds::next_aim(&made.board).is_some());
        let lacks_odds = mem::take(&mut self.study.is_interrupted) && self.scene.advice().is_some();
        if (needs_odds || lacks_odds) && !self.study.is_running {
            self.study();
        }
        if let Some(made) = made.filter(|_| !needs_odds)
            && !mem::replace(&mut self.study.is_judging, true)
        {
            self.ui.push(Effect::Ask(Question::Hint(made.board)));
        }
        if let Scene::Replay(replay) = self.scene
            && replay.await_ratings()
        {
            self.ui.push(Effect::Ask(Question::Hint(board)));
        }
    }

    fn end_search(&mut self, board: Board, advice: Advice) {
        self.study.is_judging = false;
        if odds::next_aim(&board).is_none() {
            coach::receive(board, Some(&advice), self.games, self.scene, self.ui);
        }
        self.receive(board, advice);
    }

    fn receive(&mut self, board: Board, advice: Advice) {
        let lacks_odds = advice.odds.is_none();
        match self.scene {
            Scene::Play(_) => self.show_hint(board, &advice),
            Scene::Replay(_) => self.show_ratings(board, &advice),
            Scene::Watch(_) => self.ui.send(PlaybackIntent::Advised(board, advice.best)),
            Scene::Exercise(_) => self.ui.send(SchoolIntent::Advised(board, advice)),
            Scene::Order(_) => {}
        }
        if lacks_odds && !self.study.is_running {
            self.ui.send(AdviceIntent::Study);
        }
    }

    /// The study goes on while the board on the screen can have exact odds. Any dialog stops it,
    /// because a review may need the worker for the odds of another tile.
    fn study(&mut self) {
        let board = self.scene.move_to_judge().map_or_else(|| self.board(), |made| made.board);
        self.study.is_interrupted = self.ui.overlay.is_open();
        self.study.is_running = odds::next_aim(&board).is_some() && !self.study.is_interrupted;
        if self.study.is_running {
            self.ui.push(Effect::Ask(Question::Study(board)));
        }
    }

    /// The exact odds replace any advice that is still shown about `board`.
    fn end_study(&mut self, board: Board, advice: Option<Advice>) {
        self.study.is_running = false;
        coach::receive(board, advice.as_ref(), self.games, self.scene, self.ui);
        let Some(advice) = advice else { return };
        match self.scene.advice().map(|shown| shown.board) {
            Some(shown) if shown == board => self.receive(board, advice),
            Some(_) => self.study(),
            None => {}
        }
    }

    /// Shows the worker's answer, unless the board has changed since the question.
    fn show_hint(&mut self, board: Board, advice: &Advice) {
        let (is_current, words) = (self.board() == board, self.ui.words);
        let Some(play) = self.scene.play_mut().filter(|_| is_current) else { return };
        match play.hint() {
            HintState::Idle => return,
            HintState::Shown(_) => {}
            HintState::Asked => {
                self.games.count_hint(self.games.saved(play.place()).handle());
                // The hint's words take the notices' place on the screen.
                self.ui.notices.clear();
                play.take_warning();
            }
        }
        let view = AdviceView::new(board, advice, None, words);
        if play.advice() != Some(&view) {
            self.ui.announce(&view);
            play.set_hint(HintState::Shown(view));
        }
    }

    fn show_ratings(&mut self, board: Board, advice: &Advice) {
        let (Scene::Replay(replay), words) = (&mut *self.scene, self.ui.words) else { return };
        let played = replay.next_move().and_then(|direction| {
            let (rating, number) = (&advice.rating(direction)?, &(replay.played() + 1));
            Some(msg::LinePlayed { number, direction: &direction, rating }.say(words))
        });
        if let Some(view) = replay.show_ratings(AdviceView::new(board, advice, played, words)) {
            self.ui.announce(view);
        }
    }
}
