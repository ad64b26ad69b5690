//! Going from one lesson or puzzle to the next, and keeping what the player has learnt.

use mulberry_engine::Excerpt;

use super::App;
use crate::{
    Panel,
    baker::Progress,
    notices::Notice,
    overlay::Dialog,
    saves::Puzzle,
    scene::{Round, Scene, Task},
    school::{LESSONS, Lesson},
    words::{Phrase, msg},
};

/// A link to a lesson has this key.
const LESSON_KEY: &str = "lesson=";

/// It compares bytes, because a search for text would add a kilobyte to the page's first load.
pub(super) fn is_link(text: &str) -> bool {
    text.as_bytes()
        .windows(LESSON_KEY.len())
        .any(|it| it.eq_ignore_ascii_case(LESSON_KEY.as_bytes()))
}

impl App {
    /// Opens the lesson whose link has been waiting for this code.
    pub(super) fn open_linked_lesson(&mut self) {
        let Some(Dialog::Lesson(link)) = self.overlay.dialog() else { return };
        let link = link.to_ascii_lowercase();
        let (_, rest) = link.rsplit_once(LESSON_KEY).unwrap_or_default();
        let name =
            rest.split(|it: char| !it.is_alphanumeric() && it != '-').next().unwrap_or_default();
        match Lesson::find(name) {
            Some(at) => self.begin_exercise(Task::Lesson(at)),
            None => {
                let remark = msg::LessonUnknown { text: &Excerpt::of(name) }.say(self.words);
                self.show(Dialog::Panel(Panel::Lessons));
                self.overlay.set_remark(remark);
            }
        }
    }

    /// The last lesson leads to the list, and the last puzzle to where its round came from.
    pub(super) fn next_exercise(&mut self) {
        let Scene::Exercise(exercise) = &self.scene else { return };
        match exercise.task.clone() {
            Task::Lesson(at) if at + 1 < LESSONS.len() => self.begin_exercise(Task::Lesson(at + 1)),
            Task::Puzzle(round) if round.at + 1 < round.puzzles.len() => {
                self.begin_exercise(Task::Puzzle(Round { at: round.at + 1, ..round }));
            }
            last => {
                self.go_home();
                let is_of_review = matches!(last, Task::Puzzle(round) if round.is_of_review);
                self.show(if is_of_review {
                    Dialog::Review
                } else {
                    Dialog::Panel(Panel::Lessons)
                });
            }
        }
    }

    /// The turning points of the latest review.
    pub(super) fn learn_from_review(&mut self) {
        self.begin_round(self.reviewed_puzzles(), true);
    }

    /// The kept puzzles that are due, or else all of them.
    pub(super) fn learn_from_mistakes(&mut self) {
        let (kept, today) = (self.games.saves().school().puzzles(), self.games.now().today);
        let is_any_due = self.games.saves().school().count_due(today) > 0;
        let puzzles = kept.iter().rev().filter(|puzzle| !is_any_due || puzzle.is_due(today));
        self.begin_round(puzzles.cloned().collect(), false);
    }

    fn begin_round(&mut self, puzzles: Vec<Puzzle>, is_of_review: bool) {
        if !puzzles.is_empty() {
            self.begin_exercise(Task::Puzzle(Round { puzzles, at: 0, is_of_review }));
        }
    }

    fn reviewed_puzzles(&self) -> Vec<Puzzle> {
        let Some((_, Progress::Done(report))) = self.reviews.latest() else { return Vec::new() };
        report.turning_points.iter().map(|it| Puzzle::new(it, self.games.now().today)).collect()
    }

    /// Keeps the findings of a review that has just been made, unless the game is someone else's.
    pub(super) fn keep_review(&mut self) {
        if let Some((game, Progress::Done(report))) = self.reviews.latest()
            && self.games.has_played(game.start())
        {
            let skill = report.to_work_on.map(|tally| tally.skill);
            self.games.keep_review(game, report.good_moves, skill, self.reviewed_puzzles());
        }
    }

    /// Says once a day that missed puzzles have come round again, between games.
    pub(super) fn remind_of_puzzles(&mut self) {
        let (school, today) = (self.games.saves().school(), self.games.now().today);
        if self.reminded == Some(today) || !self.is_between_games() {
            return;
        }
        if school.puzzles().iter().any(|puzzle| puzzle.is_back(today)) {
            self.reminded = Some(today);
            self.notify(Notice::PuzzlesDue(school.count_due(today)));
        }
    }
}
