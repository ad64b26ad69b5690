//! What a mistake cost, in words.

use std::fmt;

use super::{
    chance::{Gamble, STUCK_SOON},
    harm::Harm,
};
use crate::{Board, Direction, Tile};

/// The most telling difference between the move played and the better one.
///
/// It displays as a sentence or two, such as `Sliding up pulled the 512 out of its corner.
/// Sliding left would have kept it in a corner.`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    played: Direction,
    better: Direction,
    harm: Harm,
}

impl Cost {
    /// Compares two legal moves on `board`.
    pub(super) fn new(board: &Board, played: Direction, better: Direction) -> Self {
        Self { played, better, harm: Harm::find(board, played, better) }
    }

    /// What it says, as data.
    pub const fn harm(&self) -> Harm {
        self.harm
    }

    pub(super) fn gamble(&self) -> Option<Gamble> {
        let Harm::Gambled { taken, needed } = self.harm else { return None };
        Some(Gamble { taken, needed })
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { played, better, harm } = *self;
        match harm {
            Harm::Gambled { taken, needed } => write!(
                f,
                "Sliding {played} put {STUCK_SOON} at {taken}. \
                 Sliding {better} would have held it to {needed}."
            ),
            Harm::LeftCorner(tile) => write!(
                f,
                "Sliding {played} pulled the {tile} out of its corner. \
                 Sliding {better} would have kept it in a corner."
            ),
            Harm::LeftEdge(tile) => write!(
                f,
                "Sliding {played} pulled the {tile} away from the edge. \
                 Sliding {better} would have kept it out of the middle."
            ),
            Harm::MissedCorner(tile) => write!(
                f,
                "Sliding {played} missed a chance to shelter the {tile}. \
                 Sliding {better} would have tucked it into a corner."
            ),
            Harm::MissedEdge(tile) => write!(
                f,
                "Sliding {played} stranded the {tile} in the middle. \
                 Sliding {better} would have brought it to the edge."
            ),
            Harm::MissedMerge(tile) => write!(
                f,
                "Sliding {played} passed up a merge. \
                 Sliding {better} would have baked two {tile}s into one."
            ),
            Harm::Trapped { caught, lower_wall, higher_wall } => write!(
                f,
                "Sliding {played} trapped a little {caught} between {}. \
                 Sliding {better} would not have.",
                Both(lower_wall, higher_wall)
            ),
            Harm::Parted(small, big) => write!(
                f,
                "Sliding {played} parted {}. Sliding {better} would have kept them side by side.",
                Both(small, big)
            ),
            Harm::MissedPair(small, big) => write!(
                f,
                "Sliding {better} would have set {} side by side, {}. Sliding {played} did not.",
                Both(small, big),
                if small == big { "ready to merge" } else { "as links in a chain" }
            ),
            Harm::Crowded { free, could_be } => write!(
                f,
                "Sliding {played} crowded the board. \
                 Sliding {better} would have given you {could_be} free squares instead of {free}."
            ),
            Harm::RiskedCorner(tile, chance) => write!(
                f,
                "After sliding {played}, the chance that the next move had to pull the {tile} out \
                 of its corner was {chance}. Sliding {better} ran no such risk."
            ),
            Harm::StuckInTrials { moves, stuck, could_be } => write!(
                f,
                "Sliding {played} made the board less forgiving. In quick trial games, {stuck} \
                 got stuck within {moves} moves, against {could_be} after sliding {better}."
            ),
            Harm::SearchOnly => write!(
                f,
                "This one is hard to see. Looking ahead, the baker finds \
                 better boards after sliding {better} than after sliding {played}."
            ),
        }
    }
}

/// Names two tiles, the smaller given first.
struct Both(Tile, Tile);

impl fmt::Display for Both {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(small, big) if small == big => write!(f, "two {big}s"),
            Self(small, big) => write!(f, "the {big} and the {small}"),
        }
    }
}
