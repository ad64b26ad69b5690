//! Paints the buttons of a lesson or a puzzle, and whether it is passed or failed.

use mulberry_app::view::{ExerciseView, Mark};

use crate::{
    address,
    dom::{Elements, elements, root},
};

elements! {
    struct Parts {
        shop: "#shop",
        board: "#board",
        again: "#again",
        sequel: "#sequel",
        next: "#next",
    }
}

pub(crate) struct ExercisePainter {
    parts: Parts,
    shown: Option<ExerciseView>,
}

impl ExercisePainter {
    pub(crate) fn new() -> Self {
        Self { parts: Parts::find(&root()), shown: None }
    }

    pub(crate) fn paint(&mut self, exercise: Option<ExerciseView>) {
        if exercise.as_ref().is_some_and(|exercise| exercise.is_from_page) {
            address::intercept_back();
        }
        if self.shown == exercise {
            return;
        }
        let Parts { shop, board, again, sequel, next } = &self.parts;
        let mark = exercise.as_ref().map(|exercise| exercise.mark);
        for node in [shop, board] {
            node.set_or_remove("data-lesson", mark.map(Into::into));
        }
        let has_sequel = exercise.as_ref().is_some_and(|exercise| exercise.has_sequel);
        again.show(mark.is_some() && !has_sequel).class("main", mark == Some(Mark::Failed));
        next.show(mark.is_some()).class("main", mark == Some(Mark::Passed));
        next.text(exercise.as_ref().map_or("", |exercise| exercise.next));
        sequel.show(has_sequel);
        // The focus makes Enter go on after a pass and retry after a failure. While the task is
        // open, Enter does nothing.
        match mark {
            Some(Mark::Passed) => next.focus(),
            Some(Mark::Failed) => again.focus(),
            _ => board.focus(),
        }
        self.shown = exercise;
    }
}
