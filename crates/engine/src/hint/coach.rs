//! The moments when a hint does most good.

use crate::{
    Board, Size, Tile,
    packed::Grid,
    technique::{Home, Outcome},
};

/// The corner of a smaller tile is soon won back.
const WORTH_GUARDING: Tile = Tile::known(7);

/// Why a coach would speak unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Concern {
    /// Few squares are free.
    Crowded,
    /// A move that looks natural could cost the corner, and another is sure to keep it.
    Corner,
}

impl Concern {
    /// The concern about `board`, if it has one and there is a choice to make.
    pub fn about(board: &Board) -> Option<Self> {
        let crowded = match board.size() {
            Size::Three => 1,
            Size::Four | Size::Five => 2,
        };
        match board.legal_moves().count() {
            0 | 1 => None,
            _ if board.empties() <= crowded => Some(Self::Crowded),
            _ => is_corner_at_stake(board).then_some(Self::Corner),
        }
    }
}

/// The natural moves are the two toward the corner. When both are blocked, any other is.
fn is_corner_at_stake(board: &Board) -> bool {
    let Some(home) = Home::of(board).filter(|_| board.biggest() >= WORTH_GUARDING) else {
        return false;
    };
    let outcomes = Outcome::all(board);
    let is_sure = |outcome: &Outcome| home.holds(&outcome.slid) && !outcome.exposes(home);
    let is_homeward = |outcome: &&Outcome| [home.edge(), home.end()].contains(&outcome.direction);
    let mut homeward = outcomes.iter().filter(is_homeward).peekable();
    let is_tempted = match homeward.peek() {
        Some(_) => !homeward.all(is_sure),
        None => !outcomes.iter().all(is_sure),
    };
    is_tempted && outcomes.iter().any(is_sure)
}
