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

/// Moves are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    Unplayed,
    Unplayable,
    /// There are moves left; the risk is that of the safest.
    Open {
        goal: Option<Tile>,
        risk: Chance,
    },
    /// One of the last three moves ran a needless risk.
    Gambled {
        number: usize,
        gamble: Gamble,
    },
    /// Move `number` came with `risk`; a mistake came at move `slip`, if at all.
    Cornered {
        slip: Option<usize>,
        number: usize,
        risk: Chance,
        unlucky: bool,
    },
}

impl Verdict {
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
            Finding::Gambled { number, gamble: gamble @ Gamble { taken, needed } } => {
                f.write_str(if gamble.is_reckless() {
                    "A slip ended this one, not bad luck."
                } else if taken.is_likely() {
                    "The board was already in trouble, and a slip made it worse."
                } else {
                    "Part slip, part bad luck."
                })?;
                write!(f, " Move {number} raised {STUCK_SOON} from {needed} to {taken}.")
            }
            Finding::Cornered { slip, number, risk, unlucky } => {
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
