use std::{fmt, str::FromStr};

use crate::{Excerpt, Square, Tile};

/// The size of a board, from 3x3 to 8x8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Size {
    /// The tight 3x3.
    Three = 3,
    /// The classic 4x4.
    Four = 4,
    /// The roomy 5x5.
    Five = 5,
    /// The large 6x6.
    Six = 6,
    /// The grand 7x7.
    Seven = 7,
    /// The giant 8x8.
    Eight = 8,
}

/// Text that names no [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the size must be from 3 to 8, not {0}")]
pub struct SizeError(Excerpt);

impl SizeError {
    /// The text that was refused.
    pub const fn text(&self) -> &Excerpt {
        &self.0
    }
}

impl Size {
    /// Every size, smallest first.
    pub const ALL: [Self; 6] =
        [Self::Three, Self::Four, Self::Five, Self::Six, Self::Seven, Self::Eight];

    /// The size that every other fits into.
    pub const LARGEST: Self = Self::Eight;

    /// The size with `side` squares along an edge.
    pub fn from_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    pub(crate) fn from_area(area: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.area() == area)
    }

    /// Squares along an edge.
    pub const fn side(self) -> usize {
        self as usize
    }

    /// Squares on the board.
    pub const fn area(self) -> usize {
        self.side() * self.side()
    }

    /// Whether it is 6x6 or bigger, where a game may practically never end.
    pub const fn is_big(self) -> bool {
        self.side() > Self::Five.side()
    }

    /// The tile that wins: 256 on 3x3, 2048 on 4x4, and twice as much for each size above.
    pub const fn goal(self) -> Tile {
        Tile::known(match self {
            Self::Three => 8,
            Self::Four => 11,
            Self::Five => 12,
            Self::Six => 13,
            Self::Seven => 14,
            Self::Eight => 15,
        })
    }

    /// Every square, row by row from the top left.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let side = self.side();
        (0..side).flat_map(move |row| (0..side).map(move |col| Square { row, col }))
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
