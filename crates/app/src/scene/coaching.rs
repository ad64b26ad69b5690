//! What the baker has to say about the last move of a game that is played by hand.

use mulberry_engine::{Board, Direction};

/// A move that has been made.
#[derive(Clone, Copy)]
pub(crate) struct LastMove {
    /// The board before it.
    pub(crate) board: Board,
    pub(crate) played: Direction,
    pub(crate) occasion: Occasion,
}

/// Why the baker looks at a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Occasion {
    /// The coach is on.
    Coach,
    /// It is in place of a move that the coach had the player take back.
    AfterTakeBack,
    /// It is a second try at a review's turning point.
    TurningPoint,
}

/// The advice feature writes the words, because it knows the judgement.
pub(crate) enum Coaching {
    Silent,
    /// The move has yet to be judged.
    Due(LastMove),
    /// The coach offers to take the move back.
    Offer(Warning),
    /// The move has been taken back, and the player is to find a better one.
    TakenBack(Warning),
    /// What the baker thinks of a second try.
    Feedback {
        text: String,
        is_good: bool,
    },
}

pub(crate) struct Warning {
    /// The dangerous move.
    pub(crate) played: Direction,
    /// The words for the board after that move.
    pub(crate) offer: String,
    /// The words for the board before it.
    pub(crate) task: String,
}
