//! A board that the player is setting up.

use mulberry_engine::{Board, BoardError, Size, Square, Tile};

/// A change in the board editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Select this square.
    Select(Square),
    /// Put this tile, or none, on the selected square.
    Place(Option<Tile>),
    /// Change the board's size. Tiles that no longer fit come back if it grows again.
    Resize(Size),
    /// Take every tile off.
    Clear,
}

/// The board in the editor. Unlike a [`Board`], it may be empty.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Draft {
    /// The size of the board.
    pub size: Size,
    /// The square that the next tile goes on.
    pub selected: Square,
    tiles: [[Option<Tile>; SIDE]; SIDE],
}

const SIDE: usize = Size::Five.side();
const FIRST: Square = Square { row: 0, col: 0 };

impl Draft {
    pub(crate) fn of(board: &Board) -> Self {
        let tiles =
            std::array::from_fn(|row| std::array::from_fn(|col| board.get(Square { row, col })));
        Self { size: board.size(), selected: FIRST, tiles }
    }

    /// The tile on `square`.
    pub fn get(&self, square: Square) -> Option<Tile> {
        *self.tiles.get(square.row)?.get(square.col)?
    }

    pub(crate) fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Select(square) => self.selected = square,
            Edit::Place(tile) => self.tiles[self.selected.row][self.selected.col] = tile,
            Edit::Resize(size) => self.size = size,
            Edit::Clear => self.tiles = Default::default(),
        }
        if self.selected.row.max(self.selected.col) >= self.size.side() {
            self.selected = FIRST;
        }
    }

    /// Converts the draft to a board by parsing its text, so that it gets the same checks as a
    /// board in a link.
    pub(crate) fn board(&self) -> Result<Board, BoardError> {
        let cells = self.size.squares().map(|square| self.get(square).map_or(0, Tile::value));
        Vec::from_iter(cells.map(|value| value.to_string())).join(",").parse()
    }
}
