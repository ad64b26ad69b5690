use super::trials;
use crate::{Board, Tile, odds};

/// The event whose probability a review reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Measure {
    /// A simulated player with the same corner survives this many more moves. The chance is
    /// estimated from trial games.
    Lasting(u16),
    /// Perfect play makes this tile. The chance is exact.
    Making(Tile),
}

impl Measure {
    /// The measure for `board`: exact odds if they can be worked out, and trial games otherwise.
    pub(super) fn of(board: &Board) -> Self {
        odds::next_aim(board).map_or(Self::Lasting(trials::length(board.size())), Self::Making)
    }
}
