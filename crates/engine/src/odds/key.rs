//! A canonical 32-bit key for a 3x3 board, shared by all its rotations and reflections.

use crate::packed::{CELL_BITS, Narrow, Narrow3};

/// The first eight cells of a board. The solver groups boards by their tile sum, which determines
/// the ninth cell.
pub(super) type Key = u32;

const FIRST_ROW: u64 = 0x000_000_FFF;
const FIRST_COLUMN: u64 = 0x00F_00F_00F;

/// The key of `grid`, which is the same for its seven other rotations and reflections.
#[inline]
pub(super) fn of(grid: Narrow3) -> Key {
    let least_mirrored = |grid: Narrow3| {
        let flipped = grid.swapped(FIRST_ROW.into(), 6 * CELL_BITS);
        let mirrored = |grid: Narrow3| grid.swapped(FIRST_COLUMN.into(), 2 * CELL_BITS).0;
        grid.0.min(mirrored(grid)).min(flipped.0.min(mirrored(flipped)))
    };
    least_mirrored(grid).min(least_mirrored(grid.transposed())) as Key
}

/// A board that has `key`, and whose tiles add up to `sum`.
#[inline]
pub(super) fn grid(key: Key, sum: u32) -> Narrow3 {
    let value = |cell: usize| 1 << (key >> (cell * CELL_BITS) & 0xF) & !1;
    let last = sum - (0..8).map(value).sum::<u32>();
    Narrow(u64::from(last.checked_ilog2().unwrap_or(0)) << Key::BITS | u64::from(key))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, packed::Grid};

    fn packed(text: &str) -> Narrow3 {
        Narrow3::pack(&text.parse::<Board>().unwrap())
    }

    #[test]
    fn symmetric_boards_share_a_key_that_leads_back_to_one_of_them() {
        let symmetries = [
            "2,4,8/0,16,0/32,0,256",
            "8,4,2/0,16,0/256,0,32",
            "32,0,256/0,16,0/2,4,8",
            "256,0,32/0,16,0/8,4,2",
            "2,0,32/4,16,0/8,0,256",
            "32,0,2/0,16,4/256,0,8",
            "8,0,256/4,16,0/2,0,32",
            "256,0,8/0,16,4/32,0,2",
        ]
        .map(packed);
        let key = of(symmetries[0]);
        assert_eq!(symmetries.map(of), [key; 8]);
        assert!(symmetries.contains(&grid(key, 318)));
        assert_ne!(of(packed("2,8,4/0,16,0/32,0,256")), key);
    }
}
