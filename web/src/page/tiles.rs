//! Paints the game's board.
//!
//! A tile keeps its element for as long as it lives. A move gives each its final square at once
//! and CSS glides it there, so the DOM is always up to date and only new tiles cost any drawing.
//! Screen readers get a table of the squares instead.

use mulberry_app::Words;
use mulberry_engine::{Board, Square, Tile, Turn};

use crate::dom::Node;

pub(crate) struct TilePainter {
    board: Node,
    /// The element that holds the tiles, above the squares.
    layer: Node,
    words: Words,
    shown: Option<Board>,
    /// The elements that name each square's contents, row by row.
    labels: Vec<Node>,
    tiles: Vec<(Square, Node)>,
    /// The halves of the last move's merges, which fade as they arrive.
    ghosts: Vec<Node>,
}

impl TilePainter {
    pub(crate) fn new(board: Node, words: Words) -> Self {
        let layer = Node::create("div");
        layer.set("id", "tiles").set("aria-hidden", "true");
        let (labels, tiles, ghosts) = (Vec::new(), Vec::new(), Vec::new());
        Self { board, layer, words, shown: None, labels, tiles, ghosts }
    }

    pub(crate) fn paint(&mut self, board: Board, turn: Option<&Turn>, first_bake: Option<Tile>) {
        let before = self.shown.replace(board);
        if before == Some(board) {
            return;
        }
        let before = before.filter(|before| before.size() == board.size());
        if before.is_none() {
            self.lay_squares(board.size().side());
        }
        for (square, label) in board.size().squares().zip(&self.labels) {
            let tile = board.get(square);
            if before.is_none_or(|before| before.get(square) != tile) {
                label.set("aria-label", &self.words.square(tile));
            }
        }
        self.ghosts.drain(..).for_each(|ghost| ghost.0.remove());
        // After another tab's move, a turn may start from a board that was never shown here.
        match turn.filter(|turn| before.is_some_and(|before| starts_from(turn, before))) {
            Some(turn) => self.play(turn, first_bake),
            None => {
                self.tiles.drain(..).for_each(|(_, node)| node.0.remove());
                board.tiles().for_each(|(square, tile)| self.add(square, tile, "bake tile"));
            }
        }
    }

    fn lay_squares(&mut self, side: usize) {
        let cells = r#"<div role="cell"><i role="img"></i></div>"#.repeat(side);
        let rows = format!(r#"<div role="row">{cells}</div>"#).repeat(side);
        self.labels = self.board.set_number("data-side", side as u64).markup(&rows).all("i");
        let _ = self.board.0.append_child(&self.layer.0);
    }

    fn play(&mut self, turn: &Turn, first_bake: Option<Tile>) {
        for (square, node) in std::mem::take(&mut self.tiles) {
            let Some(motion) = turn.motions.iter().find(|motion| motion.from == square) else {
                continue;
            };
            if motion.to != square {
                place(&node, motion.to);
            }
            if motion.merges {
                node.set("class", "bake ghost").set_or_remove("data-value", None);
                self.ghosts.push(node);
            } else {
                // This also ends the animation of a tile that has only just arrived.
                node.set("class", "bake tile");
                self.tiles.push((motion.to, node));
            }
        }
        for (square, tile) in turn.merges() {
            let is_first = Some(tile) == first_bake;
            self.add(
                square,
                tile,
                if is_first { "bake tile merged first" } else { "bake tile merged" },
            );
        }
        self.add(turn.new_tile.square, turn.new_tile.tile, "bake tile new");
    }

    fn add(&mut self, square: Square, tile: Tile, class: &str) {
        let node = Node::create("div");
        let value = tile.to_string();
        node.set("class", class)
            .set("data-value", &value)
            .set_number("data-bake", tile.exponent().into())
            .text(&value);
        place(&node, square);
        let _ = self.layer.0.append_child(&node.0);
        self.tiles.push((square, node));
    }
}

fn starts_from(turn: &Turn, board: Board) -> bool {
    let is_there = turn.motions.iter().all(|motion| board.get(motion.from) == Some(motion.tile));
    is_there && turn.motions.len() == board.tiles().count()
}

fn place(node: &Node, square: Square) {
    node.set_number("data-row", square.row as u64).set_number("data-col", square.col as u64);
}
