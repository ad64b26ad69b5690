//! How a game ended, or how it stands.

use std::fmt;

use crate::Game;

/// How a game ended or stands. It displays as a sentence or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    stuck: bool,
}

impl Verdict {
    pub(super) fn new(game: &Game) -> Self {
        Self { stuck: game.board().is_stuck() }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.stuck {
            "The board ran out of moves."
        } else {
            "This game is still open."
        })
    }
}
