//! Paints advice: an arrow on the board's rim, rings on the tiles that it mentions, and the rating
//! of each other move under its words.

use mulberry_app::view::AdviceView;
use mulberry_engine::{Direction, Size, Square, hint::Rating};

use crate::dom::{Node, root};

/// Paints a hint on the main screen, or clears it.
pub(crate) fn paint(advice: Option<&AdviceView>) {
    let [pointers, list] = ["#pointers", "#other-moves"].map(|part| root().find(part));
    pointers.clear();
    list.clear();
    let Some(advice) = advice else { return };
    add_rings(&pointers, advice.board.size(), &advice.marks, advice.planned);
    add_arrow(&pointers, advice.best);
    for rated in advice.moves.iter().filter(|rated| rated.direction != advice.best) {
        let item = list.append_template("#t-rating");
        item.set("class", &format!("{} {}", class_of(rated.rating), rated.direction));
        item.find("b").text(&rated.label);
    }
}

/// A red arrow for a move that was a mistake.
pub(crate) fn add_mistake(holder: &Node, played: Direction) {
    add_pointer(holder, played, "played");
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
    add_pointer(holder, direction, "better");
}

fn add_pointer(holder: &Node, direction: Direction, kind: &str) {
    let pointer = holder.append("i");
    pointer.set("class", &format!("pointer {kind} {direction}"));
    pointer.markup(r##"<svg><use href="#i-arrow"/></svg>"##);
}

fn class_of(rating: Rating) -> &'static str {
    match rating {
        Rating::Dangerous => "dangerous",
        _ if rating.is_good() => "as-good",
        _ => "worse",
    }
}
