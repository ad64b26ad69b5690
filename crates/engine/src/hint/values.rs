use crate::Direction;

/// What a search makes of each direction.
///
/// A sure loss is worth 0. A board that stays as good as the best one in reach of a single slide
/// is worth about 1, so a drop of 0.1 is as bad as a one-in-ten chance of losing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Values(pub(super) [Option<f32>; 4]);

impl Values {
    /// `None` if `direction` is blocked.
    pub(crate) fn of(&self, direction: Direction) -> Option<f32> {
        self.0[direction as usize]
    }

    /// The direction worth most; of equals, the first clockwise from up.
    pub(crate) fn best(&self) -> Option<Direction> {
        let better = |best, next| if self.of(next) > self.of(best) { next } else { best };
        Direction::ALL.into_iter().reduce(better).filter(|&best| self.of(best).is_some())
    }
}
