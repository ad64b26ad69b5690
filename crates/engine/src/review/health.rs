//! How safe a board is: how long a hasty player lasts on it.
//!
//! Playing the board out, rather than scoring it, makes the size of the tiles irrelevant. What
//! counts is the room that they leave and how readily they merge.

use crate::{
    Board, Direction, Size,
    dealer::Dealer,
    packed::{Grid, Narrow3, Narrow4, Narrow5},
};

/// Trial games for each board. Their tiles come from fixed seeds, never from the game's own.
const TRIALS: u32 = 48;
/// Each point of the graph is the mean of this many boards, so that one merge does not jolt it.
const SMOOTHING: usize = 8;

/// The percentage of a trial's moves that the hasty player gets to make, on average.
pub(super) fn of(board: &Board) -> u8 {
    // The roomier the board, the longer trouble takes to show.
    let length = match board.size() {
        Size::Three => 12,
        Size::Four => 40,
        Size::Five => 120,
    };
    let fits = board.sum() + 4 * u64::from(length) < Narrow4::SUM_LIMIT;
    let made = match board.size() {
        Size::Three if fits => moves_made::<Narrow3>(board, length),
        Size::Four if fits => moves_made::<Narrow4>(board, length),
        Size::Five if fits => moves_made::<Narrow5>(board, length),
        _ => moves_made::<Board>(board, length),
    };
    // Rounding up keeps 0 for a stuck board.
    (100 * made).div_ceil(TRIALS * length) as u8
}

/// The moves of all the trials together, each cut off at `length`.
fn moves_made<G: Grid>(board: &Board, length: u32) -> u32 {
    let start = G::pack(board);
    let trial = |number: u32| {
        let (mut grid, mut dealer) = (start, Dealer::new(number.into()));
        for made in 0..length {
            let Some(slid) = hasty_slide(grid, (number + made) as usize) else { return made };
            let (place, tile) = dealer.draw(slid.empties());
            grid = slid.with_tile(place, tile);
        }
        length
    };
    (0..TRIALS).map(trial).sum()
}

/// The slide that frees the most squares. Ties rotate with `turn`, so no corner is favoured.
fn hasty_slide<G: Grid>(grid: G, turn: usize) -> Option<G> {
    let slides = (turn..turn + 4).map(|index| grid.slid(Direction::ALL[index % 4]).0);
    slides.filter(|&slid| slid != grid).max_by_key(|slid| slid.empties())
}

/// Smooths the health of a game's boards. It looks back only, so a fall never comes before its cause.
pub(super) fn graph(healths: &[u8]) -> Vec<u8> {
    let point = |at: usize| {
        let recent = &healths[(at + 1).saturating_sub(SMOOTHING)..=at];
        let total: usize = recent.iter().copied().map(usize::from).sum();
        if healths[at] == 0 { 0 } else { (total / recent.len()) as u8 }
    };
    (0..healths.len()).map(point).collect()
}
