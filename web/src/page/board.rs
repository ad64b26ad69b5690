//! Paints boards and bakes.
//!
//! Each tile is put straight on its final square, and CSS plays it in from where it was. So the
//! DOM is always up to date, and the next move ends an animation just by repainting the square.

use std::fmt::Write;

use mulberry_engine::{Board, Direction, Square, Tile, Turn};

use crate::dom::{Node, find};

const EMPTY: &str = r#"<i role="img" aria-label="empty"></i>"#;

/// Paints the game's board, touching only the squares that change.
#[derive(Default)]
pub(crate) struct BoardPainter {
    shown: Option<Board>,
    /// Each square's element and the markup in it.
    cells: Vec<(Node, String)>,
}

impl BoardPainter {
    pub(crate) fn paint(&mut self, board: Board, turn: Option<&Turn>, first_bake: Option<Tile>) {
        if self.shown.replace(board) == Some(board) {
            return;
        }
        let (node, side) = (find("#board"), board.size().side());
        if self.cells.len() != board.size().area() {
            let row = [r#"<div role="row">"#, &r#"<div role="cell"></div>"#.repeat(side), "</div>"]
                .concat();
            node.set_number("data-side", side as u64).markup(&row.repeat(side));
            self.cells =
                node.all("[role=cell]").into_iter().map(|cell| (cell, String::new())).collect();
        }
        for (square, (cell, shown)) in board.size().squares().zip(&mut self.cells) {
            let (arrival, ghosts) = match turn {
                Some(turn) => arrival(turn, square, board.get(square) == first_bake),
                None => Default::default(),
            };
            let markup = board.get(square).map_or(EMPTY.into(), |tile| {
                let Square { row, col } = square;
                let (name, bake) = (tile.bake(), tile.exponent());
                format!(
                    r#"{ghosts}<div class="bake tile{arrival}" role="img" aria-label="{tile}, {name}" data-bake="{bake}" data-row="{row}" data-col="{col}" data-value="{tile}">{tile}</div>"#
                )
            });
            if markup != *shown || !arrival.is_empty() {
                cell.markup(&markup);
                *shown = markup;
            }
        }
    }
}

/// The classes that play in the tile on `square`, and the two halves that slide in if it merged.
fn arrival(turn: &Turn, square: Square, is_first: bool) -> (String, String) {
    let mut classes = String::from(if turn.new_tile.square == square { " new" } else { "" });
    let mut ghosts = String::new();
    for motion in turn.motions.iter().filter(|motion| motion.to == square) {
        let steps = motion.from.row.abs_diff(square.row) + motion.from.col.abs_diff(square.col);
        let slide = format!(" slid {} by{steps}", turn.direction);
        if motion.merges {
            let (tile, bake) = (motion.tile, motion.tile.exponent());
            let _ = write!(
                ghosts,
                r#"<div class="bake ghost{slide}" aria-hidden="true" data-bake="{bake}">{tile}</div>"#
            );
            classes = if is_first { " merged first" } else { " merged" }.into();
        } else if steps > 0 {
            classes = slide;
        }
    }
    (classes, ghosts)
}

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
