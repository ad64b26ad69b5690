//! Which squares an order's tiles stand on.
//!
//! The patterns of squares are shared out among 367 days in turn, and a pattern counts as the same
//! when it is turned or mirrored. So no tray can repeat within a year.

use std::ops::RangeInclusive;

use crate::Square;

const CYCLE_DAYS: usize = 367;

/// The ways to turn and mirror a square.
pub(super) const ORIENTATIONS: u32 = 8;

/// A set of squares on 4x4, one bit for each, row by row from the lowest bit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pattern(u16);

impl Pattern {
    /// The patterns with a number of squares in `tiles` that belong to the day with this number.
    pub(super) fn of_day(number: u32, tiles: &RangeInclusive<u32>) -> Vec<Self> {
        let sized = (0..=u16::MAX).filter(|bits| tiles.contains(&bits.count_ones())).map(Self);
        let distinct = sized.filter(|it| (1..ORIENTATIONS).all(|way| *it <= it.oriented(way)));
        distinct.skip(number as usize % CYCLE_DAYS).step_by(CYCLE_DAYS).collect()
    }

    /// The three bits of `way` say whether to swap left and right, top and bottom, and rows and
    /// columns.
    pub(super) fn oriented(self, way: u32) -> Self {
        let mut pattern = self;
        if way & 1 != 0 {
            pattern = pattern.swapped(0x5555, 1).swapped(0x3333, 2);
        }
        if way & 2 != 0 {
            pattern = pattern.swapped(0x0F0F, 4).swapped(0x00FF, 8);
        }
        if way & 4 != 0 {
            pattern = pattern.swapped(0x0A0A, 3).swapped(0x00CC, 6);
        }
        pattern
    }

    /// Exchanges the bits of `mask` with those `shift` places above them.
    fn swapped(self, mask: u16, shift: u32) -> Self {
        let difference = (self.0 ^ self.0 >> shift) & mask;
        Self(self.0 ^ difference ^ difference << shift)
    }

    pub(super) fn squares(self) -> impl Iterator<Item = Square> {
        let indices = (0..16).filter(move |index| self.0 >> index & 1 == 1);
        indices.map(|index| Square { row: index / 4, col: index % 4 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_day_of_a_year_has_patterns_of_its_own_in_every_orientation() {
        let mut owners = vec![None; 1 << 16];
        for day in 1..=CYCLE_DAYS as u32 {
            let patterns = Pattern::of_day(day, &(6..=7));
            assert!(!patterns.is_empty());
            for pattern in patterns {
                let mut squares = Vec::from_iter(pattern.squares().map(|it| (it.row, it.col)));
                for way in 0..ORIENTATIONS {
                    let step = |(row, col)| if way == 4 { (row, 3 - col) } else { (col, 3 - row) };
                    squares = squares.into_iter().map(step).collect();
                    let bits: usize = squares.iter().map(|(row, col)| 1 << (4 * row + col)).sum();
                    assert!(owners[bits].replace(day).is_none_or(|owner| owner == day));
                }
            }
        }
    }
}
