//! A board that the player is setting up.

use mulberry_engine::{Board, BoardError, Direction, Size, Square, Tile};

/// A change in the board editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Select this square.
    Select(Square),
    /// Select the next square in this direction, unless the board ends there.
    Step(Direction),
    /// Add this digit to the number that is being typed on the selected square.
    Type(u8),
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
    /// The digits that have just been typed.
    typed: String,
}

const SIDE: usize = Size::LARGEST.side();
const FIRST: Square = Square { row: 0, col: 0 };

impl Draft {
    pub(crate) fn of(board: &Board) -> Self {
        let tiles =
            std::array::from_fn(|row| std::array::from_fn(|col| board.get(Square { row, col })));
        Self { size: board.size(), selected: FIRST, tiles, typed: String::new() }
    }

    /// The tile on `square`.
    pub fn get(&self, square: Square) -> Option<Tile> {
        *self.tiles.get(square.row)?.get(square.col)?
    }

    pub(crate) fn apply(&mut self, edit: Edit) {
        let typed = std::mem::take(&mut self.typed);
        match edit {
            Edit::Select(square) => self.selected = square,
            Edit::Step(direction) => self.step(direction),
            Edit::Type(digit) => self.type_digit(&typed, digit),
            Edit::Place(tile) => self.tiles[self.selected.row][self.selected.col] = tile,
            Edit::Resize(size) => self.size = size,
            Edit::Clear => self.tiles = Default::default(),
        }
        if self.selected.row.max(self.selected.col) >= self.size.side() {
            self.selected = FIRST;
        }
    }

    fn step(&mut self, direction: Direction) {
        let (Square { row, col }, last) = (&mut self.selected, self.size.side() - 1);
        match direction {
            Direction::Up => *row = row.saturating_sub(1),
            Direction::Right => *col = last.min(*col + 1),
            Direction::Down => *row = last.min(*row + 1),
            Direction::Left => *col = col.saturating_sub(1),
        }
    }

    /// Places the smallest tile whose number begins with the digits, so `1`, `2` gives 128. A digit
    /// that continues no number begins a new one, and one that begins none empties the square.
    fn type_digit(&mut self, typed: &str, digit: u8) {
        let found = [format!("{typed}{digit}"), digit.to_string()].into_iter().find_map(|digits| {
            Some((Tile::all().find(|tile| tile.to_string().starts_with(&digits))?, digits))
        });
        let (tile, digits) = found.unzip();
        self.tiles[self.selected.row][self.selected.col] = tile;
        self.typed = digits.unwrap_or_default();
    }

    pub(crate) fn board(&self) -> Result<Board, BoardError> {
        Board::from_tiles(self.size.squares().map(|square| self.get(square)))
    }
}
