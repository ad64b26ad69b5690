//! The hint: an expectimax search over the four moves and every possible new tile.
//!
//! The search takes a [`Board`](crate::Board), never a game, so it cannot see future tiles. Its
//! answer depends on that board alone, and is the same on every device and after any earlier
//! search. On 3x3, [`Search::advise`] uses exact odds once [`Search::study`] has worked them out.
//!
//! ```
//! use mulberry_engine::{Board, Direction, hint::{Rating, Search}};
//!
//! let board: Board = "128 64 32
//!                        8 16  4
//!                       16  8  .".parse()?;
//! let advice = Search::new().advise(&board).unwrap();
//! assert_eq!(advice.best, Direction::Right);
//! assert_eq!(advice.reason.to_string(), "runs the least risk of getting stuck, unlike down");
//! assert_eq!(advice.rating(Direction::Down), Some(Rating::Dangerous));
//! # Ok::<(), mulberry_engine::BoardError>(())
//! ```

mod advice;
mod deepening;
mod expectimax;
mod incremental;
mod judgement;
mod lookup;
mod plan;
mod queue;
mod rating;
mod reason;
mod scale;
mod scorer;
mod search;
mod transposition;
#[cfg_attr(not(feature = "tuner"), allow(unreachable_pub))]
mod tuning;
mod values;
#[cfg_attr(not(feature = "tuner"), allow(unreachable_pub))]
mod weights;

pub use advice::Advice;
pub use judgement::Outcome;
pub(crate) use judgement::{Judgement, NEGLIGIBLE_LOSS};
pub use rating::Rating;
pub use reason::{Departure, Reason};
pub use search::{MAX_DEPTH, Search};
#[cfg(feature = "tuner")]
pub use {
    tuning::{Stake, Tuning},
    weights::{Curve, LineWeights},
};
