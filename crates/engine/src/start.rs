use crate::{Board, Date, Size};

/// How a game begins. With its moves, this decides everything that happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// Two tiles dealt onto an empty board.
    Seeded {
        /// The size of the board.
        size: Size,
        /// The seed that decides every new tile.
        seed: u64,
    },
    /// A given position, with no opening tiles dealt.
    Board {
        /// The position.
        board: Board,
        /// The seed that decides every new tile.
        seed: u64,
    },
    /// The 4x4 seeded with [`Date::seed`].
    Daily(Date),
}

impl Start {
    /// The board's size.
    pub const fn size(&self) -> Size {
        match self {
            Self::Seeded { size, .. } => *size,
            Self::Board { board, .. } => board.size(),
            Self::Daily(_) => Size::Four,
        }
    }

    /// The seed that deals the new tiles.
    pub const fn seed(&self) -> u64 {
        match self {
            Self::Seeded { seed, .. } | Self::Board { seed, .. } => *seed,
            Self::Daily(date) => date.seed(),
        }
    }
}
