//! Choosing which exercise begins, and which comes next.

use mulberry_engine::{Excerpt, Game, Start};

use super::{Feature, marking::task_line};
use crate::{
    address,
    intent::{MenuIntent, PlayIntent, ReviewIntent},
    overlay::Dialog,
    pages::Panel,
    saves::Puzzle,
    scene::{Exercise, Round, Scene, Task, Wait},
    school::{self, LESSONS, Mark},
    words::{Phrase, msg},
};

impl Feature<'_> {
    pub(super) fn open_lesson(&mut self, name: &str) {
        match school::find_lesson(name) {
            Some(at) => self.begin(Task::Lesson(at)),
            None => {
                let remark = msg::LessonUnknown { text: &Excerpt::of(name) }.say(self.ui.words);
                self.ui.overlay.open(Dialog::Panel(Panel::Lessons));
                self.ui.overlay.set_remark(remark);
            }
        }
    }

    pub(super) fn learn_from_review(&mut self) {
        self.begin_round(self.reviews.puzzles(self.games.now().today), true);
    }

    /// Begins a round of the saved puzzles that are due, or of all saved puzzles if none is due.
    pub(super) fn learn_from_mistakes(&mut self) {
        let (school, today) = (self.games.saves().school(), self.games.now().today);
        let is_any_due = school.count_due(today) > 0;
        let puzzles = school.puzzles().iter().rev().filter(|it| !is_any_due || it.is_due(today));
        self.begin_round(puzzles.cloned().collect(), false);
    }

    fn begin_round(&mut self, puzzles: Vec<Puzzle>, is_of_review: bool) {
        if !puzzles.is_empty() {
            self.begin(Task::Puzzle(Round { puzzles, at: 0, is_of_review }));
        }
    }

    pub(super) fn retry(&mut self) {
        if let Scene::Exercise(exercise) = &self.scene {
            self.begin(exercise.task.clone());
        }
    }

    /// The last lesson leads to the list, and the last puzzle to the page that began its round.
    pub(super) fn next(&mut self) {
        let Scene::Exercise(exercise) = &self.scene else { return };
        match exercise.task.clone() {
            Task::Lesson(at) if at + 1 < LESSONS.len() => self.begin(Task::Lesson(at + 1)),
            Task::Puzzle(round) if round.at + 1 < round.puzzles.len() => {
                self.begin(Task::Puzzle(Round { at: round.at + 1, ..round }));
            }
            Task::Puzzle(Round { is_of_review: true, .. }) => {
                self.ui.send(PlayIntent::GoHome);
                self.ui.send(ReviewIntent::Reopen);
            }
            Task::Lesson(_) | Task::Puzzle(_) => {
                self.ui.send(PlayIntent::GoHome);
                self.ui.send(MenuIntent::Open(Panel::Lessons));
            }
        }
    }

    fn begin(&mut self, task: Task) {
        let words = self.ui.words;
        let (game, title, link) = match &task {
            Task::Lesson(at) => {
                let (lesson, number, total) = (&LESSONS[*at], &(at + 1), &LESSONS.len());
                let title = msg::LessonHeading { number, total, title: &lesson.title() }.say(words);
                (lesson.game(), title, Some(address::of_lesson(lesson.name)))
            }
            Task::Puzzle(round) => {
                let (number, total) = (&(round.at + 1), &round.puzzles.len());
                let game = Game::new(Start::Board { board: round.puzzle().board, seed: 0 });
                (game, msg::PuzzleHeading { number, total }.say(words), None)
            }
        };
        let line = task_line(&task, &game, words);
        self.ui
            .announce(&msg::Sentences { first: &msg::LessonSaid { title: &title }, second: &line });
        let (mark, advice, wait, origin) =
            (Mark::Open, None, Wait::Nothing, self.scene.last_place());
        let exercise = Exercise { task, game, mark, title, line, link, advice, wait, origin };
        *self.scene = Scene::Exercise(Box::new(exercise));
        self.ui.leave_scene();
    }
}
