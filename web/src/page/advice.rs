//! Paints advice over a board: an arrow, a label on the rim for each other move, and rings on the
//! tiles that the advice mentions.

use mulberry_app::view::AdviceView;
use mulberry_engine::{Direction, Size, Square, hint::Rating};

use crate::dom::Node;

/// Paints a hint into `holder`, or clears it.
pub(crate) fn paint(holder: &Node, advice: Option<&AdviceView>) {
    holder.clear();
    let Some(advice) = advice else { return };
    add_rings(holder, advice.board.size(), &advice.marks, advice.planned);
    add_arrow(holder, advice.best);
    for rated in advice.moves.iter().filter(|rated| rated.direction != advice.best) {
        add_pointer(holder, rated.direction, class_of(rated.rating)).append("b").text(&rated.label);
    }
}

pub(crate) fn add_cross(holder: &Node, played: Direction) {
    add_pointer(holder, played, "played").markup("<svg></svg>");
}

/// Rings the tiles on `marks`, and outlines the square that is `planned`.
pub(crate) fn add_rings(holder: &Node, size: Size, marks: &[Square], planned: Option<Square>) {
    let grid = holder.append("div");
    grid.set("class", "board rings").set_number("data-side", size.side() as u64);
    for square in size.squares() {
        grid.append("i")
            .class("ring", marks.contains(&square))
            .class("planned", planned == Some(square));
    }
}

pub(crate) fn add_arrow(holder: &Node, direction: Direction) {
    add_pointer(holder, direction, "better").markup(r##"<svg><use href="#i-arrow"/></svg>"##);
}

fn add_pointer(holder: &Node, direction: Direction, kind: &str) -> Node {
    let pointer = holder.append("i");
    pointer.set("class", &format!("pointer {kind} {direction}"));
    pointer
}

fn class_of(rating: Rating) -> &'static str {
    match rating {
        Rating::Dangerous => "dangerous",
        _ if rating.is_good() => "as-good",
        _ => "worse",
    }
}
