use crate::Direction;

/// What a search makes of each direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Values {
    /// Clockwise from up; `None` where blocked.
    pub(super) worth: [Option<u32>; 4],
    /// What a game in good order has to lose.
    pub(super) stake: u32,
}

impl Values {
    /// `None` if `direction` is blocked.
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
