//! The lessons of the baking school, as data.

mod lesson;
mod lessons;

pub use lesson::Mark;
pub(crate) use lesson::{Lesson, Part};
pub(crate) use lessons::LESSONS;
