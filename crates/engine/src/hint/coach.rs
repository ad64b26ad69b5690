//! Decides when the coach offers a hint without being asked.

use crate::{
    Board, Size, Tile,
    packed::Grid,
    technique::{Home, MoveEffect},
};

/// The coach warns about the corner only from this tile, 128, upward. A player who loses the corner
/// with a smaller tile soon wins it back.
const MIN_GUARDED_TILE: Tile = Tile::known(7);

/// Why the coach offers a hint without being asked.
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
    /// The concern that applies to `board`. Returns `None` if none applies, or if there are fewer
    /// than two legal moves.
    pub fn about(board: &Board) -> Option<Self> {
        let crowded = match board.size() {
            Size::Three => 1,
            Size::Four | Size::Five => 2,
        };
        match board.legal_moves().count() {
            0 | 1 => None,
            _ if board.empties() <= crowded => Some(Self::Crowded),
            _ => is_corner_at_risk(board).then_some(Self::Corner),
        }
    }
}

/// Whether a natural move could cost the corner while another move is sure to keep it. The natural
/// moves are the two toward the corner, or every legal move if those two are blocked.
fn is_corner_at_risk(board: &Board) -> bool {
    let Some(home) = Home::of(board).filter(|_| board.biggest() >= MIN_GUARDED_TILE) else {
        return false;
    };
    let effects = MoveEffect::all(board);
    let keeps_corner = |effect: &MoveEffect| home.holds(&effect.slid) && !effect.risks_corner(home);
    let is_toward_corner =
        |effect: &&MoveEffect| [home.edge(), home.end()].contains(&effect.direction);
    let mut toward_corner = effects.iter().filter(is_toward_corner).peekable();
    let has_risky_natural_move = match toward_corner.peek() {
        Some(_) => !toward_corner.all(keeps_corner),
        None => !effects.iter().all(keeps_corner),
    };
    has_risky_natural_move && effects.iter().any(keeps_corner)
}
