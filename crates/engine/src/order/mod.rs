//! The orders of the day: three trays, each to be merged into one bake with no new tiles.
//!
//! ```
//! use mulberry_engine::order::{Day, Grade, Outcome};
//!
//! let day = Day::new("2026-12-25".parse()?)?;
//! let order = day.order(Grade::Easy);
//! assert_eq!(order.solution().len(), order.par());
//! assert_eq!(order.judge(order.solution()), Outcome::AtPar);
//! assert_eq!(order.board_after(order.solution()).biggest(), day.bake(Grade::Easy));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod day;
mod generator;
mod grade;
mod graph;
mod patterns;
mod players;

pub use day::{BeforeFirstDay, Day};
pub use grade::Grade;

use crate::{Board, Direction};
use graph::Graph;

/// How many tries a player has at each order.
pub const TRIES: usize = 3;

/// How many moves more than par a try may take.
const SPARE_MOVES: usize = 2;

/// A 4x4 tray whose tiles can be merged into one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    board: Board,
    solution: Vec<Direction>,
}

/// How a try at an order stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The order can still be filled within its limit.
    Open,
    /// No moves within the limit can fill the order any more.
    Missed,
    /// One tile is left, after more moves than par.
    Filled,
    /// One tile is left, after the fewest moves possible.
    AtPar,
}

impl Outcome {
    /// Whether the customer has their bake.
    pub const fn is_filled(self) -> bool {
        matches!(self, Self::Filled | Self::AtPar)
    }
}

impl Order {
    /// The tray before the first move.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// One of the shortest ways to fill the order.
    pub fn solution(&self) -> &[Direction] {
        &self.solution
    }

    /// The fewest moves that fill the order.
    pub fn par(&self) -> usize {
        self.solution.len()
    }

    /// The most moves that a try may take.
    pub fn limit(&self) -> usize {
        self.par() + SPARE_MOVES
    }

    /// The tray after `moves`. A blocked move leaves it as it is.
    pub fn board_after(&self, moves: &[Direction]) -> Board {
        moves.iter().fold(self.board, |board, &to| board.slide(to).map_or(board, |it| it.board))
    }

    /// The fewest further moves that would fill the order after `moves`, whatever the limit; `None`
    /// if the tiles can no longer all meet.
    pub fn moves_needed(&self, moves: &[Direction]) -> Option<usize> {
        Graph::new(&self.board_after(moves)).par()
    }

    /// How a try stands after `moves`.
    pub fn judge(&self, moves: &[Direction]) -> Outcome {
        match self.moves_needed(moves).filter(|needed| moves.len() + needed <= self.limit()) {
            None => Outcome::Missed,
            Some(1..) => Outcome::Open,
            Some(0) if moves.len() > self.par() => Outcome::Filled,
            Some(0) => Outcome::AtPar,
        }
    }
}
