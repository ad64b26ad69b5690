//! Having the worker review a game, and keeping what it finds.

use mulberry_engine::Game;

use crate::{
    baker::Progress,
    effect::Effect,
    games::Games,
    intent::{PlayIntent, ReviewIntent, Seek},
    notices::Notice,
    overlay::Dialog,
    reviews::Reviews,
    scene::Scene,
    ui::Ui,
};

pub(crate) struct Feature<'a> {
    pub(crate) reviews: &'a mut Reviews,
    pub(crate) games: &'a mut Games,
    pub(crate) scene: &'a Scene,
    pub(crate) ui: &'a mut Ui,
}

impl Feature<'_> {
    pub(crate) fn update(&mut self, intent: ReviewIntent) {
        match intent {
            ReviewIntent::Open => self.open(),
            ReviewIntent::Reopen => self.ui.overlay.open(Dialog::Review),
            ReviewIntent::ReplayFrom(moves) => self.replay_from(moves),
            ReviewIntent::Reveal(board) => self.reviews.reveal(board),
            ReviewIntent::TryFrom(kept) => self.send_with_game(|it| PlayIntent::Retry(it, kept)),
            ReviewIntent::Progressed(number, progress) => self.advance(number, progress),
            ReviewIntent::Forget => self.reviews.clear(),
        }
    }

    fn open(&mut self) {
        let game = self.game_to_review();
        if game.played() == 0 || !self.scene.can_review(self.games) {
            return self.ui.reply(Notice::NothingToReview);
        }
        self.ui.overlay.open(Dialog::Review);
        let moves_by_others = self.games.moves_by_others(&game);
        if let Some(question) = self.reviews.begin(game, moves_by_others) {
            self.ui.push(Effect::Ask(question));
        }
        self.count_hint_if_shown();
    }

    /// A review of the player's game on the screen counts as a hint in it when the findings are
    /// first shown, and not if it fails or is stopped.
    fn count_hint_if_shown(&mut self) {
        if let Some(Dialog::Review) = self.ui.overlay.dialog()
            && let Some(reviewed) = self.reviews.take_unseen()
            && let Some(own) = self.scene.own_game(self.games)
            && own.replay_link() == Some(reviewed.replay_link())
        {
            self.games.count_hint(own.handle());
        }
    }

    /// A second try, and an exercise from a review, both lead back to the game that they came from.
    fn game_to_review(&self) -> Game {
        let retried = self.scene.place().and_then(|place| self.games.saved(place).retried());
        let reviewed = self.reviews.latest().filter(|_| self.scene.is_of_review());
        (retried.or_else(|| reviewed.map(|(game, _)| game.clone())))
            .unwrap_or_else(|| self.scene.whole_game(self.games))
    }

    fn replay_from(&mut self, moves: usize) {
        self.send_with_game(PlayIntent::Replay);
        if moves > 0 {
            self.ui.send(PlayIntent::Seek(Seek::To(moves)));
        }
    }

    fn send_with_game(&mut self, intent: impl FnOnce(Box<Game>) -> PlayIntent) {
        if let Some((game, _)) = self.reviews.latest() {
            self.ui.send(intent(Box::new(game.clone())));
        }
    }

    /// Closing the dialog stops the review, because nothing then asks for its next step.
    fn advance(&mut self, number: u64, progress: Progress) {
        let is_done = matches!(progress, Progress::Done(_));
        let next = self.reviews.update(number, progress);
        if is_done {
            self.save_findings();
            self.count_hint_if_shown();
        }
        if let (Some(question), Some(Dialog::Review)) = (next, self.ui.overlay.dialog()) {
            self.ui.push(Effect::Ask(question));
        }
    }

    /// Saves the latest review's figures and puzzles, as far as they are the player's.
    fn save_findings(&mut self) {
        if let Some((game, Progress::Done(report))) = self.reviews.latest() {
            let skill = report.to_work_on.map(|tally| tally.skill);
            let puzzles = self.reviews.puzzles(self.games.now().today);
            self.games.save_review(game, report.good_moves, skill, puzzles);
        }
    }
}
