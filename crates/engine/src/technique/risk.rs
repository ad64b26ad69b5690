//! The exact chance of running out of moves.

use crate::{Board, Direction, Tile, dealer::odds_in_tenths, packed::Grid};

/// How many moves ahead a warning looks.
pub(crate) const HORIZON: u8 = 3;

/// The chance of being stuck within `moves` moves, the first being `direction` and the rest
/// chosen to survive. `None` if `direction` is blocked.
///
/// The work grows steeply with `moves`: keep it at most [`HORIZON`].
pub(crate) fn stuck_chance(board: &Board, direction: Direction, moves: u8) -> Option<f32> {
    let slid = board.slide(direction)?.board;
    let empties = slid.empties();
    // Each move fills at most one square, so this board cannot fill up in time.
    if empties > u32::from(moves) {
        return Some(0.0);
    }
    // Counting in tenths keeps a sure loss at exactly 1.
    let mut total = 0.0;
    for place in 0..empties {
        for tile in [Tile::TWO, Tile::FOUR] {
            total += odds_in_tenths(tile) as f32
                * least_stuck_chance(&slid.with_tile(place, tile), moves - 1);
        }
    }
    Some(total / (10 * empties) as f32)
}

fn least_stuck_chance(board: &Board, moves: u8) -> f32 {
    let mut least = 1.0;
    for direction in Direction::ALL {
        match stuck_chance(board, direction, moves) {
            Some(0.0) => return 0.0,
            Some(chance) if chance < least => least = chance,
            _ => {}
        }
    }
    least
}
