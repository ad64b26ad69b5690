/// The moves still to search, highest static value first. Each entry carries its own index in its
/// low bits, so finding the highest takes no branch.
#[derive(Default)]
pub(super) struct MoveQueue([u32; 4]);

impl MoveQueue {
    /// A static value of 0 leaves the move out.
    #[inline]
    pub(super) fn set(&mut self, index: usize, static_value: u32) {
        self.0[index] = static_value << 2 | index as u32;
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<usize> {
        let entry = self.0.into_iter().fold(0, u32::max);
        let (index, static_value) = (entry as usize % 4, entry >> 2);
        self.0[index] = 0;
        (static_value > 0).then_some(index)
    }
}
