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
