//! Monte Carlo estimates of survival, from trial games by the [steady player](super::steady).

use std::ops::Range;

use super::steady;
use crate::{
    Board, Chance, Direction, Size,
    dealer::Dealer,
    packed::{Grid, Narrow3, Narrow4, Narrow5},
    technique::Home,
};

/// How many moves a trial game must last. The small board fills up sooner.
pub(super) const fn length(size: Size) -> u16 {
    match size {
        Size::Three => 30,
        Size::Four | Size::Five => 100,
    }
}

/// The share of trial games from `board` that survive for [`length`] moves, played with the chain
/// at `home`. One game is played for each of `seeds`, which are unrelated to the seed of the game
/// under review.
///
/// Each game begins with `opening`, which must be legal. If it is `None`, the steady player chooses
/// the first move too.
pub(super) fn survival_rate(
    board: &Board,
    home: Home,
    opening: Option<Direction>,
    seeds: Range<u64>,
) -> Chance {
    let trial = Trial {
        board: home.normalised(board),
        opening: opening.map(|direction| home.normalised(&board.slid(direction).0)),
    };
    // Each move adds at most a 4.
    let fits = board.sum() + 4 * u64::from(length(board.size())) < Narrow4::SUM_LIMIT;
    let survives = match (board.size(), fits) {
        (Size::Three, true) => Trial::survives::<Narrow3, 3>,
        (Size::Four, true) => Trial::survives::<Narrow4, 4>,
        (Size::Five, true) => Trial::survives::<Narrow5, 5>,
        (Size::Three, false) => Trial::survives::<Board, 3>,
        (Size::Four, false) => Trial::survives::<Board, 4>,
        (Size::Five, false) => Trial::survives::<Board, 5>,
    };
    let survived = seeds.clone().filter(|&seed| survives(&trial, seed)).count();
    Chance::new(survived as f32 / seeds.count() as f32)
}

struct Trial {
    board: Board,
    /// The board after the first slide, if that is given.
    opening: Option<Board>,
}

impl Trial {
    fn survives<G: Grid, const SIDE: usize>(&self, seed: u64) -> bool {
        let (mut grid, mut dealer) = (G::pack(&self.board), Dealer::new(seed));
        let mut opening = self.opening.as_ref().map(G::pack);
        for _ in 0..length(self.board.size()) {
            let Some(slid) = opening.take().or_else(|| steady::slide::<G, SIDE>(grid)) else {
                return false;
            };
            let (place, tile) = dealer.draw(slid.empties());
            grid = slid.with_tile(place, tile);
        }
        true
    }
}
