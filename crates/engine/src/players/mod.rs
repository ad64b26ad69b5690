//! The simple players: five rules of thumb that look no further than the next move.
//!
//! ```
//! use mulberry_engine::{Direction, players::{Habit, SimplePlayer}};
//!
//! let board = "0 0 0
//!              0 0 0
//!              2 4 0".parse()?;
//! let mut corner = SimplePlayer::new(Habit::Corner, 0);
//! assert_eq!(corner.choose(&board), Some(Direction::Right));
//! # Ok::<(), mulberry_engine::BoardError>(())
//! ```

mod habit;
mod simple;
mod simulation;

pub use habit::Habit;
pub use simple::SimplePlayer;
pub use simulation::{GameResult, simulate};
