//! Chances as a player reads them, above all that of getting stuck.

use std::fmt;

use crate::{
    Board, Direction,
    hint::{HORIZON, stuck_chance},
};

/// What [`risk`] measures, for use in a sentence.
pub(super) const STUCK_SOON: &str = "the chance of being stuck within three moves";
const _: () = assert!(HORIZON == 3, "the sentences say three");

/// A chance in whole percent. Only the impossible is 0, and only the certain 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Chance(u8);

impl Chance {
    pub(super) const NONE: Self = Self(0);
    const CERTAIN: Self = Self(100);

    /// From 0 to 100.
    pub const fn percent(self) -> u8 {
        self.0
    }

    fn rounded(chance: f32) -> Self {
        match chance {
            ..=0.0 => Self::NONE,
            1.0.. => Self::CERTAIN,
            _ => Self(((100.0 * chance + 0.5) as u8).clamp(1, 99)),
        }
    }

    pub(super) fn of_share(part: u32, whole: u32) -> Self {
        Self::rounded(part as f32 / whole as f32)
    }

    /// Whether this is far enough above `other` to be worth a player's attention.
    pub(super) fn is_well_above(self, other: Self) -> bool {
        self.0 >= other.0 + 5
    }

    /// Whether it would be bad luck for this to happen.
    pub(super) fn is_slight(self) -> bool {
        self.0 <= 30
    }

    /// Whether it would be no surprise.
    pub(super) fn is_likely(self) -> bool {
        self.0 >= 50
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}

/// The chance of being stuck within three moves, the first being `direction` and the others
/// chosen to survive. A blocked direction counts as certain.
pub(super) fn risk(board: &Board, direction: Direction) -> Chance {
    stuck_chance(board, direction, HORIZON).map_or(Chance::CERTAIN, Chance::rounded)
}

/// The [`risk`] of the safest move.
pub(super) fn least_risk(board: &Board) -> Chance {
    Direction::ALL
        .into_iter()
        .map(|direction| risk(board, direction))
        .fold(Chance::CERTAIN, Ord::min)
}

/// A move that ran markedly more [`risk`] than it had to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Gamble {
    /// The risk of the move played.
    pub(super) taken: Chance,
    /// The risk of the better move.
    pub(super) needed: Chance,
}

impl Gamble {
    pub(super) fn find(board: &Board, played: Direction, better: Direction) -> Option<Self> {
        let (taken, needed) = (risk(board, played), risk(board, better));
        taken.is_well_above(needed).then_some(Self { taken, needed })
    }

    /// Whether it turned a slight risk into a likely end.
    pub(super) fn is_reckless(self) -> bool {
        self.needed.is_slight() && self.taken.is_likely()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_never_makes_a_chance_impossible_or_certain() {
        let shown = [0.0, 0.001, 0.404, 0.406, 0.999, 1.0].map(|chance| Chance::rounded(chance).0);
        assert_eq!(shown, [0, 1, 40, 41, 99, 100]);
    }
}
