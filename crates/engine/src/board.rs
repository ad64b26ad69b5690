use std::fmt;

use crate::{
    Direction, Motion, Size, Square, Tile,
    line::{self, Line, SlidLine},
};

const CELL_BITS: usize = 5;
const CELL_MASK: u128 = (1 << CELL_BITS) - 1;

/// Tile exponents row by row, 0 for empty; a small board uses only the first entries.
pub(crate) type Cells = [u8; Size::Five.area()];

/// The tiles in play, stored in five bits a cell. A board holds at least one tile.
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
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    bits: u128,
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
    /// The board that a seeded game deals its first two tiles onto.
    pub(crate) const fn empty(size: Size) -> Self {
        Self { bits: 0, size }
    }

    pub(crate) fn from_cells(size: Size, cells: &Cells) -> Self {
        let cells = cells[..size.area()].iter().rev();
        Self { bits: cells.fold(0, |bits, &cell| bits << CELL_BITS | u128::from(cell)), size }
    }

    pub(crate) fn cells(&self) -> Cells {
        let mut cells = Cells::default();
        let mut bits = self.bits;
        for cell in &mut cells[..self.size.area()] {
            *cell = (bits & CELL_MASK) as u8;
            bits >>= CELL_BITS;
        }
        cells
    }

    /// Which of the three boards this is.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The tile on `square`; `None` if it is empty or off the board.
    pub fn get(&self, square: Square) -> Option<Tile> {
        let side = self.size.side();
        if square.row >= side || square.col >= side {
            return None;
        }
        Tile::from_exponent((self.bits >> self.shift(square) & CELL_MASK) as u8)
    }

    /// This board with `tile` on the empty `square`.
    pub(crate) fn with(&self, square: Square, tile: Tile) -> Self {
        debug_assert_eq!(self.get(square), None);
        Self { bits: self.bits | u128::from(tile.exponent()) << self.shift(square), ..*self }
    }

    fn shift(&self, square: Square) -> usize {
        (square.row * self.size.side() + square.col) * CELL_BITS
    }

    /// Every tile with its square, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (Square, Tile)> + use<> {
        let board = *self;
        board.size.squares().filter_map(move |square| Some((square, board.get(square)?)))
    }

    /// The squares without a tile, row by row.
    pub fn empty_squares(&self) -> impl Iterator<Item = Square> + use<> {
        let (size, cells) = (self.size, self.cells());
        (0..size.area()).filter(move |&index| cells[index] == 0).map(move |at| size.square(at))
    }

    /// The biggest tile.
    pub fn biggest(&self) -> Tile {
        Tile::known(self.cells().into_iter().fold(1, u8::max))
    }

    /// The values of all tiles, added up. A slide never changes this sum.
    pub fn sum(&self) -> u64 {
        self.tiles().map(|(_, tile)| u64::from(tile.value())).sum()
    }

    /// Slides the tiles; `None` if that changes nothing, and so is not a move.
    pub fn slide(&self, direction: Direction) -> Option<Slide> {
        let mut cells = Cells::default();
        let mut points = 0;
        self.slide_lines(direction, |indices, _, slid| {
            for (&index, exponent) in indices.iter().zip(slid.cells) {
                cells[index] = exponent;
            }
            points += slid.points;
        });
        let board = Self::from_cells(self.size, &cells);
        (board != *self).then_some(Slide { board, points })
    }

    /// Where each tile goes in a slide, including the tiles that do not move. The two tiles of a
    /// merge are adjacent in the list.
    pub fn motions(&self, direction: Direction) -> Vec<Motion> {
        let mut motions = Vec::new();
        self.slide_lines(direction, |indices, line, slid| {
            for (step, &index) in indices.iter().enumerate() {
                let Some(tile) = Tile::from_exponent(line[step]) else { continue };
                let destination = usize::from(slid.destinations[step]);
                motions.push(Motion {
                    tile,
                    from: self.size.square(index),
                    to: self.size.square(indices[destination]),
                    merges: slid.cells[destination] != line[step],
                });
            }
        });
        motions
    }

    /// Calls `visit` for each row or column with its cell indices, its cells before the slide, and
    /// its cells afterwards. All three start at the edge that the tiles move toward.
    fn slide_lines(&self, direction: Direction, mut visit: impl FnMut(&[usize], Line, SlidLine)) {
        let (side, cells) = (self.size.side(), self.cells());
        for lane in 0..side {
            let mut indices = [0; line::LONGEST];
            let mut line = Line::default();
            for step in 0..side {
                indices[step] = match direction {
                    Direction::Up => step * side + lane,
                    Direction::Right => lane * side + (side - 1 - step),
                    Direction::Down => (side - 1 - step) * side + lane,
                    Direction::Left => lane * side + step,
                };
                line[step] = cells[indices[step]];
            }
            visit(&indices[..side], line, line::slide(line));
        }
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

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
