//! The review of a game: how well it was played, how the board fared, and where it turned.
//!
//! A [`Reviewer`] works in short steps, so that its caller can show progress and stop. It judges
//! each move by the board it was made on, never by the tile that followed, and gives the same
//! [`Review`] on every device. A mistake counts only if it would hurt a steady player who keeps the
//! same corner, or on 3x3 if it lowers the exact odds.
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

mod cause;
mod cost;
mod grade;
mod habits;
mod health;
mod housing;
mod measure;
mod reviewer;
mod steady;
mod suspects;
mod trials;
mod verdict;

pub use cost::Cost;
pub use habits::Tally;
pub use measure::Measure;
pub use reviewer::Reviewer;
pub use verdict::{Exit, Verdict};

use crate::{Board, Direction, Game, Position, technique::Home};

/// The findings about one game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// From 0, the worst move at every real choice, to 100, the best or one nearly as good.
    /// A game with no real choice in it has 100.
    pub accuracy: u8,
    /// Of the moves where some direction was worse than another, the percentage that were the best
    /// or just as good. `None` if there was no such move.
    pub good_moves: Option<u8>,
    /// The player's corner and edge, if they kept one.
    pub home: Option<Home>,
    /// How safe the board was, from 0 (stuck) to 100: at the start and after every move. It is a
    /// chance in percent, by [`Self::measures`].
    pub health: Vec<u8>,
    /// What `health` measures, from each of these indices on. Only a 3x3 game has more than one.
    pub measures: Vec<(usize, Measure)>,
    /// The cause of the game's end, or how it stands.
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
    /// How many moves came before it: [`Game::seek`](crate::Game::seek) to this to try again.
    pub moves_before: usize,
    /// The board before the move.
    pub board: Board,
    /// The move that was made.
    pub played: Direction,
    /// The hint's move on that board.
    pub better: Direction,
    /// The other moves that the hint rates just as good, clockwise from up.
    pub as_good: Vec<Direction>,
    /// What the difference was.
    pub cost: Cost,
}

/// One move of the game under review.
#[derive(Clone, Copy, Debug)]
struct Move {
    moves_before: usize,
    /// The board that it was made on.
    board: Board,
    played: Direction,
}

/// Every move of `game`, from the first.
fn moves_of(game: &Game) -> impl Iterator<Item = Move> {
    let mut position = Position::new(game.start());
    game.moves().iter().enumerate().map(move |(moves_before, played)| {
        let board = position.board();
        position.play(played);
        Move { moves_before, board, played }
    })
}
