use crate::Direction;

/// The value that a search found for each direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Values {
    /// The values clockwise from up, with `None` for a blocked direction.
    pub(super) worth: [Option<u32>; 4],
    /// The value of a healthy board, which getting stuck would lose.
    pub(super) stake: u32,
}

impl Values {
    /// The value of `direction` as a share of the stake, or `None` if it is blocked.
    ///
    /// A sure loss is worth next to nothing. A board that stays as good as the best one in reach
    /// of a single slide is worth about 1, so a drop of 0.1 is as bad as a one-in-ten chance of
    /// losing.
    pub(crate) fn of(&self, direction: Direction) -> Option<f32> {
        Some(self.worth[direction as usize]? as f32 / self.stake as f32)
    }

    /// The direction worth most; of equals, the first clockwise from up.
    pub(crate) fn best(&self) -> Option<Direction> {
        let worth = |direction: Direction| self.worth[direction as usize];
        let better = |best, next| if worth(next) > worth(best) { next } else { best };
        Direction::ALL.into_iter().reduce(better).filter(|&best| worth(best).is_some())
    }
}
