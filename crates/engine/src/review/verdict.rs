//! How a game ended or stands, with bad luck told apart from a bad move.

use std::fmt;

use super::chance::{Chance, Gamble, STUCK_SOON, least_risk};
use crate::{Game, Tile};

/// How a game ended or stands.
///
/// It displays as a sentence or two, such as `Bad luck at the end. After move 412, the chance of
/// being stuck within three moves was only 10%.`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict(pub(super) Finding);

/// What a [`Verdict`] says. Moves are numbered from 1, and a risk is the chance of being stuck
/// within three moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Finding {
    /// No move has been made.
    Unplayed,
    /// The board was stuck before the first move.
    Unplayable,
    /// There are moves left.
    Open {
        /// The biggest tile, if the goal has been reached.
        goal: Option<Tile>,
        /// The risk of the safest move.
        risk: Chance,
    },
    /// One of the last three moves ran a needless risk.
    Gambled {
        /// Which move it was.
        number: usize,
        /// Its risk.
        taken: Chance,
        /// The risk of the better move.
        needed: Chance,
        /// How far it is to blame for the ending.
        blame: Blame,
    },
    /// The game got stuck, with no such move to blame.
    Stuck {
        /// The late mistake that had a part in it, if there was one.
        slip: Option<usize>,
        /// The first of the last three moves that had any risk.
        number: usize,
        /// That move's risk.
        risk: Chance,
        /// Whether that risk was slight and could not be avoided.
        unlucky: bool,
    },
}

/// How far a needless risk is to blame for the end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Blame {
    /// It turned a slight risk into a likely end.
    Move,
    /// It made the end likely, but the board was already at risk.
    MoveAndBoard,
    /// The end was still unlikely after it.
    MoveAndLuck,
}

impl Verdict {
    /// What it says, as data.
    pub const fn finding(&self) -> Finding {
        self.0
    }

    /// The verdict on a game that ended after the move `number` took `gamble`.
    pub(super) fn gambled(number: usize, gamble: Gamble) -> Self {
        let Gamble { taken, needed } = gamble;
        let blame = if gamble.is_reckless() {
            Blame::Move
        } else if taken.is_likely() {
            Blame::MoveAndBoard
        } else {
            Blame::MoveAndLuck
        };
        Self(Finding::Gambled { number, taken, needed, blame })
    }

    /// The verdict on a game that is not over, or that had no move to make.
    pub(super) fn without_ending(game: &Game) -> Self {
        let board = game.board();
        Self(match game.played() {
            0 if board.is_stuck() => Finding::Unplayable,
            0 => Finding::Unplayed,
            _ => Finding::Open {
                goal: game.has_goal().then(|| board.biggest()),
                risk: least_risk(&board),
            },
        })
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Finding::Unplayed => f.write_str("Nothing is in the oven yet: no move has been made."),
            Finding::Unplayable => f.write_str("This board was stuck before the first move."),
            Finding::Open { goal, risk } => {
                match goal {
                    Some(tile) => write!(f, "The {tile} is on the shelf, and you can bake on. ")?,
                    None => f.write_str("This game is still in the oven. ")?,
                }
                if risk == Chance::NONE {
                    f.write_str("With care, the next three moves are safe whatever tiles come.")
                } else {
                    write!(f, "Even with the safest play, {STUCK_SOON} is {risk}.")
                }
            }
            Finding::Gambled { number, taken, needed, blame } => {
                f.write_str(match blame {
                    Blame::Move => "A slip ended this one, not bad luck.",
                    Blame::MoveAndBoard => {
                        "The board was already in trouble, and a slip made it worse."
                    }
                    Blame::MoveAndLuck => "Part slip, part bad luck.",
                })?;
                write!(f, " Move {number} raised {STUCK_SOON} from {needed} to {taken}.")
            }
            Finding::Stuck { slip, number, risk, unlucky } => {
                match (slip, unlucky) {
                    (None, true) => write!(f, "Bad luck at the end."),
                    (None, false) => {
                        write!(f, "No late move is to blame: the shelves were too full.")
                    }
                    (Some(slip), true) => write!(f, "A slip at move {slip}, then bad luck."),
                    (Some(slip), false) => write!(f, "The trouble followed a slip at move {slip}."),
                }?;
                let only = if unlucky { "only " } else { "" };
                write!(f, " After move {number}, {STUCK_SOON} was {only}{risk}.")
            }
        }
    }
}
