//! The corner strategy that the game teaches, in terms that a program can check.
//!
//! A player keeps the biggest tile at [`Home`]. One move is better than another by some [`Merit`],
//! and each merit belongs to a [`Skill`]. The hint and the review both use these terms in their
//! explanations.

mod comparison;
mod effect;
mod home;
mod merit;
mod next_tile;
mod risk;
mod shape;
mod skill;
mod squares;

pub use comparison::Remark;
use effect::MoveEffect;
pub use home::Home;
pub use merit::Merit;
pub use next_tile::NextTile;
pub(crate) use risk::{HORIZON, stuck_chance};
pub(crate) use shape::chain;
pub use shape::trapped;
pub use skill::Skill;
use squares::Squares;
