//! The verdict of a review, and its English text.

use std::fmt;

use crate::{Direction, Tile};

/// Why a game ended, or its state if it is not over. It never gives away a better move.
///
/// It displays as a sentence, such as `The game turned at move 570, on a slide up, and the chance
/// never came back.` Moves are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Verdict {
    /// No move has been made.
    Unplayed,
    /// The board was stuck before the first move.
    Unplayable,
    /// There are moves left, and the goal is still to make.
    Open,
    /// There are moves left, and this tile is the goal or bigger.
    Made(Tile),
    /// One mistake cost much of the chance for good, or all that there was.
    Turned {
        /// The number of that move.
        number: usize,
        /// The move that was made.
        played: Direction,
    },
    /// The steepest fall came from the tile that followed a sound move.
    UnluckyTile,
    /// The chance fell over a run of moves that were all sound.
    UnluckyRun,
    /// The chance fell little by little, over moves of which some were mistakes.
    Slid {
        /// The number of the first of those moves.
        first: usize,
        /// The number of the last.
        last: usize,
    },
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Unplayed => f.write_str("Nothing to review: no move has been made."),
            Self::Unplayable => f.write_str("This board was stuck before the first move."),
            Self::Open => f.write_str("This game is not over yet."),
            Self::Made(tile) => write!(f, "You have made {tile}, and you can keep going."),
            Self::Turned { number, played } => write!(
                f,
                "The game turned at move {number}, on a slide {played}, \
                 and the chance never came back."
            ),
            Self::UnluckyTile => f.write_str(
                "Bad luck: the biggest fall came after a sound move, when a new bake landed badly.",
            ),
            Self::UnluckyRun => f.write_str(
                "Bad luck: the last moves were all sound, but the new bakes landed badly.",
            ),
            Self::Slid { first, last } => {
                write!(f, "The game slipped away little by little, over moves {first} to {last}.")
            }
        }
    }
}
