//! The baker's advice: asked for, offered by the coach, or shown along a replay.

use mulberry_engine::{
    Board,
    hint::{Advice, Concern},
    odds,
};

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

/// The state of the worker's step-by-step calculation of the exact odds.
#[derive(Default)]
pub(crate) struct Study {
    /// Whether a question about the exact odds is still unanswered.
    is_running: bool,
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
            AdviceIntent::RatePosition => self.await_hint(HintState::Asked),
            AdviceIntent::ToggleRatings => self.toggle_ratings(),
            AdviceIntent::Advised(board, advice) => self.receive(board, advice),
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
            HintState::Shown(advice, _) => self.ui.announce(advice),
            HintState::Asked => {}
            _ if self.games.can_hint(play.place()) => self.await_hint(HintState::Asked),
            _ => {}
        }
    }

    fn toggle_ratings(&mut self) {
        if let (Scene::Replay(replay), true) = (&mut *self.scene, self.games.is_on(Setting::HINT)) {
            replay.toggle_ratings();
        }
    }

    fn await_hint(&mut self, state: HintState) {
        let board = self.board();
        if let Some(play) = self.scene.play_mut().filter(|_| !board.is_stuck()) {
            play.set_hint(state);
            self.ui.push(Effect::Ask(Question::Hint(board)));
        }
    }

    /// Asks the worker for what the coach or a replay's ratings need on the present board.
    pub(crate) fn ask_unprompted(&mut self) {
        let (board, is_covered) =
            (self.board(), self.ui.overlay.is_open() || self.scene.is_table_open());
        match &mut *self.scene {
            _ if is_covered => {}
            Scene::Play(play) if matches!(play.hint(), HintState::Unchecked) => {
                if self.games.is_on(Setting::COACH) && self.games.can_hint(play.place()) {
                    play.set_hint(HintState::Idle);
                    if let Some(concern) = Concern::about(&board) {
                        self.await_hint(HintState::CoachAsked(concern));
                    }
                }
            }
            Scene::Replay(replay) => {
                if replay.await_ratings() {
                    self.ui.push(Effect::Ask(Question::Hint(board)));
                }
            }
            Scene::Play(_) | Scene::Watch(_) | Scene::Exercise(_) | Scene::Order(_) => {}
        }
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
        let board = self.board();
        self.study.is_running = odds::next_aim(&board).is_some() && !self.ui.overlay.is_open();
        if self.study.is_running {
            self.ui.push(Effect::Ask(Question::Study(board)));
        }
    }

    /// The exact odds replace any advice that is still shown about `board`.
    fn end_study(&mut self, board: Board, advice: Option<Advice>) {
        self.study.is_running = false;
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
        let concern = match *play.hint() {
            HintState::Unchecked | HintState::Idle => return,
            HintState::Shown(_, concern) => concern,
            HintState::CoachAsked(concern) => {
                self.games.count_hint(self.games.saved(play.place()).handle());
                Some(concern)
            }
            HintState::Asked => {
                self.games.count_hint(self.games.saved(play.place()).handle());
                // The hint's words take the notices' place on the screen.
                self.ui.notices.clear();
                None
            }
        };
        let view = AdviceView::new(board, advice, concern.map(|it| it.say(words)), words);
        if play.advice() != Some(&view) {
            self.ui.announce(&view);
            play.set_hint(HintState::Shown(view, concern));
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
