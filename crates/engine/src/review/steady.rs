//! The steady player: a simulated person who keeps a chain at the top left, along the top row.
//!
//! Its search is shallow on purpose: a move that pays off only after deep search is of no use to a
//! learner.

use rand_pcg::Pcg32;

use crate::{
    Direction::{Down, Left, Right, Up},
    Tile,
    dealer::random_below,
    packed::Grid,
};

/// How far the steady player looks.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Sight {
    OneSlide,
    /// Two slides. On a crowded board it also considers where the new tile may land.
    Careful,
    /// Like `Careful`, but sooner, and a slide further when the board is nearly full.
    Deep,
}

/// The weight of the corner square. A tile scores its value times its square's weight.
const CORNER_WEIGHT: i64 = 1 << 12;
/// The penalty for each point by which a tile exceeds the tile above it, or the previous tile in
/// its row along the snake.
const DISORDER_COST: i64 = CORNER_WEIGHT / 12;

/// The slide that the steady player makes; `None` if `grid` is stuck.
pub(crate) fn slide<G: Grid, const SIDE: usize>(grid: G, sight: Sight) -> Option<G> {
    slides(grid).max_by_key(|&slid| match (sight, grid.empties()) {
        (Sight::OneSlide, _) => score::<G, SIDE>(slid),
        (Sight::Deep, ..=1) => expected_score::<G, SIDE>(slid, 2),
        (Sight::Deep, ..=4) | (Sight::Careful, ..=2) => expected_score::<G, SIDE>(slid, 1),
        _ => {
            let now = score::<G, SIDE>(slid);
            now + slides(slid).map(score::<G, SIDE>).max().unwrap_or(now)
        }
    })
}

/// The mean score of the best play for `rounds` more rounds of a new 2 and a slide. A stuck board
/// scores 0.
fn expected_score<G: Grid, const SIDE: usize>(slid: G, rounds: u8) -> i64 {
    let value = |next| match rounds {
        1 => score::<G, SIDE>(next),
        _ => expected_score::<G, SIDE>(next, rounds - 1),
    };
    let best_after = |place| slides(slid.with_tile(place, Tile::TWO)).map(value).max().unwrap_or(0);
    (0..slid.empties()).map(best_after).sum::<i64>() / i64::from(slid.empties())
}

/// A slide at random; `None` if `grid` is stuck.
pub(super) fn slip<G: Grid>(grid: G, luck: &mut Pcg32) -> Option<G> {
    slides(grid).nth(random_below(luck, slides(grid).count() as u32) as usize)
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
