use std::fmt;

use super::{Skill, home::edge_name, shape};
use crate::{Board, Direction, Tile};

/// Something that one move does and another does not.
///
/// It displays as a fragment whose subject is the move, such as `keeps the 256 in its corner`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Merit {
    /// The game cannot end within three moves.
    Safe,
    /// No move is less likely to end the game within three moves.
    Safest,
    /// The biggest tile, given here, stays in its corner or merges there.
    KeepsCorner(Tile),
    /// The biggest tile, given here, moves into a corner.
    TakesCorner(Tile),
    /// Wherever the new tile lands, the next move can keep the given tile in its corner.
    GuardsCorner(Tile),
    /// The move is one of the two toward the corner of the biggest tile, given here.
    Homeward(Tile),
    /// The line along this edge is left full and with no pair.
    LocksRow(Direction),
    /// The tiles descend in order from the corner, as far as this tile.
    Chains(Tile),
    /// No tile of this value is left with much bigger tiles on every side.
    AvoidsTrap(Tile),
    /// Two of this tile merge.
    Merges(Tile),
    /// Two of this tile are left in line, with nothing between them.
    Pairs(Tile),
    /// Two of this tile move closer together.
    Nears(Tile),
    /// The one tile of this value ends up on an edge.
    KeepsEdge(Tile),
    /// The next move could merge this many pairs.
    SetsUp(u8),
    /// This tile is left beside the next bigger one.
    Links(Tile),
    /// This many squares are left free, before the new tile.
    Frees(u8),
}

impl Merit {
    /// What a player who seeks this merit is practising.
    pub const fn skill(self) -> Skill {
        match self {
            Self::KeepsCorner(_)
            | Self::TakesCorner(_)
            | Self::GuardsCorner(_)
            | Self::Homeward(_) => Skill::Corner,
            Self::LocksRow(_) => Skill::Row,
            Self::Chains(_) | Self::Links(_) | Self::KeepsEdge(_) => Skill::Chain,
            Self::AvoidsTrap(_) => Skill::Traps,
            Self::Merges(_) | Self::Pairs(_) | Self::Nears(_) | Self::SetsUp(_) => Skill::Merging,
            Self::Safe | Self::Safest | Self::Frees(_) => Skill::Room,
        }
    }

    /// Whether `board` holds every tile that the merit names.
    pub(super) fn fits(self, board: &Board) -> bool {
        let count = |tile| shape::count(board, tile);
        match self {
            Self::KeepsCorner(tile)
            | Self::TakesCorner(tile)
            | Self::GuardsCorner(tile)
            | Self::Homeward(tile)
            | Self::Chains(tile)
            | Self::AvoidsTrap(tile) => count(tile) > 0,
            Self::Merges(tile) | Self::Pairs(tile) | Self::Nears(tile) => count(tile) > 1,
            Self::KeepsEdge(tile) => count(tile) == 1,
            Self::Links(tile) => {
                count(tile) > 0 && tile.doubled().is_some_and(|next| count(next) > 0)
            }
            Self::Safe | Self::Safest | Self::LocksRow(_) | Self::SetsUp(_) | Self::Frees(_) => {
                true
            }
        }
    }
}

impl fmt::Display for Merit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Safe => f.write_str("keeps the next three moves safe"),
            Self::Safest => f.write_str("runs the least risk of getting stuck"),
            Self::KeepsCorner(tile) => write!(f, "keeps the {tile} in its corner"),
            Self::TakesCorner(tile) => write!(f, "brings the {tile} into a corner"),
            Self::GuardsCorner(tile) => {
                write!(f, "keeps the {tile} from being forced out of its corner")
            }
            Self::Homeward(tile) => write!(f, "moves the bakes toward the {tile}"),
            Self::LocksRow(edge) => write!(f, "leaves the {} full, with no pair", edge_name(edge)),
            Self::Chains(tile) => write!(f, "keeps the big bakes in order down to the {tile}"),
            Self::AvoidsTrap(tile) => write!(f, "leaves no {tile} trapped"),
            Self::Merges(tile) => write!(f, "merges two {tile}s"),
            Self::Pairs(tile) => write!(f, "lets two {tile}s meet next move"),
            Self::Nears(tile) => write!(f, "brings two {tile}s closer"),
            Self::KeepsEdge(tile) => write!(f, "leaves the {tile} on an edge"),
            Self::SetsUp(pairs) => write!(f, "sets up {pairs} merges for the next move"),
            Self::Links(tile) => {
                write!(f, "leaves the {tile} beside the {}", 2 * u64::from(tile.value()))
            }
            Self::Frees(squares) => write!(f, "leaves {squares} squares free"),
        }
    }
}
