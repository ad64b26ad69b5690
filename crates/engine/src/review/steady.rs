//! The steady player: a simulated person who keeps a chain at the top left, along the top row.
//!
//! It looks two slides ahead, ignores the tile between them, and never slips. It is shallow on
//! purpose: a move that only a deep search can follow up is of no use to a learner.

use crate::{
    Direction::{Down, Left, Right, Up},
    packed::Grid,
};

/// What a point of tile is worth in the corner.
const CORNER_WORTH: i64 = 1 << 12;
/// What it costs, for each point, to have a tile bigger than the neighbour that should lead it.
const DISORDER_COST: i64 = CORNER_WORTH / 12;

/// The slide that the steady player makes; `None` if `grid` is stuck.
pub(super) fn slide<G: Grid, const SIDE: usize>(grid: G) -> Option<G> {
    slides(grid).max_by_key(|&slid| {
        let now = score::<G, SIDE>(slid);
        now + slides(slid).map(score::<G, SIDE>).max().unwrap_or(now)
    })
}

/// The moves toward the corner come last, and so win a tie.
#[inline(always)]
fn slides<G: Grid>(grid: G) -> impl Iterator<Item = G> {
    [grid.moved(Down), grid.moved(Right), grid.moved(Up), grid.moved(Left)].into_iter().flatten()
}

/// Each square along the snake is worth three quarters of the one before.
#[inline]
fn score<G: Grid, const SIDE: usize>(grid: G) -> i64 {
    let (mut order, mut disorder, mut worth) = (0, 0, CORNER_WORTH);
    let mut above = [i64::MAX; SIDE];
    for row in 0..SIDE {
        let (line, mut leader) = (grid.line(row), i64::MAX);
        for step in 0..SIDE {
            let col = if row % 2 == 0 { step } else { SIDE - 1 - step };
            let here = 1_i64 << line[col];
            order += here * worth;
            disorder += (here - above[col]).max(0) + (here - leader).max(0);
            (above[col], leader, worth) = (here, here, worth * 3 / 4);
        }
    }
    order - DISORDER_COST * disorder
}
