//! The transposition table: many orders of tiles and moves lead to the same board.

/// What an earlier look at a board found.
#[derive(Clone, Copy, Default)]
pub(super) struct Finding {
    pub(super) value: f32,
    pub(super) depth: u8,
}

/// Somewhere to keep findings during one search.
pub(super) trait Memory {
    fn recall(&self, key: u64) -> Finding;
    fn keep(&mut self, key: u64, finding: Finding);
}

/// Keeps nothing.
impl Memory for () {
    fn recall(&self, _: u64) -> Finding {
        Finding::default()
    }

    fn keep(&mut self, _: u64, _: Finding) {}
}

const SLOT_BITS: u32 = 17;
const SLOTS: usize = 1 << SLOT_BITS;

#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    value: f32,
    depth: u8,
    search: u16,
}

/// One slot for each hash; the newest finding wins it.
pub(super) struct Table {
    slots: Box<[Slot; SLOTS]>,
    /// Numbers the searches from 1. A slot stamped with another number counts as blank.
    search: u16,
}

impl Table {
    pub(super) fn new() -> Self {
        let slots = vec![Slot::default(); SLOTS].try_into().ok().expect("the right length");
        Self { slots, search: 1 }
    }

    /// Forgets everything, so that a result never depends on the searches before it.
    pub(super) fn clear(&mut self) {
        self.search = self.search.checked_add(1).unwrap_or_else(|| {
            self.slots.fill(Slot::default());
            1
        });
    }

    #[inline]
    fn index(key: u64) -> usize {
        ((key ^ key >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - SLOT_BITS)) as usize
    }
}

impl Memory for &mut Table {
    #[inline]
    fn recall(&self, key: u64) -> Finding {
        let Slot { key: held, value, depth, search } = self.slots[Table::index(key)];
        Finding { value, depth: depth * u8::from((held == key) & (search == self.search)) }
    }

    #[inline]
    fn keep(&mut self, key: u64, Finding { value, depth }: Finding) {
        self.slots[Table::index(key)] = Slot { key, value, depth, search: self.search };
    }
}
