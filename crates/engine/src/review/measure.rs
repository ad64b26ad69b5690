use super::trials;
use crate::{Board, Tile, odds};

/// What a review's chances are chances of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Measure {
    /// That a steady player with the same corner lasts this many more moves, from trial games.
    Lasting(u16),
    /// That perfect play makes this tile. It is exact.
    Making(Tile),
}

impl Measure {
    /// The measure for `board`, which is exact wherever that can be.
    pub(super) fn of(board: &Board) -> Self {
        odds::next_aim(board).map_or(Self::Lasting(trials::length(board.size())), Self::Making)
    }
}
