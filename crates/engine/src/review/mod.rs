//! The review of a game: how well it was played, how the chances changed, and which moves cost
//! most.
//!
//! A [`Reviewer`] works in short steps, so that its caller can show progress and stop. It judges
//! each move by the board it was made on, never by the tile that followed, and gives the same
//! [`Review`] on every device. A mistake counts only if it would hurt a simulated player of about
//! the same strength, or on 3x3 if it lowers the exact odds.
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

mod candidates;
mod chance_graph;
mod cost;
mod first_pass;
mod grade;
mod home_preference;
mod level;
mod measure;
mod reviewer;
mod selection;
mod skills;
pub(crate) mod steady;
mod story;
mod trials;
mod verdict;

use std::fmt;

pub use cost::Cost;
pub use home_preference::home_in;
pub use measure::Measure;
pub use reviewer::Reviewer;
pub use skills::Tally;
pub use verdict::Verdict;

use crate::{Board, Direction, odds::Odds, technique::Home};

/// The findings about one game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// How many moves were judged. That is all of them, but for a sample of 600 in a longer game on
    /// a [big board](crate::Size::is_big).
    pub judged_moves: usize,
    /// A score from 0, for the worst move at every real choice, to 100, for always playing the best
    /// move or one nearly as good. A game with no real choice in it has 100.
    pub accuracy: u8,
    /// Of the moves where some direction was worse than another, the percentage that were the best
    /// or just as good. `None` if there was no such move.
    pub good_moves: Option<u8>,
    /// The player's corner and edge, if they kept one.
    pub home: Option<Home>,
    /// The player's chance in percent, at the start and after every move. Only a stuck board has 0.
    /// [`Self::measures`] says which event each chance refers to.
    pub health: Vec<u8>,
    /// Each measure that `health` uses, with the index from which it applies. Only a 3x3 game has
    /// more than one.
    pub measures: Vec<(usize, Measure)>,
    /// Why the game ended, or its state if it is not over.
    pub verdict: Verdict,
    /// The skill whose misses cost most, over the whole game.
    pub to_work_on: Option<Tally>,
    /// Another skill, which the player nearly always got right.
    pub done_well: Option<Tally>,
    /// The costliest separate mistakes, at most three, in the order of play.
    pub turning_points: Vec<TurningPoint>,
}

/// A move that was clearly worse than the hint's, for this player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct TurningPoint {
    /// The number of moves before this one. Pass it to [`Game::seek`](crate::Game::seek) to try the
    /// move again.
    pub moves_before: usize,
    /// The board before the move.
    pub board: Board,
    /// The move that was made.
    pub played: Direction,
    /// The hint's move on that board.
    pub better: Direction,
    /// The other moves that the hint rates just as good, clockwise from up.
    pub as_good: Vec<Direction>,
    /// Why the hint's move is better, and by how much.
    pub cost: Cost,
    /// Whether the chance came back later, so that the move is no cause of a loss.
    pub is_recovered: bool,
}

/// What the move cost, and whether the chance came back.
impl fmt::Display for TurningPoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = if self.is_recovered { " The chance came back later." } else { "" };
        write!(f, "{}{outcome}", self.cost)
    }
}

/// One move of the game under review.
#[derive(Clone, Copy, Debug)]
struct Move {
    /// How many of the selected moves come before it.
    moves_before: usize,
    /// The board before the move.
    board: Board,
    played: Direction,
    /// The exact odds on that board, once the first pass has found them.
    odds: Option<Odds>,
    /// Whether it is one of the last moves of a lost game, which get the closest look.
    is_near_loss: bool,
}
