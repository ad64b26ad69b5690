use std::{fmt, str::FromStr};

use crate::Excerpt;

/// The way the tiles slide. The discriminants are part of the format of [`Moves`](crate::Moves).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward row 0.
    Up = 0,
    /// Toward the last column.
    Right = 1,
    /// Toward the last row.
    Down = 2,
    /// Toward column 0.
    Left = 3,
}

/// Text that names no [`Direction`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a move: use up, right, down or left, their first letters, or 1 to 4")]
pub struct DirectionError(Excerpt);

impl DirectionError {
    /// The text that was refused.
    pub const fn text(&self) -> &Excerpt {
        &self.0
    }
}

impl Direction {
    /// Clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    #[inline]
    pub(crate) const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// `up`, `right`, `down` or `left`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Reads a name, its first letter, or 1 to 4 clockwise from up, in any case.
impl FromStr for Direction {
    type Err = DirectionError;

    fn from_str(text: &str) -> Result<Self, DirectionError> {
        let word = text.trim_ascii().as_bytes();
        let is_named = |direction: &Self| {
            let name = direction.name().as_bytes();
            word.eq_ignore_ascii_case(name)
                || word.eq_ignore_ascii_case(&name[..1])
                || word == [b'1' + *direction as u8]
        };
        Self::ALL.into_iter().find(is_named).ok_or_else(|| DirectionError(Excerpt::of(text)))
    }
}
