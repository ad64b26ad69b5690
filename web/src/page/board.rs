//! Paints still pictures of boards and bakes.

use mulberry_app::{Words, view};
use mulberry_engine::{Board, Tile};

use crate::dom::{Node, root};

/// Paints a small, still board, which a screen reader hears as one picture.
pub(crate) fn paint_diagram(node: &Node, board: Board, words: Words) {
    node.set("role", "img").set("aria-label", &words.diagram(board));
    node.set_number("data-side", board.size().side() as u64).clear();
    for square in board.size().squares() {
        let dent = node.append("div");
        if let Some(tile) = board.get(square) {
            set_bake(dent.append("div").set("class", "bake").text(&tile.to_string()), tile);
        }
    }
}

/// Lists every bake, with those above `finest` as silhouettes.
pub(crate) fn paint_case(list: &Node, finest: Tile, words: Words) {
    list.clear();
    for entry in view::display_case(finest, words) {
        fill_entry(&list.append("li"), &entry);
    }
}

/// Brings a list that `paint_case` made for `before` up to date. A first bake is part of a move,
/// so only the entries that change are touched.
pub(crate) fn update_case(list: &Node, before: Tile, finest: Tile, words: Words) {
    for (index, entry) in view::display_case(finest, words).iter().enumerate() {
        if entry.is_made != (entry.tile <= before) {
            fill_entry(list.find(&format!("li:nth-child({})", index + 1)).clear(), entry);
        }
    }
}

fn fill_entry(item: &Node, entry: &view::CaseEntry) {
    item.set("class", if entry.is_made { "made" } else { "unmade" });
    set_bake(item.append("i").set("class", "art"), entry.tile);
    item.append("b").text(&entry.tile.to_string());
    item.append("span").text(&entry.name);
}

pub(crate) fn set_bake(art: &Node, tile: Tile) {
    art.set_number("data-bake", tile.exponent().into());
}

/// Has every picture fetched, so that none is missing at the moment of its first merge.
pub(crate) fn preload_art(words: Words) {
    paint_case(&root().find("#pantry"), Tile::TWO, words);
}
