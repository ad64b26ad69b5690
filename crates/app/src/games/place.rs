//! How the scene names the stored game that it shows.

use mulberry_engine::{Date, Link, Size};

use crate::saves::Handle;

/// Names a game that is played by hand. `Games::ensure_game` makes sure that the game exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// The present game on one of the player's boards.
    Own(Size),
    /// A date's first attempt, whether open or final.
    Daily(Date),
    /// A game that does not count in the records.
    Practice(Handle),
}

impl Place {
    pub(crate) const CLASSIC: Self = Self::Own(Size::Four);

    pub(crate) fn is_daily(self) -> bool {
        matches!(self, Self::Daily(_))
    }

    /// The link of this board, if its games count in the records.
    pub(crate) fn home_link(self) -> Option<Link> {
        match self {
            Self::Own(size) => Some(Link::Own(size)),
            Self::Daily(_) => Some(Link::Today),
            Self::Practice(_) => None,
        }
    }
}
