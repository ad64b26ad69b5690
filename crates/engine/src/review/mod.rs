//! The review of a game: how well it was played, how the board fared, and where it turned.
//!
//! A [`Reviewer`] works in short steps, so that its caller can show progress and stop. It judges
//! each move by the board it was made on, never by the tile that followed, and gives the same
//! [`Review`] on every device.
//!
//! ```
//! use mulberry_engine::{Direction, Game, Start, hint::Search, review::Reviewer};
//!
//! let board = "128 64 32
//!                8 16  4
//!               16  8  .".parse()?;
//! let mut game = Game::new(Start::Board { board, seed: 0 });
//! game.play(Direction::Down);
//!
//! let (mut reviewer, mut search) = (Reviewer::new(&game), Search::new());
//! let review = loop {
//!     match reviewer.advance(&mut search) {
//!         Some(review) => break review,
//!         None => println!("{}%", reviewer.percent_done()),
//!     }
//! };
//! assert_eq!(review.accuracy, 0);
//! assert_eq!(review.turning_points[0].better, Direction::Right);
//! # Ok::<(), mulberry_engine::BoardError>(())
//! ```

mod chance;
mod cost;
mod ending;
mod grade;
mod harm;
mod health;
mod layout;
mod reviewer;
mod shortlist;
mod slip;
#[cfg(test)]
mod tests;
mod trials;
mod verdict;

pub use chance::Chance;
pub use cost::Cost;
pub use harm::Harm;
pub use reviewer::Reviewer;
pub use verdict::{Blame, Finding, Verdict};

use crate::{Board, Direction};

/// The findings about one game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// From 0, the worst move at every real choice, to 100, the best or one nearly as good.
    /// A game with no real choice in it has 100.
    pub accuracy: u8,
    /// How safe the board was, from 0 (stuck) to 100: at the start and after every move.
    pub health: Vec<u8>,
    /// How the game ended, or how it stands.
    pub verdict: Verdict,
    /// The costliest separate mistakes, at most three, in the order of play.
    pub turning_points: Vec<TurningPoint>,
}

/// A move that was clearly worse than the hint's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// How many moves came before it: [`Game::seek`](crate::Game::seek) to this to try again.
    pub moves_before: usize,
    /// The board before the move.
    pub board: Board,
    /// The move that was made.
    pub played: Direction,
    /// The hint's move on that board.
    pub better: Direction,
    /// What the difference was.
    pub cost: Cost,
}
