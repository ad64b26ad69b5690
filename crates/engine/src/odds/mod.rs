//! Exact odds on 3x3: the chance that perfect play makes 256, or 512, after each direction.
//!
//! ```
//! use mulberry_engine::{Direction, odds::Solver};
//!
//! let board = "128 64 32
//!                8 16  4
//!               16  8  .".parse()?;
//! let odds = Solver::for_board(&board).unwrap().solve(&board).unwrap();
//! assert_eq!(odds.aim().value(), 256);
//! assert!(odds.after(Direction::Right) > odds.after(Direction::Down));
//! assert_eq!(odds.after(Direction::Up), None);
//! # Ok::<(), mulberry_engine::BoardError>(())
//! ```

mod key;
mod solver;

pub use solver::Solver;

use crate::{Board, Chance, Direction, Size, Tile};

/// The biggest tile whose odds can be worked out: 512. Solving for 1024 would take too many boards.
pub const LAST_AIM: Tile = Tile::known(9);
const AIMS: [Tile; 2] = [Size::Three.goal(), LAST_AIM];

/// The next tile to aim for on `board`, if its odds can be worked out: 256, and then 512.
pub fn next_aim(board: &Board) -> Option<Tile> {
    AIMS.into_iter().find(|&aim| board.size() == Size::Three && board.biggest() < aim)
}

/// The chances of making one tile from one board, with perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Odds {
    aim: Tile,
    after: [Option<Chance>; 4],
}

impl Odds {
    /// The tile to be made.
    pub const fn aim(&self) -> Tile {
        self.aim
    }

    /// The chance after sliding in `direction`; `None` if that is blocked.
    pub const fn after(&self, direction: Direction) -> Option<Chance> {
        self.after[direction as usize]
    }

    /// The chance after the best move. It is 0 on a stuck board.
    pub fn chance(&self) -> Chance {
        self.after.into_iter().flatten().fold(Chance::NONE, Ord::max)
    }

    /// Whether any move still has a chance.
    pub fn is_possible(&self) -> bool {
        self.chance() > Chance::NONE
    }

    /// The move with the best chance. A tie goes to the first clockwise from up.
    pub fn best(&self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.after(direction) == Some(self.chance()))
    }
}
