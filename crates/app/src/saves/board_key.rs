//! The name under which a board's records and summaries are stored.

use std::fmt;

use mulberry_engine::Size;
use serde::{Deserialize, Serialize};

/// A board that has records of its own. A daily also counts as a 4x4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum BoardKey {
    Size(Size),
    Daily,
}

impl BoardKey {
    pub(super) fn named(name: &str) -> Option<Self> {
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
