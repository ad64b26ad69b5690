//! Boards for code that plays millions of moves: four bits a cell, slid by table.
//!
//! Write such code once against [`Grid`]. Run it on [`Narrow3`], [`Narrow4`] or [`Narrow5`] while
//! the tile sum stays under [`Grid::SUM_LIMIT`], and on the plain [`Board`] from then on. The
//! [big sizes](crate::Size::is_big) have only the plain board.

mod narrow;
mod rows;
mod word;

pub(crate) use narrow::Narrow;
pub(crate) use rows::{SlidRow, unpack_row};
pub(crate) use word::CELL_BITS;

use crate::{Board, Direction, Tile, line::Line};

/// The narrow 3x3 board.
pub(crate) type Narrow3 = Narrow<u64, 3>;
/// The narrow 4x4 board.
pub(crate) type Narrow4 = Narrow<u64, 4>;
/// The narrow 5x5 board.
pub(crate) type Narrow5 = Narrow<u128, 5>;

/// A way to hold a board, with just the operations that a fast game needs.
pub(crate) trait Grid: Copy + Eq {
    /// Slides are correct while the tiles add up to less than this. The limit is on the sum and not
    /// on the biggest tile, because four 16384s overflow four bits in two moves.
    const SUM_LIMIT: u64;

    /// Converts `board`, which must have this grid's size and a sum under [`Self::SUM_LIMIT`].
    fn pack(board: &Board) -> Self;

    fn unpack(self) -> Board;

    /// The tiles after a slide, and its points. A blocked direction gives `self` back.
    fn slid(self, direction: Direction) -> (Self, u64);

    /// The tiles after a slide; `None` if it is blocked.
    #[inline(always)]
    fn moved(self, direction: Direction) -> Option<Self> {
        Some(self.slid(direction).0).filter(|&slid| slid != self)
    }

    /// The exponents of one row, from the left.
    fn line(self, row: usize) -> Line;

    /// The number of empty squares.
    fn empties(self) -> u32;

    /// Puts `tile` on the empty square number `place`, counted from 0 row by row.
    fn with_tile(self, place: u32, tile: Tile) -> Self;
}

impl Grid for Board {
    const SUM_LIMIT: u64 = u64::MAX;

    fn pack(board: &Board) -> Self {
        *board
    }

    fn unpack(self) -> Board {
        self
    }

    fn slid(self, direction: Direction) -> (Self, u64) {
        self.slide(direction).map_or((self, 0), |slide| (slide.board, slide.points))
    }

    #[inline]
    fn line(self, row: usize) -> Line {
        let (side, mut line) = (self.size().side(), Line::default());
        line[..side].copy_from_slice(&self.cells()[row * side..][..side]);
        line
    }

    fn empties(self) -> u32 {
        self.cells().iter().map(|&cell| u32::from(cell == 0)).sum()
    }

    fn with_tile(self, place: u32, tile: Tile) -> Self {
        self.with(self.empty_squares().nth(place as usize).expect("an empty square"), tile)
    }
}
