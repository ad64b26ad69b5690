//! What a mistake cost, in words that are true of its board.

use std::fmt;

use super::odds::Percent;
use crate::{
    Board, Direction,
    hint::{HORIZON, stuck_chance},
};

/// The most telling difference between the move played and the better one. It displays as a
/// sentence or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    played: Direction,
    better: Direction,
    risks: [Percent; 2],
}

impl Cost {
    pub(super) fn new(board: &Board, played: Direction, better: Direction) -> Self {
        let risk = |direction| Percent::of(stuck_chance(board, direction, HORIZON).unwrap_or(1.0));
        Self { played, better, risks: [played, better].map(risk) }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { played, better, risks: [risk, least] } = self;
        if risk > least {
            write!(
                f,
                "Sliding {played} took the chance of being stuck within three moves from {least} to {risk}."
            )
        } else {
            write!(f, "Sliding {better} leads to better boards than sliding {played}.")
        }
    }
}
