//! The lessons of the baking school, as data.

mod lesson;
mod lessons;
mod rules;
mod solver;

use mulberry_engine::technique::Skill;

pub use lesson::Mark;
pub(crate) use lesson::{Lesson, Part};
pub(crate) use lessons::LESSONS;

/// The index in [`LESSONS`] of the lesson called `name`.
pub(crate) fn find_lesson(name: &str) -> Option<usize> {
    LESSONS.iter().position(|lesson| lesson.name == name)
}

/// The lesson to which a review sends a player who should work on `skill`.
pub(crate) fn lesson_for(skill: Skill) -> Option<&'static Lesson> {
    LESSONS.iter().find(|lesson| lesson.skill == Some(skill))
}
