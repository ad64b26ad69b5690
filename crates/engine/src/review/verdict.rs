//! The verdict of a review, and its English text.

use std::fmt;

use crate::{
    Direction, Tile,
    technique::{Merit, edge_name},
};

/// Why a game ended, or its state if it is not over.
///
/// It displays as a sentence or two, such as `You lost the corner at move 570: the bottom row had
/// a gap or a pair, so sliding right pulled the 512 out.` Moves are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Verdict {
    /// No move has been made.
    Unplayed,
    /// The board was stuck before the first move.
    Unplayable,
    /// The player keeps the biggest tile in no corner.
    NoCorner,
    /// There are moves left, and the goal is still to make.
    Open,
    /// There are moves left, and this tile is the goal or bigger.
    Made(Tile),
    /// The biggest tile left its corner, and never came back.
    LostCorner {
        /// The number of the move on which the tile left.
        number: usize,
        /// The tile that left.
        tile: Tile,
        /// Why the tile left.
        exit: Exit,
    },
    /// The game got stuck after a turning point.
    Turned {
        /// The move of the costliest turning point.
        number: usize,
        /// The better move there.
        better: Direction,
        /// What only that move does.
        merit: Merit,
    },
    /// The game got stuck with no one move to blame.
    Faded {
        /// The last move after which the chance was at least 50%, if there was such a move.
        since: Option<usize>,
    },
}

/// Why the biggest tile left its corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Exit {
    /// The tiles formed a block, and this was the only move.
    OnlyMove(Direction),
    /// The two moves toward the corner were blocked, and both other moves pulled the tile out.
    Cornered,
    /// A row or column through the corner had a gap or a pair, and the player slid along it.
    OpenLine {
        /// The edge that the line lies against.
        edge: Direction,
        /// The move that was made.
        played: Direction,
    },
    /// A bigger tile was made outside the corner.
    Outgrown,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Unplayed => f.write_str("Nothing to review: no move has been made."),
            Self::Unplayable => f.write_str("This board was stuck before the first move."),
            Self::NoCorner => f.write_str(
                "Your biggest bake had no corner of its own. Pick one, and keep it there.",
            ),
            Self::Open => f.write_str("This game is not over yet."),
            Self::Made(tile) => write!(f, "You have made {tile}, and you can keep going."),
            Self::LostCorner { number, tile, exit } => {
                write!(f, "You lost the corner at move {number}: ")?;
                match exit {
                    Exit::OnlyMove(only) => {
                        write!(f, "your bakes formed a block, so {only} was the only move.")
                    }
                    Exit::Cornered => write!(
                        f,
                        "the row and the column of the {tile} each had a gap or a pair, \
                         so every move pulled it out."
                    ),
                    Exit::OpenLine { edge, played } => write!(
                        f,
                        "the {} had a gap or a pair, so sliding {played} pulled the {tile} out.",
                        edge_name(edge)
                    ),
                    Exit::Outgrown => {
                        write!(f, "a bigger bake than the {tile} was made outside it.")
                    }
                }
            }
            Self::Turned { number, better, merit } => write!(
                f,
                "The game turned at move {number}: sliding {better} {merit}, and your move did not."
            ),
            Self::Faded { since: None } => f.write_str("No one move is to blame."),
            Self::Faded { since: Some(number) } => write!(
                f,
                "No one move is to blame. \
                 After move {number}, your chances fell below half and stayed there."
            ),
        }
    }
}
