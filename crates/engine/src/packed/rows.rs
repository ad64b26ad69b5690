//! The row tables: what a slide does to each row of four-bit cells.
//!
//! Each entry is computed the first time that it is read. Games use only a small share of the
//! million 5x5 rows, so building the whole table at the start would waste time.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::word::CELL_BITS;
use crate::{
    Size,
    line::{self, Line},
};

const FIELD_BITS: usize = Size::Five.side() * CELL_BITS;
const FIELD_MASK: u64 = (1 << FIELD_BITS) - 1;
/// This bit is set in every computed entry, so that the entry for the empty row is not 0.
const FILLED: u64 = 1 << 63;

static ROWS_OF_3: [AtomicU64; 1 << 12] = [const { AtomicU64::new(0) }; 1 << 12];
static ROWS_OF_4: [AtomicU64; 1 << 16] = [const { AtomicU64::new(0) }; 1 << 16];
static ROWS_OF_5: [AtomicU64; 1 << 20] = [const { AtomicU64::new(0) }; 1 << 20];

/// One row slid both ways, and the points, which are the same either way.
#[derive(Clone, Copy)]
pub(crate) struct SlidRow<const SIDE: usize>(u64);

impl<const SIDE: usize> SlidRow<SIDE> {
    /// Slides a row of `SIDE` cells, the leftmost in the lowest bits.
    #[inline]
    pub(crate) fn of(row: u32) -> Self {
        let entry = match SIDE {
            3 => &ROWS_OF_3[row as usize],
            4 => &ROWS_OF_4[row as usize],
            _ => &ROWS_OF_5[row as usize],
        };
        match entry.load(Relaxed) {
            0 => Self::fill(entry, row),
            bits => Self(bits),
        }
    }

    /// Computes and stores an entry. A race is harmless, because every thread stores the same bits.
    #[cold]
    fn fill(entry: &AtomicU64, row: u32) -> Self {
        let mirrored = |mut line: Line| {
            line[..SIDE].reverse();
            line
        };
        let left = line::slide(unpack_row(row));
        let right = mirrored(line::slide(mirrored(unpack_row(row))).cells);
        let bits = FILLED
            | left.points << (2 * FIELD_BITS)
            | pack_row(right) << FIELD_BITS
            | pack_row(left.cells);
        entry.store(bits, Relaxed);
        Self(bits)
    }

    /// The row slid left, or with `to_right` the other way.
    #[inline]
    pub(crate) fn toward(self, to_right: bool) -> u32 {
        (self.0 >> (usize::from(to_right) * FIELD_BITS)) as u32 & ((1 << (SIDE * CELL_BITS)) - 1)
    }

    #[inline]
    pub(crate) fn points(self) -> u64 {
        self.0 >> (2 * FIELD_BITS) & FIELD_MASK
    }
}

#[inline]
pub(crate) fn unpack_row(row: u32) -> Line {
    std::array::from_fn(|index| (row >> (index * CELL_BITS) & 0xF) as u8)
}

fn pack_row(line: Line) -> u64 {
    line.into_iter().rfold(0, |row, cell| row << CELL_BITS | u64::from(cell & 0xF))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The rule as a player would state it, on tile values.
    fn plain_slide(values: impl Iterator<Item = u64>, side: usize) -> (Vec<u64>, u64) {
        let mut tiles = values.filter(|&value| value != 0).peekable();
        let (mut slid, mut points) = (Vec::new(), 0);
        while let Some(value) = tiles.next() {
            let partner = tiles.next_if_eq(&value).unwrap_or(0);
            slid.push(value + partner);
            points += 2 * partner;
        }
        slid.resize(side, 0);
        (slid, points)
    }

    fn check_every_row<const SIDE: usize>() {
        let values = |row: u32| {
            (0..SIDE).map(move |at| row >> (4 * at) & 15).map(|exponent| (1 << exponent) & !1)
        };
        for row in (0..1 << (4 * SIDE)).filter(|&row| values(row).sum::<u64>() < 1 << 16) {
            let (left, points) = plain_slide(values(row), SIDE);
            let (right, right_points) = plain_slide(values(row).rev(), SIDE);
            // The first read fills the entry and the second finds it.
            for slid in [SlidRow::<SIDE>::of(row), SlidRow::<SIDE>::of(row)] {
                assert!(left.iter().copied().eq(values(slid.toward(false))), "{row:05x}");
                assert!(right.iter().copied().eq(values(slid.toward(true)).rev()), "{row:05x}");
                assert_eq!((slid.points(), slid.points()), (points, right_points), "{row:05x}");
            }
        }
    }

    #[test]
    fn every_entry_under_the_sum_limit_follows_the_plain_rule() {
        check_every_row::<3>();
        check_every_row::<4>();
        check_every_row::<5>();
    }
}
