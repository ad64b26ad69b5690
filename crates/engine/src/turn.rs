use crate::{Direction, Motion, NewTile, Square, Tile};

/// All that happened in one move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The way the tiles slid.
    pub direction: Direction,
    /// One motion for every tile that was on the board.
    pub motions: Vec<Motion>,
    /// The points that the merges scored.
    pub points: u64,
    /// The tile that arrived afterwards.
    pub new_tile: NewTile,
}

impl Turn {
    /// The tiles that merges made, with their squares.
    pub fn merges(&self) -> impl Iterator<Item = (Square, Tile)> {
        Motion::merges_in(&self.motions)
    }
}
