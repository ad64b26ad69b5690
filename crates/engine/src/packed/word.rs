//! Integers read as a string of four-bit cells.

use std::{
    num::NonZero,
    ops::{BitAnd, BitOr, BitXor, Shl, Shr},
};

pub(crate) const CELL_BITS: usize = 4;

/// The lowest bit of every cell.
const ONES: u64 = 0x1111_1111_1111_1111;

/// An integer that holds the cells of a narrow board.
///
/// A set of cells is represented as a bit mask. Each cell in the set has its lowest bit set, and
/// such a bit is called a *mark*.
pub(crate) trait Word:
    Copy
    + Eq
    + From<u32>
    + Into<u128>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    /// As many of the low bits as fit.
    fn truncate(bits: u128) -> Self;

    /// Marks the cells that hold 0.
    fn zero_cells(self) -> Self;

    fn count_marks(self) -> u32;

    /// Removes the lowest mark, and gives the number of its cell.
    #[inline]
    fn take_mark(&mut self) -> Option<usize> {
        let marks = NonZero::<u128>::new((*self).into())?;
        *self = Self::truncate(marks.get() & (marks.get() - 1));
        Some(marks.trailing_zeros() as usize / CELL_BITS)
    }

    /// A word that is 0 except for `value` in the `n`th marked cell, counted from 0 at the low end.
    fn at_nth_mark(self, n: u32, value: u8) -> Self;
}

impl Word for u64 {
    #[inline]
    fn truncate(bits: u128) -> Self {
        bits as Self
    }

    #[inline]
    fn zero_cells(self) -> Self {
        let pairs = self | self >> 2;
        !(pairs | pairs >> 1) & ONES
    }

    #[inline]
    fn count_marks(self) -> u32 {
        ((marks_below(self) >> 60) + (self >> 60)) as u32
    }

    #[inline]
    fn at_nth_mark(self, n: u32, value: u8) -> Self {
        let nth = (marks_below(self) ^ (ONES * Self::from(n))).zero_cells() & self;
        nth * Self::from(value)
    }
}

/// A word that holds, in each cell, the number of marks in the cells below. A count is at most 15,
/// so it never carries into the next cell.
#[inline]
fn marks_below(marks: u64) -> u64 {
    marks.wrapping_mul(ONES << CELL_BITS)
}

impl Word for u128 {
    #[inline]
    fn truncate(bits: u128) -> Self {
        bits
    }

    #[inline]
    fn zero_cells(self) -> Self {
        let (low, high) = halves(self);
        Self::from(high.zero_cells()) << 64 | Self::from(low.zero_cells())
    }

    #[inline]
    fn count_marks(self) -> u32 {
        let (low, high) = halves(self);
        low.count_marks() + high.count_marks()
    }

    #[inline]
    fn at_nth_mark(self, n: u32, value: u8) -> Self {
        let (low, high) = halves(self);
        let in_low = low.count_marks();
        // Tiles land at random, so a branch here would often be mispredicted.
        let (half, n, shift) = std::hint::select_unpredictable(
            n < in_low,
            (low, n, 0),
            (high, n.wrapping_sub(in_low), 64),
        );
        Self::from(half.at_nth_mark(n, value)) << shift
    }
}

#[inline]
fn halves(word: u128) -> (u64, u64) {
    (word as u64, (word >> 64) as u64)
}
