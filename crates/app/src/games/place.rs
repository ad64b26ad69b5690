//! How the scene names the stored game that it shows.

use mulberry_engine::{Date, Size};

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
    /// A game that is over and on no board, which a friend's reply has opened.
    Finished(Handle),
}

impl Place {
    pub(crate) const CLASSIC: Self = Self::Own(Size::Four);

    pub(crate) fn is_daily(self) -> bool {
        matches!(self, Self::Daily(_))
    }
}
