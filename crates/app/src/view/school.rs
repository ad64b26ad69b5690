//! The list of lessons, and the buttons of a lesson or a puzzle.

use super::{Mark, Viewer};
use crate::{
    address,
    scene::{Scene, Task},
    school::{LESSONS, Part},
    words::{Phrase, msg},
};

/// The school's page.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SchoolView {
    /// How many lessons have been passed, in words.
    pub count: String,
    /// Every lesson, in order.
    pub lessons: Vec<LessonEntry>,
    /// The index of the first lesson that has not been passed.
    pub next: Option<usize>,
    /// How many puzzles are saved or due, in words.
    pub puzzles: String,
    /// Whether there is any puzzle to try.
    pub has_puzzles: bool,
}

/// One lesson in the list.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LessonEntry {
    /// The heading that it comes under.
    pub part: &'static str,
    /// What it teaches.
    pub title: &'static str,
    /// The link that opens it.
    pub link: String,
    /// Whether it has ever been passed.
    pub is_passed: bool,
}

/// The lesson or puzzle on the tray.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ExerciseView {
    /// Whether the exercise is open, passed or failed.
    pub mark: Mark,
    /// The label of the button that goes to the next exercise.
    pub next: &'static str,
    /// Whether the baker can show what follows.
    pub has_sequel: bool,
    /// Whether it was opened from a page of the menu, to which the browser's Back should lead.
    pub is_from_page: bool,
}

impl Viewer<'_> {
    pub(super) fn school(self) -> SchoolView {
        let (school, words) = (self.games.saves().school(), self.words);
        let lessons = Vec::from_iter(LESSONS.iter().map(|lesson| LessonEntry {
            part: words.label(match lesson.part {
                Part::Rules => msg::LESSON_PART_RULES,
                Part::Strategy => msg::LESSON_PART_STRATEGY,
                Part::Mistakes => msg::LESSON_PART_MISTAKES,
                Part::Further => msg::LESSON_PART_FURTHER,
            }),
            title: words.label(lesson.title),
            link: address::of_lesson(lesson.name),
            is_passed: school.has_passed(lesson.name),
        }));
        let passed = &lessons.iter().filter(|lesson| lesson.is_passed).count();
        let due = school.count_due(self.games.now().today);
        let puzzles: &dyn Phrase = match (school.puzzles().len(), due) {
            (0, _) => &msg::PUZZLE_NONE,
            (kept, 0) => &msg::PuzzleNoneDue { count: kept as u64 },
            _ => &msg::PuzzleDue { count: due },
        };
        SchoolView {
            count: msg::LessonCount { passed, total: &lessons.len() }.say(words),
            next: lessons.iter().position(|lesson| !lesson.is_passed),
            lessons,
            puzzles: puzzles.say(words),
            has_puzzles: !school.puzzles().is_empty(),
        }
    }

    pub(crate) fn exercise(self) -> Option<ExerciseView> {
        let Scene::Exercise(exercise) = self.scene else { return None };
        let is_last = match &exercise.task {
            Task::Lesson(at) => at + 1 == LESSONS.len(),
            Task::Puzzle(round) => round.at + 1 == round.puzzles.len(),
        };
        let next = match exercise.mark {
            Mark::Open | Mark::Failed => msg::LESSON_SKIP,
            Mark::Passed if is_last => msg::LESSON_DONE,
            Mark::Passed => msg::LESSON_NEXT,
        };
        Some(ExerciseView {
            mark: exercise.mark,
            next: self.words.label(next),
            has_sequel: exercise.has_sequel(),
            is_from_page: exercise.source.is_some(),
        })
    }
}
