//! The transposition table: many orders of tiles and moves lead to the same board.

use std::hint::select_unpredictable;

/// A store for the values found during one search.
pub(super) trait Cache {
    /// The value stored for `key`, if it was searched to at least `depth`; otherwise 0, which is
    /// never stored. The result is not an `Option`, because that compiles to a branch, which makes
    /// each lookup wait for the previous one.
    fn probe(&self, key: u64, depth: u8) -> u32;

    fn store(&mut self, key: u64, depth: u8, value: u32);
}

/// The unit type is a cache that stores nothing.
impl Cache for () {
    fn probe(&self, _: u64, _: u8) -> u32 {
        0
    }

    fn store(&mut self, _: u64, _: u8, _: u32) {}
}

/// The table takes two megabytes. A bigger table costs as much in cache misses as it saves in
/// nodes.
const SLOT_BITS: u32 = 17;
const SLOTS: usize = 1 << SLOT_BITS;

/// Each search's stamp is this much higher than the previous search's, which leaves room to add any
/// depth to it.
const STAMP_STEP: u32 = 1 << u8::BITS;

#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    key: u64,
    value: u32,
    /// The stamp of the search that wrote this slot, plus the depth. A single comparison then
    /// rejects both a value that is too shallow and a value from an earlier search.
    stamp: u32,
}

/// A table with one slot for each hash. A new value always replaces the old one.
pub(super) struct TranspositionTable {
    slots: Box<[Slot; SLOTS]>,
    stamp: u32,
}

impl TranspositionTable {
    pub(super) fn new() -> Self {
        let slots = vec![Slot::default(); SLOTS].try_into().expect("the length is SLOTS");
        Self { slots, stamp: STAMP_STEP }
    }

    /// Invalidates every entry, so that no result depends on earlier searches.
    pub(super) fn clear(&mut self) {
        match self.stamp.checked_add(STAMP_STEP) {
            Some(stamp) => self.stamp = stamp,
            None => *self = Self::new(),
        }
    }
}

#[inline]
fn slot_of(key: u64) -> usize {
    (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - SLOT_BITS)) as usize
}

impl Cache for &mut TranspositionTable {
    #[inline]
    fn probe(&self, key: u64, depth: u8) -> u32 {
        let slot = self.slots[slot_of(key)];
        let is_hit = (slot.key == key) & (slot.stamp >= self.stamp + u32::from(depth));
        select_unpredictable(is_hit, slot.value, 0)
    }

    #[inline]
    fn store(&mut self, key: u64, depth: u8, value: u32) {
        self.slots[slot_of(key)] = Slot { key, value, stamp: self.stamp + u32::from(depth) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_serves_its_own_depth_and_shallower_ones() {
        let mut table = &mut TranspositionTable::new();
        table.store(7, 3, 99);
        assert_eq!([2, 3, 4].map(|depth| table.probe(7, depth)), [99, 99, 0]);
        assert_eq!(table.probe(0, 0), 0, "a blank slot holds no board");
    }

    #[test]
    fn clearing_forgets_even_when_the_stamps_run_out() {
        let mut table = &mut TranspositionTable {
            stamp: u32::MAX - 2 * STAMP_STEP + 1,
            ..TranspositionTable::new()
        };
        for _ in 0..3 {
            table.store(7, u8::MAX, 99);
            table.clear();
            assert_eq!(table.probe(7, 0), 0);
        }
    }
}
