//! Choosing which exercise begins, and which comes next.

use mulberry_engine::{Board, Excerpt, Game, Start};

use super::{Feature, marking};
use crate::{
    address,
    intent::{MenuIntent, PlayIntent, ReviewIntent},
    overlay::Dialog,
    pages::Panel,
    saves::Puzzle,
    scene::{Exercise, Round, Scene, Source, Task, Wait},
    school::{self, LESSONS},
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
        self.begin_round(self.reviews.puzzles(self.games.now().today));
    }

    /// Begins a round of the saved puzzles that are due, or of all saved puzzles if none is due.
    pub(super) fn learn_from_mistakes(&mut self) {
        let (school, today) = (self.games.saves().school(), self.games.now().today);
        let is_any_due = school.count_due(today) > 0;
        let puzzles = school.puzzles().iter().rev().filter(|it| !is_any_due || it.is_due(today));
        self.begin_round(puzzles.cloned().collect());
    }

    /// Begins a round with the saved puzzle on `board`, followed by the others that are due.
    pub(super) fn open_puzzle(&mut self, board: Board) {
        let (puzzles, today) = (self.games.saves().school().puzzles(), self.games.now().today);
        let Some(first) = puzzles.iter().find(|puzzle| puzzle.board == board) else {
            return self.ui.overlay.open(Dialog::Panel(Panel::Lessons));
        };
        let others = puzzles.iter().rev().filter(|it| it.board != board && it.is_due(today));
        self.begin_round([first].into_iter().chain(others).cloned().collect());
    }

    fn begin_round(&mut self, puzzles: Vec<Puzzle>) {
        if !puzzles.is_empty() {
            self.begin(Task::Puzzle(Round { puzzles, at: 0 }));
        }
    }

    pub(super) fn retry(&mut self) {
        if let Scene::Exercise(exercise) = &self.scene {
            self.begin(exercise.task.clone());
        }
    }

    pub(super) fn next(&mut self) {
        let Scene::Exercise(exercise) = &self.scene else { return };
        match exercise.task.clone() {
            Task::Lesson(at) if at + 1 < LESSONS.len() => self.begin(Task::Lesson(at + 1)),
            Task::Puzzle(round) if round.at + 1 < round.puzzles.len() => {
                self.begin(Task::Puzzle(Round { at: round.at + 1, ..round }));
            }
            Task::Lesson(_) | Task::Puzzle(_) => self.leave(),
        }
    }

    /// Goes back to the player's game, under the page that the exercise came from.
    pub(super) fn leave(&mut self) {
        let Scene::Exercise(exercise) = &self.scene else { return };
        self.ui.send(PlayIntent::GoHome);
        match exercise.source.unwrap_or(Source::Panel(Panel::Lessons)) {
            Source::Review => self.ui.send(ReviewIntent::Reopen),
            Source::Panel(panel) => self.ui.send(MenuIntent::Open(panel)),
        }
    }

    /// The page that is open, or else the one that the exercise on the screen came from.
    fn source(&self) -> Option<Source> {
        match (self.ui.overlay.dialog(), &*self.scene) {
            (Some(Dialog::Review), _) => Some(Source::Review),
            (Some(Dialog::Progress(_)), _) => Some(Source::Panel(Panel::Progress)),
            (Some(Dialog::Panel(panel)), _) => Some(Source::Panel(*panel)),
            (_, Scene::Exercise(exercise)) => exercise.source,
            _ => None,
        }
    }

    fn begin(&mut self, task: Task) {
        let words = self.ui.words;
        let (game, title, link) = match &task {
            Task::Lesson(at) => {
                let (lesson, number, total) = (&LESSONS[*at], &(at + 1), &LESSONS.len());
                let title = msg::LessonHeading { number, total, title: &lesson.title }.say(words);
                (lesson.game(), title, address::of_lesson(lesson.name))
            }
            Task::Puzzle(round) => {
                let (number, total) = (&(round.at + 1), &round.puzzles.len());
                let (board, title) = (round.puzzle().board, msg::PuzzleHeading { number, total });
                (
                    Game::new(Start::Board { board, seed: 0 }),
                    title.say(words),
                    address::of_puzzle(board),
                )
            }
        };
        let (mark, line) = marking::mark(&task, &game, words);
        self.ui
            .announce(&msg::Sentences { first: &msg::LessonSaid { title: &title }, second: &line });
        let (advice, wait) = (None, Wait::Nothing);
        let (origin, source) = (self.scene.last_place(), self.source());
        let exercise =
            Exercise { task, game, mark, title, line, link, advice, wait, origin, source };
        *self.scene = Scene::Exercise(Box::new(exercise));
        self.ui.leave_scene();
    }
}
