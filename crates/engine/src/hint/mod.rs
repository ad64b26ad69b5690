//! The hint: an expectimax search over the four moves and every possible new tile.
//!
//! It takes a [`Board`], never a game, so it cannot see the tiles to come. Its answer depends on
//! that board alone: the same on every device, whatever was searched before.
//!
//! ```
//! use mulberry_engine::{Board, Direction, hint::Search};
//!
//! let board: Board = "128 64 32
//!                        8 16  4
//!                       16  8  .".parse()?;
//! let hint = Search::new().hint(&board).unwrap();
//! assert_eq!(hint.direction, Direction::Right);
//! assert_eq!(hint.reason.to_string(), "has the least risk of ending the game soon");
//! assert_eq!(hint.risky, [Direction::Down]);
//! # Ok::<(), mulberry_engine::BoardError>(())
//! ```

mod deepening;
mod expectimax;
mod patching;
mod plan;
mod queue;
mod reason;
mod risk;
mod scale;
mod scorer;
mod search;
mod tabled;
mod transposition;
mod tuning;
mod values;
mod weights;

pub use reason::{Fact, Reason};
pub(crate) use risk::{HORIZON, stuck_chance};
pub use search::{MAX_DEPTH, Search};
pub(crate) use values::Values;

use self::{plan::Plan, scorer::Plain};
use crate::{Board, Direction};

/// How much likelier than the hinted move a direction must be to end the game, to earn a warning.
const MARKED_RISK: f32 = 0.05;

/// A move to make, why, and the moves to avoid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The best move found. It is never blocked.
    pub direction: Direction,
    /// A fact in its favour.
    pub reason: Reason,
    /// The other legal directions that are markedly likelier to end the game within three moves,
    /// clockwise from up.
    pub risky: Vec<Direction>,
}

impl Hint {
    /// A shallow search that builds no tables, for when a [`Search`] is not to be had.
    /// `None` if the board is stuck.
    pub fn quick(board: &Board) -> Option<Self> {
        let plan = Plan::quick(board);
        let direction = deepening::search(&Plain::new(plan.weights), (), &plan, board).best()?;
        Some(Self::explain(board, direction))
    }

    fn explain(board: &Board, direction: Direction) -> Self {
        let risks = Direction::ALL.map(|direction| stuck_chance(board, direction, HORIZON));
        let marked = risks[direction as usize].map(|risk| risk + MARKED_RISK);
        let risky = Direction::ALL.into_iter().filter(|&other| risks[other as usize] >= marked);
        Self { direction, reason: Reason::new(board, direction, &risks), risky: risky.collect() }
    }
}
