use crate::{Square, Tile};

/// Where one tile went in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    /// The tile as it was before the move.
    pub tile: Tile,
    /// The square that the tile started on.
    pub from: Square,
    /// The square that the tile ended on, which is `from` if it did not move.
    pub to: Square,
    /// Whether the tile merged with an equal one.
    pub merges: bool,
}

impl Motion {
    /// The tiles that the merges among one slide's `motions` made, with their squares.
    pub fn merges_in(motions: &[Self]) -> impl Iterator<Item = (Square, Tile)> {
        let halves = motions.iter().filter(|motion| motion.merges);
        halves.step_by(2).map(|half| (half.to, Tile::known(half.tile.exponent() + 1)))
    }
}
