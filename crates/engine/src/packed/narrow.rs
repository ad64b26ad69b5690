use std::hint::select_unpredictable;

use super::{
    Grid,
    rows::{SlidRow, unpack_row},
    word::{CELL_BITS, Word},
};
use crate::{Board, Direction, Size, Tile, line::Line};

/// A board of `SIDE` by `SIDE` four-bit cells, row by row from the lowest bits of a `W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Narrow<W, const SIDE: usize>(pub(crate) W);

impl<W: Word, const SIDE: usize> Narrow<W, SIDE> {
    const SIZE: Size = Size::ALL[SIDE - 3];
    const ROW_BITS: usize = SIDE * CELL_BITS;

    /// How many different rows there are.
    pub(crate) const ROWS: usize = 1 << Self::ROW_BITS;

    /// A word with the lowest bit of every cell set.
    const SQUARES: u128 = ((1 << (SIDE * Self::ROW_BITS)) - 1) / 0xF;

    /// For each distance, a mask of the cells that lie that far to the right of the main diagonal.
    const DIAGONALS: [u128; SIDE] = {
        let mut masks = [0; SIDE];
        let mut index = 0;
        while index < SIDE * SIDE {
            if let Some(distance) = (index % SIDE).checked_sub(index / SIDE) {
                masks[distance] |= 0xF << (index * CELL_BITS);
            }
            index += 1;
        }
        masks
    };

    /// The cells of one row, the leftmost in the lowest bits.
    #[inline]
    pub(crate) fn row(self, index: usize) -> u32 {
        (self.0 >> (index * Self::ROW_BITS)).into() as u32 & ((1 << Self::ROW_BITS) - 1)
    }

    /// This board with `tile` on an empty square.
    #[inline]
    pub(crate) fn with(self, row: usize, col: usize, tile: Tile) -> Self {
        Self(self.0 | W::from(tile.exponent().into()) << ((row * SIDE + col) * CELL_BITS))
    }

    /// Whether `tile` is on the board.
    #[inline]
    pub(crate) fn holds(self, tile: Tile) -> bool {
        let everywhere = W::truncate(Self::SQUARES * u128::from(tile.exponent()));
        Self(self.0 ^ everywhere).empty_marks() != W::from(0)
    }

    /// The row and column of each empty square, row by row.
    #[inline]
    pub(crate) fn empty_squares(self) -> impl Iterator<Item = (usize, usize)> {
        let mut marks = self.empty_marks();
        std::iter::from_fn(move || marks.take_mark()).map(|cell| (cell / SIDE, cell % SIDE))
    }

    /// Turns columns into rows.
    #[inline]
    pub(crate) fn transposed(self) -> Self {
        if SIDE == 4 {
            // Transposing each quarter and then swapping two quarters takes two steps, not three.
            return self.swapped(0x0000_F0F0_0000_F0F0, 12).swapped(0x0000_0000_FF00_FF00, 24);
        }
        (1..SIDE).fold(self, |board, distance| {
            board.swapped(Self::DIAGONALS[distance], distance * (Self::ROW_BITS - CELL_BITS))
        })
    }

    /// Exchanges the bits of `mask` with those `shift` places above them.
    #[inline]
    pub(crate) fn swapped(self, mask: u128, shift: usize) -> Self {
        let difference = (self.0 ^ self.0 >> shift) & W::truncate(mask);
        Self(self.0 ^ difference ^ difference << shift)
    }

    #[inline]
    fn empty_marks(self) -> W {
        self.0.zero_cells() & W::truncate(Self::SQUARES)
    }
}

impl<W: Word, const SIDE: usize> Grid for Narrow<W, SIDE> {
    const SUM_LIMIT: u64 = 1 << 16;

    fn pack(board: &Board) -> Self {
        debug_assert!(board.size() == Self::SIZE && board.sum() < Self::SUM_LIMIT);
        let cells = board.cells().iter().copied();
        Self(cells.rfold(W::from(0), |bits, cell| bits << CELL_BITS | W::from(cell.into())))
    }

    fn unpack(self) -> Board {
        let bits: u128 = self.0.into();
        let cells = (0..SIDE * SIDE).map(|index| (bits >> (index * CELL_BITS)) as u8 & 0xF);
        Board::from_cells(Self::SIZE, cells)
    }

    /// With a constant `direction`, the compiler keeps only the work for that direction. With an
    /// unpredictable `direction`, the code has no branch to mispredict.
    #[inline(always)]
    fn slid(self, direction: Direction) -> (Self, u64) {
        let vertical = direction.is_vertical();
        let to_right = matches!(direction, Direction::Right | Direction::Down);
        let oriented = |board: Self| select_unpredictable(vertical, board.transposed(), board);

        let lines = oriented(self);
        let (mut bits, mut points) = (W::from(0), 0);
        for index in 0..SIDE {
            let row = SlidRow::<SIDE>::of(lines.row(index));
            bits = bits | W::from(row.toward(to_right)) << (index * Self::ROW_BITS);
            points += row.points();
        }
        (oriented(Self(bits)), points)
    }

    #[inline]
    fn line(self, row: usize) -> Line {
        unpack_row(self.row(row))
    }

    #[inline]
    fn empties(self) -> u32 {
        self.empty_marks().count_marks()
    }

    #[inline]
    fn with_tile(self, place: u32, tile: Tile) -> Self {
        debug_assert!(place < self.empties());
        Self(self.0 | self.empty_marks().at_nth_mark(place, tile.exponent()))
    }
}

#[cfg(test)]
mod tests {
    use rand_pcg::Pcg32;

    use super::*;
    use crate::dealer::random_below;

    fn check_against_the_plain_board<W: Word, const SIDE: usize>() {
        let size = Narrow::<W, SIDE>::SIZE;
        let mut stream = Pcg32::new(1, 1);
        for round in 0..3000 {
            // The boards range from empty to full, and from many merges to few.
            let (fill, kinds) = (round % 11, 1 + round % 15);
            let cells = std::iter::repeat_with(|| {
                u8::from(random_below(&mut stream, 10) < fill)
                    * (1 + random_below(&mut stream, kinds) as u8)
            });
            let board = Board::from_cells(size, cells);
            if board.sum() >= Narrow::<W, SIDE>::SUM_LIMIT {
                continue;
            }
            let narrow = Narrow::<W, SIDE>::pack(&board);
            assert_eq!((narrow.unpack(), narrow.empties()), (board, board.empties()));
            assert!((0..SIDE).all(|row| narrow.line(row) == board.line(row)));
            for direction in Direction::ALL {
                let (slid, points) = narrow.slid(direction);
                assert_eq!((slid.unpack(), points), board.slid(direction));
            }
            for place in 0..board.empties() {
                let dealt = narrow.with_tile(place, Tile::FOUR);
                assert_eq!(dealt.unpack(), board.with_tile(place, Tile::FOUR));
            }
        }
    }

    #[test]
    fn every_operation_agrees_with_the_plain_board() {
        check_against_the_plain_board::<u64, 3>();
        check_against_the_plain_board::<u64, 4>();
        check_against_the_plain_board::<u128, 5>();
    }
}
