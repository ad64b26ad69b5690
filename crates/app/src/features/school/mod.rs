//! Lessons and puzzles, which together are called exercises, and the dealing of late starts.

mod exercise;
mod marking;
mod reminder;
mod sequence;

pub(crate) use reminder::Reminder;

use crate::{
    games::Games,
    intent::{PlayIntent, SchoolIntent},
    reviews::Reviews,
    scene::Scene,
    ui::Ui,
};

pub(crate) struct Feature<'a> {
    pub(crate) reviews: &'a Reviews,
    pub(crate) games: &'a mut Games,
    pub(crate) scene: &'a mut Scene,
    pub(crate) ui: &'a mut Ui,
}

impl Feature<'_> {
    pub(crate) fn update(&mut self, intent: SchoolIntent) {
        match intent {
            SchoolIntent::OpenLesson(name) => self.open_lesson(&name),
            SchoolIntent::OpenPuzzle(board) => self.open_puzzle(board),
            SchoolIntent::DealLateStart(start) => {
                let place = self.games.deal_late_start(start);
                self.ui.send(PlayIntent::OpenLink(self.games.address(place).to_string()));
            }
            SchoolIntent::Leave => self.leave(),
            SchoolIntent::LearnFromReview => self.learn_from_review(),
            SchoolIntent::LearnFromMistakes => self.learn_from_mistakes(),
            SchoolIntent::Slide(direction) => self.slide(direction),
            SchoolIntent::Retry => self.retry(),
            SchoolIntent::Next => self.next(),
            SchoolIntent::Hint => self.hint(),
            SchoolIntent::HideHint => self.scene.hide_advice(),
            SchoolIntent::SeeSequel => self.begin_sequel(),
            SchoolIntent::Tick => self.continue_sequel(),
            SchoolIntent::Advised(board, advice) => self.receive(board, &advice),
        }
    }
}
