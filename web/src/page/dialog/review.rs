//! Fills the review's page.

use std::fmt::Write;

use mulberry_app::view::{ReviewView, TurningPoint, number};

use crate::{board, dom::Node};

/// The graph is this wide and 100 high. Its `viewBox` adds room for a mark at the last move.
const WIDTH: u64 = 1000;

pub(super) fn fill(page: &Node, review: &ReviewView) {
    page.find(".running").show(matches!(review, ReviewView::Running(_)));
    page.find(".failed").show(matches!(review, ReviewView::Failed));
    page.find(".done").show(matches!(review, ReviewView::Done { .. }));
    match review {
        ReviewView::Running(percent) => drop(page.find("progress").set_number("value", *percent)),
        ReviewView::Failed => {}
        ReviewView::Done { accuracy, health, moves, verdict, turning_points } => {
            page.find(".accuracy b").text(&number(*accuracy));
            page.find(".verdict").text(verdict);
            page.find(".moves").text(&number(*moves));
            page.find(".health").set("d", &health_path(health));
            let (list, mut marks) = (page.find(".turning-points"), String::new());
            list.markup("");
            for point in turning_points {
                let _ = write!(marks, "M{} 0v100", point.moves_before * WIDTH / moves.max(&1));
                fill_turning_point(&list.add("#t-turning-point"), point);
            }
            page.find(".marks").set("d", &marks);
        }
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

fn fill_turning_point(node: &Node, point: &TurningPoint) {
    node.find("h4").text(&point.heading);
    node.find("p").text(&point.cost);
    node.find("button").set_number("data-try", point.moves_before);
    board::paint_diagram(&node.find(".board"), point.board);
    node.find(".pointers")
        .markup(&(board::pointer("better", point.better) + &board::pointer("worse", point.played)));
}
