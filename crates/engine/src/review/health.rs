//! How safe a board is, and the graph of that over a game.

use super::trials::Trials;
use crate::{Board, Size};

const TRIALS: u32 = 48;
/// Each point of the graph is the mean of this many boards, so that one merge does not jolt it.
const SMOOTHING: usize = 8;

/// The percentage of a trial game that is played before the board gets stuck, on average.
pub(super) fn of(board: &Board) -> u8 {
    // The roomier the board, the longer trouble takes to show.
    let length = match board.size() {
        Size::Three => 12,
        Size::Four => 40,
        Size::Five => 120,
    };
    let made: u32 = Trials { count: TRIALS, length, opening: None }.run(board).sum();
    // Rounding up keeps 0 for a stuck board.
    (100 * made).div_ceil(TRIALS * length) as u8
}

/// Smooths the health of a game's boards. It only looks back, so no fall comes before its cause.
pub(super) fn graph(healths: &[u8]) -> Vec<u8> {
    let point = |at: usize| {
        let recent = &healths[(at + 1).saturating_sub(SMOOTHING)..=at];
        let total: usize = recent.iter().copied().map(usize::from).sum();
        if healths[at] == 0 { 0 } else { (total / recent.len()) as u8 }
    };
    (0..healths.len()).map(point).collect()
}
