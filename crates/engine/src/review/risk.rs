//! The chance of getting stuck, as a player reads it.

use std::fmt;

use crate::{
    Board, Direction,
    hint::{HORIZON, stuck_chance},
};

/// What every [`Risk`] measures, for use in a sentence.
pub(super) const STUCK_SOON: &str = "the chance of being stuck within three moves";
const _: () = assert!(HORIZON == 3, "the sentences say three");

/// The chance of being stuck within three moves, if the later two are chosen to survive.
///
/// It is in whole percent, and only the impossible is 0 and only the certain 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Risk(u8);

impl Risk {
    pub(super) const NONE: Self = Self(0);
    const CERTAIN: Self = Self(100);
    /// A smaller rise than this is not worth a player's attention.
    const MARKED: u8 = 5;

    /// The risk of the legal move `direction`.
    pub(super) fn of(board: &Board, direction: Direction) -> Self {
        stuck_chance(board, direction, HORIZON).map_or(Self::CERTAIN, Self::rounded)
    }

    /// The risk of the safest move.
    pub(super) fn least(board: &Board) -> Self {
        let risks = board.legal_moves().map(|direction| Self::of(board, direction));
        risks.min().unwrap_or(Self::CERTAIN)
    }

    fn rounded(chance: f32) -> Self {
        match chance {
            ..=0.0 => Self::NONE,
            1.0.. => Self::CERTAIN,
            _ => Self(((100.0 * chance + 0.5) as u8).clamp(1, 99)),
        }
    }

    /// Whether getting stuck would be bad luck.
    pub(super) fn is_slight(self) -> bool {
        self.0 <= 30
    }

    /// Whether getting stuck would be no surprise.
    pub(super) fn is_likely(self) -> bool {
        self.0 >= 50
    }
}

impl fmt::Display for Risk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}

/// A move that ran markedly more risk than it had to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Gamble {
    /// The risk of the move played.
    pub(super) taken: Risk,
    /// The risk of the better move.
    pub(super) needed: Risk,
}

impl Gamble {
    pub(super) fn find(board: &Board, played: Direction, better: Direction) -> Option<Self> {
        let (taken, needed) = (Risk::of(board, played), Risk::of(board, better));
        (taken.0 >= needed.0 + Risk::MARKED).then_some(Self { taken, needed })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_never_makes_a_chance_impossible_or_certain() {
        let shown = [0.0, 0.001, 0.404, 0.406, 0.999, 1.0].map(|chance| Risk::rounded(chance).0);
        assert_eq!(shown, [0, 1, 40, 41, 99, 100]);
    }
}
