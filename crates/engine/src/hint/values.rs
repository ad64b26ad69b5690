use crate::{Chance, Direction, odds::Odds};

/// The value that a search found for each direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Values {
    /// The values clockwise from up, with `None` for a blocked direction.
    pub(super) by_direction: [Option<u32>; 4],
    /// The value of a board in good order, which is the amount lost by getting stuck.
    pub(super) stake: u32,
}

impl Values {
    pub(super) fn exact(odds: &Odds) -> Self {
        let value = |to| odds.after(to).map(Chance::millionths);
        Self { by_direction: Direction::ALL.map(value), stake: Chance::CERTAIN.millionths() }
    }

    /// These values, with every move that is not kept marked as blocked.
    pub(super) fn restricted_to(&self, is_kept: impl Fn(Direction) -> bool) -> Self {
        let values =
            Direction::ALL.map(|to| self.by_direction[to as usize].filter(|_| is_kept(to)));
        Self { by_direction: values, ..*self }
    }

    /// The relative value of `direction`: its value divided by `stake`. `None` if it is blocked.
    ///
    /// A sure loss is worth about 0. A board that stays as good as the top-scoring first move is
    /// worth about 1, so a drop of 0.1 is as bad as a one-in-ten chance of losing.
    pub(super) fn of(&self, direction: Direction) -> Option<f32> {
        Some(self.by_direction[direction as usize]? as f32 / self.stake as f32)
    }

    /// The relative value of `best` minus that of `direction`. Both moves must be legal.
    pub(super) fn loss(&self, direction: Direction, best: Direction) -> f32 {
        self.of(best).unwrap_or(0.0) - self.of(direction).unwrap_or(0.0)
    }

    /// How many moves are worth more than `direction`.
    pub(super) fn rank(&self, direction: Direction) -> usize {
        self.by_direction
            .iter()
            .filter(|&&value| value > self.by_direction[direction as usize])
            .count()
    }

    /// The direction with the highest value. A tie goes to the first clockwise from up.
    pub(super) fn best(&self) -> Option<Direction> {
        let value = |direction: Direction| self.by_direction[direction as usize];
        let better = |best, next| if value(next) > value(best) { next } else { best };
        Direction::ALL.into_iter().reduce(better).filter(|&best| value(best).is_some())
    }
}
