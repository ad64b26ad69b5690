//! Paints still pictures of boards and bakes, and the marks around the tray.

use std::fmt::Write;

use mulberry_engine::{Board, Direction, Tile};

use crate::dom::{Node, find};

/// Paints a small, still board, which a screen reader hears as one picture.
pub(crate) fn paint_diagram(node: &Node, board: Board) {
    let (mut markup, mut label) = (String::new(), String::from("Board."));
    for square in board.size().squares() {
        if square.col == 0 {
            let _ = write!(label, " Row {}:", square.row + 1);
        }
        let _ = match board.get(square) {
            Some(tile) => write!(
                markup,
                r#"<div><div class="bake" data-bake="{}">{tile}</div></div>"#,
                tile.exponent()
            )
            .and(write!(label, " {tile},")),
            None => markup.write_str("<div></div>").and(label.write_str(" empty,")),
        };
    }
    node.set("role", "img").set("aria-label", &label);
    node.set_number("data-side", board.size().side() as u64).markup(&markup);
}

/// Lists every bake, with those above `finest` as silhouettes.
pub(crate) fn paint_case(list: &Node, finest: Tile) {
    let mut markup = String::new();
    for tile in Tile::bakes() {
        let (class, name) =
            if tile <= finest { ("made", tile.bake()) } else { ("unmade", "Not yet baked") };
        let bake = tile.exponent();
        let _ = write!(
            markup,
            r#"<li class="{class}"><i class="art" data-bake="{bake}"></i><b>{tile}</b> <span>{name}</span></li>"#
        );
    }
    list.markup(&markup);
}

pub(crate) fn set_bake(art: &Node, tile: Tile) {
    art.set_number("data-bake", tile.exponent().into());
}

/// An arrow at the edge that `direction` leads to.
pub(crate) fn pointer(class: &str, direction: Direction) -> String {
    format!(r##"<i class="pointer {class} {direction}"><svg><use href="#i-arrow"/></svg></i>"##)
}

/// Alternates between two equal animations, because naming the same one would not restart it.
pub(crate) fn nudge(direction: Direction) {
    let tray = find("#tray");
    let was_even = tray.get("class").is_some_and(|class| class.starts_with("even"));
    tray.set("class", &[if was_even { "odd " } else { "even " }, direction.name()].concat());
}

/// Has every picture fetched, so that none is missing at the moment of its first merge.
pub(crate) fn preload_art() {
    paint_case(&find("#pantry"), Tile::bakes().fold(Tile::TWO, Tile::max));
}
