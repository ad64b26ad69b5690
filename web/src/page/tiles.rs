//! Paints the game's board.
//!
//! Each tile is an outer box that moves, around an inner element that is styled and drawn once. A
//! tile that leaves the board is kept as a spare for the next tile of the same value, so most moves
//! draw nothing new. A move gives each tile its final square at once, and a CSS transition glides
//! it there. Screen readers get a table of the squares instead.

use mulberry_app::{Animation, Words};
use mulberry_engine::{Board, Size, Square, Tile};

use crate::{board::paint_tile, dom::Node};

/// Once there are this many spares and none has the right value, the oldest is redrawn and reused.
const MAX_SPARES: usize = 12;

/// What a move did to one tile's box.
pub(crate) enum Change {
    /// The tile is one half of a merge.
    Merged,
    /// A merge made the tile. `is_first` says that the player has never made this bake before.
    Made {
        square: Square,
        is_first: bool,
    },
    Dealt,
}

struct TileElement {
    outer: Node,
    inner: Node,
    /// The tile that `inner` shows, once it has been drawn.
    tile: Option<Tile>,
}

pub(crate) struct TilePainter {
    board: Node,
    /// The element that holds the tiles, above the squares.
    layer: Node,
    words: Words,
    shown: Option<Board>,
    size: Size,
    /// The elements that name each square's contents, row by row.
    labels: Vec<Node>,
    on_board: Vec<(Square, TileElement)>,
    /// The hidden elements that can be reused, oldest first.
    spares: Vec<TileElement>,
}

impl TilePainter {
    pub(crate) fn new(board: Node, words: Words) -> Self {
        let layer = Node::create("div");
        layer.set("id", "tiles").set("aria-hidden", "true");
        let (labels, on_board, spares) = (Vec::new(), Vec::new(), Vec::new());
        Self { board, layer, words, shown: None, size: Size::Four, labels, on_board, spares }
    }

    /// Paints `board`, and returns the tiles that came or went. Returns `None` if the board is
    /// already shown, and an empty list if the change cannot be shown as a move.
    pub(crate) fn paint(
        &mut self,
        board: Board,
        animation: Option<&Animation>,
        first_bake: Option<Tile>,
    ) -> Option<Vec<(Node, Change)>> {
        let before = self.shown.replace(board);
        if before == Some(board) {
            return None;
        }
        let before = before.filter(|before| before.size() == board.size());
        if before.is_none() {
            self.build_grid(board.size());
        }
        for (square, label) in board.size().squares().zip(&self.labels) {
            let tile = board.get(square);
            if before.is_none_or(|before| before.get(square) != tile) {
                label.set("aria-label", &self.words.square(tile));
            }
        }
        // After another tab's move, a move may start from a board that was never shown here.
        if let Some(animation) =
            animation.filter(|animation| before.is_some_and(|it| starts_from(animation, it)))
        {
            return Some(self.play(animation, first_bake));
        }
        self.spares.extend(self.on_board.drain(..).map(|(_, element)| element.hide()));
        board.tiles().for_each(|(square, tile)| drop(self.add(square, tile)));
        Some(Vec::new())
    }

    /// The old tiles are dropped, because a number is written for one size of board.
    fn build_grid(&mut self, size: Size) {
        let old = self.on_board.drain(..).map(|(_, element)| element).chain(self.spares.drain(..));
        old.for_each(|element| element.outer.0.remove());
        self.size = size;
        let side = size.side();
        let cells = r#"<div role="cell"><i role="img"></i></div>"#.repeat(side);
        let rows = format!(r#"<div role="row">{cells}</div>"#).repeat(side);
        self.labels = self.board.set_number("data-side", side as u64).markup(&rows).all("i");
        let _ = self.board.0.append_child(&self.layer.0);
    }

    fn play(&mut self, animation: &Animation, first_bake: Option<Tile>) -> Vec<(Node, Change)> {
        let (mut changes, mut merged) = (Vec::new(), Vec::new());
        for (square, element) in std::mem::take(&mut self.on_board) {
            let Some(motion) = animation.motions.iter().find(|motion| motion.from == square) else {
                continue;
            };
            if motion.to != square {
                element.outer.class("glides", true);
                element.place(motion.to);
            }
            if motion.merges {
                changes.push((element.outer.clone(), Change::Merged));
                merged.push(element.hide());
            } else {
                self.on_board.push((motion.to, element));
            }
        }
        for (square, tile) in animation.merges() {
            let change = Change::Made { square, is_first: Some(tile) == first_bake };
            changes.push((self.add(square, tile), change));
        }
        changes
            .extend(animation.new_tile.map(|new| (self.add(new.square, new.tile), Change::Dealt)));
        // The merged tiles are still gliding, so they must not be reused by this move. They become
        // spares only now.
        self.spares.append(&mut merged);
        changes
    }

    /// Puts `tile` on `square`, and returns its box.
    fn add(&mut self, square: Square, tile: Tile) -> Node {
        let alike = self.spares.iter().position(|spare| spare.tile == Some(tile));
        let mut element = match alike.or((self.spares.len() >= MAX_SPARES).then_some(0)) {
            Some(index) => self.spares.remove(index),
            None => TileElement::new(&self.layer),
        };
        element.show(tile, self.size);
        element.place(square);
        let node = element.outer.clone();
        self.on_board.push((square, element));
        node
    }
}

impl TileElement {
    fn new(layer: &Node) -> Self {
        let outer = layer.append("div");
        Self { inner: outer.append("div"), outer, tile: None }
    }

    fn show(&mut self, tile: Tile, size: Size) {
        self.outer.class("spare", false).class("glides", false);
        self.inner.class("tile", true);
        if self.tile.replace(tile) != Some(tile) {
            paint_tile(self.inner.set_number("data-value", tile.value().into()), tile, size);
        }
    }

    fn place(&self, square: Square) {
        place(&self.outer, square);
        self.inner
            .set_number("data-row", square.row as u64)
            .set_number("data-col", square.col as u64);
    }

    fn hide(self) -> Self {
        self.outer.class("spare", true);
        self.inner.class("tile", false);
        self
    }
}

fn starts_from(animation: &Animation, board: Board) -> bool {
    let is_there =
        animation.motions.iter().all(|motion| board.get(motion.from) == Some(motion.tile));
    is_there && animation.motions.len() == board.tiles().count()
}

/// Moves a box of the tiles' layer, which is as wide as one square and its gap, to `square`.
pub(crate) fn place(node: &Node, square: Square) {
    node.style("translate", &format!("{}00% {}00%", square.col, square.row));
}
