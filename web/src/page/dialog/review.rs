//! The review's pages: the wait, and the findings.

use std::fmt::Write;

use mulberry_app::{
    Words,
    view::{Findings, ReviewView, TurningPoint},
};

use super::school::fill_skill;
use crate::{
    advice, board,
    dom::{Elements, elements, focused},
};

/// The graph is this wide and 100 high.
const WIDTH: u64 = 1000;

elements! {
    pub(super) struct Wait {
        running: ".running",
        working: ".working",
        loading: ".loading",
        progress: "progress",
        failed: ".failed",
    }

    pub(super) struct Page {
        headline: ".headline",
        good_moves: ".figure",
        face: ".face",
        verdict: ".verdict",
        last_move: ".last-move",
        line: ".line",
        area: ".area",
        marks: ".marks",
        span: ".span",
        caption: ".caption",
        stretch: ".stretch",
        learn: ".learn",
        late_start: ".late-start",
        turning_points: ".turning-points",
        to_work_on: ".to-work-on",
        done_well: ".done-well",
    }

    struct Point {
        board: ".board",
        diagram: ".diagram",
        pointers: ".pointers",
        heading: ".heading",
        cost: ".cost",
        answer: ".answer",
        button: ".try",
        reveal: ".reveal",
    }

    struct StretchParts {
        diagram: ".diagram",
        board: ".board",
        heading: "h4",
        button: "button",
    }
}

impl Wait {
    pub(super) fn fill(&self, review: &ReviewView) {
        self.running.show(*review != ReviewView::Failed);
        self.failed.show(*review == ReviewView::Failed);
        self.working.show(*review != ReviewView::Loading);
        self.loading.show(*review == ReviewView::Loading);
        if let ReviewView::Running(percent) = review {
            self.progress.set_number("value", *percent);
        }
    }
}

impl Page {
    pub(super) fn fill(&self, findings: &Findings, words: Words) {
        self.headline.show(findings.good_moves.is_some());
        self.good_moves.text(findings.good_moves.as_deref().unwrap_or_default());
        self.face.set("data-mood", findings.mood.into());
        self.verdict.text(&findings.verdict);
        self.caption.text(&findings.caption);
        self.last_move.text(&words.move_number(findings.moves));
        let line = line_path(&findings.chances);
        self.line.set("d", &line);
        self.area.set("d", &format!("{line}V100H0z"));

        let x_of = |moves: u64| moves * WIDTH / findings.moves.max(1);
        let start = findings.stretch.as_ref().map_or(WIDTH, |it| x_of(it.moves_before));
        self.span.set("d", &format!("M{start} 0H{WIDTH}v100H{start}z"));
        self.stretch.show(findings.stretch.is_some());
        if let Some(stretch) = &findings.stretch {
            let parts = StretchParts::find(&self.stretch);
            board::paint_diagram(&parts.board, stretch.board, words);
            parts.diagram.set("data-caption", &stretch.heading);
            parts.heading.text(&stretch.heading);
            parts.button.set_number("data-replay-from", stretch.moves_before);
        }

        self.learn.show(findings.has_puzzles);
        self.late_start.show(findings.late_start.is_some());
        if let Some((label, link)) = &findings.late_start {
            self.late_start.text(label).set("data-link", link);
        }
        // The points stay in place when an answer is shown, so that the page does not scroll.
        let mut sections = self.turning_points.all("section").into_iter();
        let mut marks = String::new();
        for point in &findings.turning_points {
            let _ = write!(marks, "M{} 0v100", x_of(point.moves_before));
            let add = || self.turning_points.append_template("#t-turning-point");
            Point::find(&sections.next().unwrap_or_else(add)).fill(point, words);
        }
        self.marks.set("d", &marks);
        fill_skill(&self.to_work_on, findings.to_work_on.as_ref());
        fill_skill(&self.done_well, findings.done_well.as_ref());
    }
}

impl Point {
    fn fill(&self, point: &TurningPoint, words: Words) {
        self.heading.text(&point.heading);
        self.diagram.set("data-caption", &point.heading);
        self.cost.text(&point.cost);
        self.button.set_number("data-try", point.moves_before);
        board::paint_diagram(&self.board, point.board, words);
        advice::add_mistake(self.pointers.clear(), point.played);
        self.answer.show(point.answer.is_some());
        if let Some(answer) = &point.answer {
            advice::add_rings(&self.pointers, point.board.size(), &answer.marks, None);
            advice::add_arrow(&self.pointers, answer.direction);
            self.answer.text(&answer.text);
            if focused().as_ref() == Some(&self.reveal) {
                self.answer.focus();
            }
        }
        self.reveal.show(point.answer.is_none()).set("data-reveal", &point.board.to_string());
    }
}

fn line_path(chances: &[u64]) -> String {
    let last = (chances.len() as u64).max(2) - 1;
    let mut path = String::from("M");
    for (index, chance) in (0..).zip(chances) {
        let _ = write!(path, "{} {} ", index * WIDTH / last, 100_u64.saturating_sub(*chance));
    }
    path
}
