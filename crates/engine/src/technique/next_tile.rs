//! The plan beside a big tile: which tile to build next, and where.

use std::{cmp::Reverse, fmt};

use super::shape;
use crate::{Board, Direction, Size, Square, Tile};

/// A board has a plan once it holds this tile, 512. Below that, merging whatever meets is enough.
const MIN_PLANNED_TILE: Tile = Tile::known(9);
/// Smaller tiles than this one, 32, come and go too quickly to plan around.
const MIN_STEADY_TILE: Tile = Tile::known(5);

/// The tile to build next, and its square once the hinted move has been made.
///
/// It displays as an instruction, such as `build another 64 at row 3, column 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct NextTile {
    /// A tile that is on the board both before and after the move.
    pub tile: Tile,
    /// Whether the board has two of `tile`, which are to be merged. If not, another is to be built.
    pub has_twin: bool,
    /// The square of the twin to merge into, or else a square beside `tile` with nothing as big.
    pub square: Square,
}

impl NextTile {
    /// The plan that follows sliding `board` in `direction`: to merge the biggest twins, or else to
    /// double the small end of the chain. The 3x3 board has none, since it has no room for a chain.
    pub fn after(board: &Board, direction: Direction) -> Option<Self> {
        if board.biggest() < MIN_PLANNED_TILE || board.size() == Size::Three {
            return None;
        }
        let slid = board.slide(direction)?.board;
        // The plan names no tile that the move has yet to make.
        let is_shown = |tile| shape::count(board, tile) >= shape::count(&slid, tile).min(2);
        let mut tiles = Vec::from_iter(slid.tiles().filter(|&(_, tile)| is_shown(tile)));
        tiles.sort_by_key(|&(_, tile)| Reverse(tile));
        // Just after a big merge no other steady tile is left, and the biggest small one serves.
        let second = tiles.iter().map(|&(_, tile)| tile).find(|&tile| tile < slid.biggest());
        tiles.retain(|&(_, tile)| Some(tile) >= second.min(Some(MIN_STEADY_TILE)));
        Self::merge(&slid, &tiles).or_else(|| Self::build(&slid, &tiles))
    }

    /// The twins meet where they end up beside the next bigger tile.
    fn merge(board: &Board, tiles: &[(Square, Tile)]) -> Option<Self> {
        let first = tiles.windows(2).position(|pair| pair[0].1 == pair[1].1)?;
        let tile = tiles[first].1;
        let twins = tiles.iter().filter(|(_, it)| *it == tile).map(|&(square, _)| square);
        let square = match first.checked_sub(1) {
            Some(bigger) => twins.min_by_key(|&twin| shape::steps(twin, tiles[bigger].0)),
            None => twins.min_by_key(|&twin| shape::neighbours(board, twin).count()),
        }?;
        Some(Self { tile, has_twin: true, square })
    }

    /// The new tile grows from the biggest of the smaller neighbours, and by an edge if it can.
    fn build(board: &Board, tiles: &[(Square, Tile)]) -> Option<Self> {
        tiles.iter().rev().find_map(|&(end, tile)| {
            let open = shape::neighbours(board, end).filter(|&it| board.get(it) < Some(tile));
            let square = open
                .min_by_key(|&it| (Reverse(board.get(it)), shape::neighbours(board, it).count()))?;
            Some(Self { tile, has_twin: false, square })
        })
    }
}

impl fmt::Display for NextTile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { tile, has_twin, square } = *self;
        let (row, column) = (square.row + 1, square.col + 1);
        if has_twin {
            write!(f, "merge two {tile}s at row {row}, column {column}")
        } else {
            write!(f, "build another {tile} at row {row}, column {column}")
        }
    }
}
