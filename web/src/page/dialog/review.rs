//! The review's page.

use std::fmt::Write;

use mulberry_app::{
    Words,
    view::{ReviewView, TurningPoint},
};

use crate::{
    board,
    dom::{Elements, elements},
};

/// The graph is this wide and 100 high. Its `viewBox` adds room for a mark at the last move.
const WIDTH: u64 = 1000;

elements! {
    pub(super) struct Page {
        running: ".running",
        progress: "progress",
        failed: ".failed",
        done: ".done",
        accuracy: ".figure",
        verdict: ".verdict",
        last_move: ".last-move",
        health: ".health",
        marks: ".marks",
        turning_points: ".turning-points",
    }

    struct Point {
        board: ".board",
        pointers: ".pointers",
        heading: ".heading",
        cost: ".cost",
        button: ".try",
    }
}

impl Page {
    pub(super) fn fill(&self, review: &ReviewView, words: Words) {
        self.running.show(matches!(review, ReviewView::Running(_)));
        self.failed.show(matches!(review, ReviewView::Failed));
        self.done.show(matches!(review, ReviewView::Done { .. }));
        match review {
            ReviewView::Running(percent) => drop(self.progress.set_number("value", *percent)),
            ReviewView::Failed => {}
            ReviewView::Done { accuracy, health, moves, verdict, turning_points } => {
                self.accuracy.text(&words.number(*accuracy));
                self.verdict.text(verdict);
                self.last_move.text(&words.move_number(*moves));
                self.health.set("d", &health_path(health));
                self.turning_points.clear();
                let mut marks = String::new();
                for point in turning_points {
                    let _ = write!(marks, "M{} 0v100", point.moves_before * WIDTH / moves.max(&1));
                    Point::find(&self.turning_points.add("#t-turning-point")).fill(point, words);
                }
                self.marks.set("d", &marks);
            }
        }
    }
}

impl Point {
    fn fill(&self, point: &TurningPoint, words: Words) {
        self.heading.text(&point.heading);
        self.cost.text(&point.cost);
        self.button.set_number("data-try", point.moves_before);
        board::paint_diagram(&self.board, point.board, words);
        board::paint_pointers(&self.pointers, Some(point.better), &[point.played]);
    }
}

/// The area under the line, closed outside the `viewBox` so that only its top is stroked.
fn health_path(health: &[u64]) -> String {
    let last = (health.len() as u64).max(2) - 1;
    let mut path = String::from("M-20 120");
    for (index, value) in (0..).zip(health) {
        let _ = write!(path, "L{} {}", index * WIDTH / last, 100_u64.saturating_sub(*value));
    }
    path + "L1020 120"
}
