//! The rules of Mulberry Lane Bakery: 2048 on boards from 3x3 to 8x8.
//!
//! The crate touches no clock, entropy, storage or screen. A [`Game`] is its [`Start`] and its
//! [`Moves`], so it plays out the same on every machine and fits in a [`Link`].
//!
//! ```
//! use mulberry_engine::{Direction, Game, Link, Size, Start};
//!
//! let mut game = Game::new(Start::Seeded { size: Size::Four, seed: 42 });
//! while let Some(direction) = game.board().legal_moves().next() {
//!     game.play(direction);
//! }
//! assert!(game.board().is_stuck());
//!
//! let link = game.replay_link().to_string();
//! let Link::Replay { start, moves } = link.parse()? else { unreachable!() };
//! assert_eq!(Game::replay(start, moves)?.score(), game.score());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Errors, hints and reviews display in English. Each also exposes its facts as data, for a program
//! that writes its own messages. The `serde` feature makes the results of the hint and the review
//! serializable, along with the values in them.

pub mod hint;
pub mod odds;
pub mod order;
pub mod players;
pub mod review;
pub mod technique;

mod board;
mod board_text;
mod chance;
mod date;
mod dealer;
mod direction;
mod excerpt;
mod game;
mod late_start;
mod line;
mod link;
mod link_text;
mod motion;
mod moves;
mod packed;
mod position;
#[cfg(feature = "serde")]
mod serde_impls;
mod size;
mod square;
mod start;
mod tile;
mod turn;

pub use board::{Board, Slide};
pub use board_text::{BoardError, BoardReader};
pub use chance::Chance;
pub use date::{Date, DateError};
pub use dealer::NewTile;
pub use direction::{Direction, DirectionError};
pub use excerpt::Excerpt;
pub use game::{BlockedMove, Game};
pub use late_start::{LateStart, LateStartError};
pub use link::{Link, LinkError, LinkPart};
pub use motion::Motion;
pub use moves::{Moves, MovesError};
pub use position::Position;
pub use size::{Size, SizeError};
pub use square::Square;
pub use start::Start;
pub use tile::Tile;
pub use turn::Turn;
