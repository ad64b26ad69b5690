//! The guide's way of playing, in terms that a program can check.
//!
//! A player keeps the biggest tile at [`Home`]. One move is better than another by some [`Merit`],
//! and each merit belongs to a [`Skill`]. The hint and the review both explain themselves so.

mod comparison;
mod home;
mod merit;
mod outcome;
mod risk;
mod shape;
mod skill;
mod squares;

pub(crate) use comparison::compare;
pub use comparison::merit;
pub use home::Home;
pub(crate) use home::edge_name;
pub use merit::Merit;
pub(crate) use outcome::Outcome;
pub(crate) use risk::{HORIZON, stuck_chance};
pub use shape::trapped;
pub use skill::Skill;
pub(crate) use squares::Squares;
