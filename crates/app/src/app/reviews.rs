//! Running a review in the baker's worker, and practising from its turning points.

use mulberry_engine::Game;

use super::{App, Dialog};
use crate::{
    Effect, Intent,
    baker::{Progress, Question, Report},
    saves::Attempt,
};

/// The latest review. It outlasts its dialog, so that coming back to it costs nothing.
#[derive(Debug)]
pub(crate) struct Reviewing {
    pub(crate) game: Game,
    pub(crate) state: ReviewState,
    /// Tells its answers from those of an earlier review.
    number: u64,
}

#[derive(Debug)]
pub(crate) enum ReviewState {
    /// So many percent done.
    Running(u64),
    Done(Report),
    Failed,
}

impl App {
    pub(super) fn review(&mut self) {
        if !self.may_show(self.game().start(), Intent::Review) {
            return;
        }
        let mut game = self.whole_game();
        game.forget_redo();
        self.show(Dialog::Review);
        let number = match &self.reviewing {
            Some(Reviewing { game: done, state: ReviewState::Done(_), .. }) if *done == game => {
                return;
            }
            Some(earlier) => earlier.number + 1,
            None => 0,
        };
        self.effects.push(Effect::Ask(Question::Review(number, game.replay_link().to_string())));
        self.reviewing = Some(Reviewing { game, state: ReviewState::Running(0), number });
    }

    /// Closing the dialog stops the review, because nothing asks for more.
    pub(super) fn review_goes(&mut self, Progress { number, percent, report }: Progress) {
        let state = report
            .map(ReviewState::Done)
            .or(percent.map(ReviewState::Running))
            .unwrap_or(ReviewState::Failed);
        let Some(reviewing) = self.reviewing.as_mut().filter(|open| open.number == number) else {
            return;
        };
        if matches!((&state, &self.dialog), (ReviewState::Running(_), Some(Dialog::Review))) {
            self.effects.push(Effect::Ask(Question::More(number)));
        }
        reviewing.state = state;
    }

    pub(super) fn try_from(&mut self, moves: usize) {
        let Some(mut game) = self.reviewing.as_ref().map(|open| open.game.clone()) else { return };
        game.seek(moves);
        game.forget_redo();
        self.practise(Attempt::new(game));
        self.announce("Your move. This is practice.".into());
    }
}
