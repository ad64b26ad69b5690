//! Paints still pictures of boards, bakes and stars.

use mulberry_app::{Words, tile_number, view::LinePicture};
use mulberry_engine::{Board, Size, Tile};

use crate::dom::Node;

/// Paints a small, still board, which a screen reader hears as one picture.
pub(crate) fn paint_diagram(node: &Node, board: Board, words: Words) {
    node.set("role", "img").set("aria-label", &words.diagram(board));
    node.set_number("data-side", board.size().side() as u64).clear();
    for square in board.size().squares() {
        let cell = node.append("div");
        if let Some(tile) = board.get(square) {
            paint_tile(&cell.append("div"), tile, board.size());
        }
    }
}

/// Makes `node` look like `tile`, on a board of `size`.
pub(crate) fn paint_tile(node: &Node, tile: Tile, size: Size) {
    let number = tile_number(tile, size);
    // An M is wider than a digit.
    let digits = format!("{}{}", number.len(), if number.ends_with('M') { ".3" } else { "" });
    node.class("bake", true).text(&number).style("--digits", &digits);
    set_bake(node, tile);
}

pub(crate) fn set_bake(art: &Node, tile: Tile) {
    art.set_number("data-bake", tile.exponent().into());
}

pub(crate) fn set_stars(node: &Node, stars: Option<u8>) {
    node.set_or_remove("data-stars", stars.map(|count| count.to_string()).as_deref());
}

/// Shows the line's bake or the baker in `art`, and hides it if there is neither.
pub(crate) fn set_picture(art: &Node, picture: Option<LinePicture>) {
    let (bake, mood) = match picture {
        Some(LinePicture::Bake(tile)) => (Some(tile), None),
        Some(LinePicture::Baker(mood)) => (None, Some(mood.into())),
        _ => (None, None),
    };
    art.set_or_remove("data-bake", bake.map(|tile| tile.exponent().to_string()).as_deref());
    art.set_or_remove("data-mood", mood).show(picture.is_some());
}
