//! The name under which a board's records and summaries are stored.

use std::fmt;

use mulberry_engine::Size;
use serde::{Deserialize, Serialize};

/// A board that has records of its own. A daily also counts as a 4x4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum BoardKey {
    /// Every game of this size.
    Size(Size),
    /// The first attempts at the daily board.
    Daily,
}

impl BoardKey {
    /// Every board, in the order in which the player's pages list them.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let others = Size::ALL.into_iter().filter(|&size| size != Size::Four).map(Self::Size);
        [Self::Size(Size::Four), Self::Daily].into_iter().chain(others)
    }

    /// The board that displays as `name`.
    pub fn named(name: &str) -> Option<Self> {
        if name == "daily" { Some(Self::Daily) } else { name.parse().ok().map(Self::Size) }
    }
}

/// Writes `4x4` or `daily`.
impl fmt::Display for BoardKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(size) => size.fmt(f),
            Self::Daily => f.write_str("daily"),
        }
    }
}

impl TryFrom<String> for BoardKey {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::named(&name).ok_or("invalid board")
    }
}

impl From<BoardKey> for String {
    fn from(board: BoardKey) -> Self {
        board.to_string()
    }
}
