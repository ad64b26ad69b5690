//! The steady player: a simulated person who keeps a chain at the top left, along the top row.
//!
//! The player looks two slides ahead, ignores the new tile between them, and makes no random
//! mistakes. Its search is shallow on purpose: a move that pays off only after deep search is of no
//! use to a learner.

use crate::{
    Direction::{Down, Left, Right, Up},
    packed::Grid,
};

/// The weight of the corner square. A tile scores its value times its square's weight.
const CORNER_WEIGHT: i64 = 1 << 12;
/// The penalty for each point by which a tile exceeds the tile above it, or the previous tile in
/// its row along the snake.
const DISORDER_COST: i64 = CORNER_WEIGHT / 12;

/// The slide that the steady player makes; `None` if `grid` is stuck.
pub(super) fn slide<G: Grid, const SIDE: usize>(grid: G) -> Option<G> {
    slides(grid).max_by_key(|&slid| {
        let now = score::<G, SIDE>(slid);
        now + slides(slid).map(score::<G, SIDE>).max().unwrap_or(now)
    })
}

/// The legal slides. The moves toward the corner are last, because `max_by_key` picks the last of
/// equal items.
#[inline(always)]
fn slides<G: Grid>(grid: G) -> impl Iterator<Item = G> {
    [grid.moved(Down), grid.moved(Right), grid.moved(Up), grid.moved(Left)].into_iter().flatten()
}

/// The heuristic score of `grid`. Each square along the snake has three quarters of the previous
/// square's weight.
#[inline]
fn score<G: Grid, const SIDE: usize>(grid: G) -> i64 {
    let (mut order, mut disorder, mut weight) = (0, 0, CORNER_WEIGHT);
    let mut above = [i64::MAX; SIDE];
    for row in 0..SIDE {
        let (line, mut previous) = (grid.line(row), i64::MAX);
        for step in 0..SIDE {
            let col = if row % 2 == 0 { step } else { SIDE - 1 - step };
            let here = 1_i64 << line[col];
            order += here * weight;
            disorder += (here - above[col]).max(0) + (here - previous).max(0);
            (above[col], previous, weight) = (here, here, weight * 3 / 4);
        }
    }
    order - DISORDER_COST * disorder
}
