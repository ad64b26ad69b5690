//! How safe a board is: how often a plain player, taking over, gets through the next few moves.

use crate::{
    Board, Direction, Size,
    dealer::Dealer,
    packed::{Grid, Narrow3, Narrow4, Narrow5},
};

const TRIALS: u64 = 50;

/// The percentage of trial games from `board` that last.
pub(super) fn of(board: &Board) -> u8 {
    let moves = board.size().area() as u32;
    let fits = board.sum() + 4 * u64::from(moves) < Narrow4::SUM_LIMIT;
    match board.size() {
        Size::Three if fits => survival(Narrow3::pack(board), moves),
        Size::Four if fits => survival(Narrow4::pack(board), moves),
        Size::Five if fits => survival(Narrow5::pack(board), moves),
        _ => survival(*board, moves),
    }
}

fn survival<G: Grid>(grid: G, moves: u32) -> u8 {
    let lasts = |&seed: &u64| {
        let mut dealer = Dealer::new(seed);
        let end = (0..moves).try_fold(grid, |grid, _| {
            let slid = roomiest_slide(grid)?;
            let (place, tile) = dealer.draw(slid.empties());
            Some(slid.with_tile(place, tile))
        });
        end.is_some()
    };
    (100 * (0..TRIALS).filter(lasts).count() as u64 / TRIALS) as u8
}

fn roomiest_slide<G: Grid>(grid: G) -> Option<G> {
    let slides = Direction::ALL.into_iter().map(|direction| grid.slid(direction).0);
    slides.filter(|&slid| slid != grid).max_by_key(|slid| {
        slid.slid(Direction::Left).0.empties().max(slid.slid(Direction::Down).0.empties())
    })
}
