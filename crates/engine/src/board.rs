use std::{
    fmt,
    hash::{Hash, Hasher},
    iter,
};

use crate::{BoardError, Direction, Motion, Size, Square, Tile, line};

const MAX_CELLS: usize = Size::LARGEST.area();
const MAX_SUM: u64 = (1 << 31) - 1;

/// The tiles in play. A board holds at least one tile.
///
/// ```
/// use mulberry_engine::{Board, Direction};
///
/// let board: Board = "8 8 16
///                     . . .
///                     2 2 2".parse()?;
/// let slide = board.slide(Direction::Left).unwrap();
/// assert_eq!(slide.board.to_string(), "16,16,0/0,0,0/4,2,0");
/// assert_eq!(slide.points, 20);
/// # Ok::<(), mulberry_engine::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    /// Tile exponents row by row. Empty squares, and the entries past the board's area, are 0.
    cells: [u8; MAX_CELLS],
    size: Size,
}

/// A board after its tiles have slid, before the new tile arrives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// The tiles where they came to rest.
    pub board: Board,
    /// The values of the merged tiles, added up.
    pub points: u64,
}

impl Board {
    /// The board with these squares, row by row from the top left. Their number gives its size.
    ///
    /// ```
    /// # use mulberry_engine::{Board, Tile};
    /// let board = Board::from_tiles([2, 0, 0, 0, 4, 0, 0, 0, 8].map(Tile::from_value))?;
    /// assert_eq!(board.to_string(), "2,0,0/0,4,0/0,0,8");
    /// # Ok::<(), mulberry_engine::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// Fails if the squares fill no board, are all empty, or add up to 2^31 or more.
    pub fn from_tiles(tiles: impl IntoIterator<Item = Option<Tile>>) -> Result<Self, BoardError> {
        let cells = Vec::from_iter(tiles.into_iter().map(|tile| tile.map_or(0, Tile::exponent)));
        let size = Size::from_area(cells.len()).ok_or(BoardError::Squares(cells.len()))?;
        let board = Self::from_cells(size, cells);
        match board.sum() {
            0 => Err(BoardError::Empty),
            1..=MAX_SUM => Ok(board),
            _ => Err(BoardError::TooHeavy),
        }
    }

    /// The board that a seeded game deals its first two tiles onto.
    pub(crate) const fn empty(size: Size) -> Self {
        Self { cells: [0; MAX_CELLS], size }
    }

    /// The board whose exponents, row by row, are the first of `cells`.
    #[inline]
    pub(crate) fn from_cells(size: Size, cells: impl IntoIterator<Item = u8>) -> Self {
        let mut board = Self::empty(size);
        iter::zip(&mut board.cells[..size.area()], cells).for_each(|(cell, new)| *cell = new);
        board
    }

    /// Tile exponents row by row, with 0 for an empty square.
    #[inline]
    pub(crate) fn cells(&self) -> &[u8] {
        &self.cells[..self.size.area()]
    }

    /// How many squares it has along an edge.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The tile on `square`; `None` if it is empty or off the board.
    #[inline]
    pub fn get(&self, square: Square) -> Option<Tile> {
        let side = self.size.side();
        if square.row >= side || square.col >= side {
            return None;
        }
        Tile::from_exponent(self.cells[square.row * side + square.col])
    }

    /// This board with `tile` on the empty `square`.
    pub(crate) fn with(mut self, square: Square, tile: Tile) -> Self {
        debug_assert_eq!(self.get(square), None);
        self.cells[square.row * self.size.side() + square.col] = tile.exponent();
        self
    }

    /// Every tile with its square, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (Square, Tile)> + use<> {
        let board = *self;
        board.size.squares().filter_map(move |square| Some((square, board.get(square)?)))
    }

    /// The squares without a tile, row by row.
    pub fn empty_squares(&self) -> impl Iterator<Item = Square> + use<> {
        let Self { cells, size } = *self;
        (0..size.area()).filter(move |&index| cells[index] == 0).map(move |at| size.square(at))
    }

    /// The biggest tile.
    pub fn biggest(&self) -> Tile {
        Tile::known(self.cells.into_iter().fold(1, u8::max))
    }

    /// The values of all tiles, added up. A slide never changes this sum.
    pub fn sum(&self) -> u64 {
        self.cells().iter().map(|&exponent| (1 << exponent) & !1).sum()
    }

    /// Slides the tiles; `None` if that changes nothing, and so is not a move.
    pub fn slide(&self, direction: Direction) -> Option<Slide> {
        let (mut board, mut points) = (Self::empty(self.size), 0);
        for lane in 0..self.size.side() {
            let indices = self.lane(direction, lane);
            let slid = line::slide(indices.clone().map(|index| self.cells[index]));
            indices.zip(slid.cells).for_each(|(index, exponent)| board.cells[index] = exponent);
            points += slid.points;
        }
        (board != *self).then_some(Slide { board, points })
    }

    /// Where each tile goes in a slide, including the tiles that do not move. The two tiles of a
    /// merge are adjacent in the list.
    pub fn motions(&self, direction: Direction) -> Vec<Motion> {
        let mut motions = Vec::new();
        for lane in 0..self.size.side() {
            let indices = Vec::from_iter(self.lane(direction, lane));
            let slid = line::slide(indices.iter().map(|&index| self.cells[index]));
            for (&index, destination) in iter::zip(&indices, slid.destinations.map(usize::from)) {
                let Some(tile) = Tile::from_exponent(self.cells[index]) else { continue };
                motions.push(Motion {
                    tile,
                    from: self.size.square(index),
                    to: self.size.square(indices[destination]),
                    merges: slid.cells[destination] != tile.exponent(),
                });
            }
        }
        motions
    }

    /// The cell indices of one row or column, starting at the edge that `direction` moves toward.
    #[inline]
    fn lane(&self, direction: Direction, lane: usize) -> impl Iterator<Item = usize> + Clone {
        let side = self.size.side();
        let (first, stride) = match direction {
            Direction::Up => (lane, side as isize),
            Direction::Right => (lane * side + side - 1, -1),
            Direction::Down => ((side - 1) * side + lane, -(side as isize)),
            Direction::Left => (lane * side, 1),
        };
        (0..side).map(move |step| first.wrapping_add_signed(step as isize * stride))
    }

    /// The directions that change the board, clockwise from up.
    pub fn legal_moves(&self) -> impl Iterator<Item = Direction> + use<> {
        let board = *self;
        Direction::ALL.into_iter().filter(move |&direction| board.slide(direction).is_some())
    }

    /// Whether the board is full and no two neighbours match.
    pub fn is_stuck(&self) -> bool {
        self.legal_moves().next().is_none()
    }
}

/// Hashes only the cells that are in use.
impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write(self.cells());
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
