use std::{fmt, str::FromStr};

use crate::{Excerpt, Square, Tile};

/// One of the three boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Size {
    /// The tight 3x3.
    Three = 3,
    /// The classic 4x4.
    Four = 4,
    /// The roomy 5x5.
    Five = 5,
}

/// Text that names no [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the size must be 3, 4 or 5, not {0}")]
pub struct SizeError(Excerpt);

impl SizeError {
    /// The text that was refused.
    pub const fn text(&self) -> &Excerpt {
        &self.0
    }
}

impl Size {
    /// Every size, smallest first.
    pub const ALL: [Self; 3] = [Self::Three, Self::Four, Self::Five];

    /// The size with `side` squares along an edge.
    pub fn from_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    /// Squares along an edge.
    pub const fn side(self) -> usize {
        self as usize
    }

    /// Squares on the board.
    pub const fn area(self) -> usize {
        self.side() * self.side()
    }

    /// The tile that wins: 256, 2048 or 4096.
    pub const fn goal(self) -> Tile {
        Tile::known(match self {
            Self::Three => 8,
            Self::Four => 11,
            Self::Five => 12,
        })
    }

    /// Every square, row by row from the top left.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.area()).map(move |index| self.square(index))
    }

    pub(crate) fn square(self, index: usize) -> Square {
        Square { row: index / self.side(), col: index % self.side() }
    }
}

/// Writes `4x4`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.side())
    }
}

/// Reads `4` or `4x4`.
impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let word = text.trim_ascii();
        let is_named = |size: &Self| {
            word == size.side().to_string() || word.eq_ignore_ascii_case(&size.to_string())
        };
        Self::ALL.into_iter().find(is_named).ok_or_else(|| SizeError(Excerpt::of(text)))
    }
}
