use crate::{Size, Square};

/// A set of squares, on a board of any size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Squares(u64);

impl Squares {
    fn bit(square: Square) -> u64 {
        1 << (square.row * Size::LARGEST.side() + square.col)
    }

    pub(super) fn contains(self, square: Square) -> bool {
        self.0 & Self::bit(square) != 0
    }

    /// The squares, row by row.
    pub(super) fn iter(self) -> impl Iterator<Item = Square> {
        Size::LARGEST.squares().filter(move |&square| self.contains(square))
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().fold(0, |bits, square| bits | Self::bit(square)))
    }
}
