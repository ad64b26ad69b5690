//! The tree search: the mean over new tiles of the best over moves.
//!
//! Every grid that it values has just slid and awaits its new tile. A *round* is that tile and
//! the move that answers it; depth counts rounds. Values are whole numbers, and being stuck is
//! worth 0.

use std::hint::select_unpredictable;

use super::{
    queue::Queue,
    scale::Scale,
    scorer::{BLOCKED, Scorer, Slides},
    transposition::Cache,
};
use crate::{Tile, dealer::odds_in_tenths, packed::Grid};

/// The most empty squares whose moves are looked up together: they fill the bits of a `u32`.
const BATCH: usize = 8;

/// Which branches the search leaves out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pruning {
    /// A branch less likely than this is scored as it stands.
    pub(super) cutoff: f32,
    /// The depth that a round with a 4 uses up; a 2 uses 1.
    pub(super) depth_of_four: u8,
    /// A move that scores this far below the top one is searched only if the moves above it prove
    /// to be worth as little.
    pub(super) margin: i32,
}

impl Pruning {
    /// Searches every branch.
    pub(super) const NONE: Self = Self { cutoff: 0.0, depth_of_four: 1, margin: i32::MAX };
}

/// One search in progress.
pub(super) struct Expectimax<S, M> {
    pub(super) scorer: S,
    pub(super) cache: M,
    pub(super) pruning: Pruning,
    pub(super) scale: Scale,
    /// The new tiles tried so far.
    pub(super) nodes: u64,
}

impl<S: Scorer, M: Cache> Expectimax<S, M> {
    /// The value of a score with no search; 0 for a blocked direction.
    #[inline]
    pub(super) fn static_value(&self, score: i32) -> u32 {
        select_unpredictable(score == BLOCKED, 0, self.scale.value(score))
    }

    /// The value of `grid`, reached with probability `chance`, after `depth` more rounds.
    /// `depth` is at least 1.
    #[inline(never)]
    pub(super) fn value(&mut self, grid: S::Grid, depth: u8, chance: f32) -> u32 {
        let empties = grid.empties();
        self.nodes += u64::from(2 * empties);
        let tenth = chance / (10 * empties) as f32;
        let is_last = |used, chance| depth <= used || chance < self.pruning.cutoff;
        let (two, four) = (9.0 * tenth, tenth);

        // The 4s go first: two 2s often make the same board a round later, and can then reuse it.
        let total = if is_last(1, two) {
            self.last_round(grid, [Tile::FOUR, Tile::TWO])
        } else if is_last(self.pruning.depth_of_four, four) {
            self.last_round(grid, [Tile::FOUR]) + 9 * self.round(grid, Tile::TWO, depth - 1, two)
        } else {
            self.round(grid, Tile::FOUR, depth - self.pruning.depth_of_four, four)
                + 9 * self.round(grid, Tile::TWO, depth - 1, two)
        };
        // Rounding up values any chance of survival above a sure loss. Adding 1 for each round
        // values a late loss above an early one.
        let value = total.div_ceil(10 * empties) + 1;
        self.cache.store(S::key(grid), depth, value);
        value
    }

    /// The best static value after each of `tiles` on each square, added up by their odds in
    /// tenths. Most of the time goes here; with no recursion, the scorer never has to build the
    /// grids.
    #[inline(always)]
    fn last_round<const N: usize>(&self, grid: S::Grid, tiles: [Tile; N]) -> u32 {
        let mut total = 0;
        self.scorer.deal_each(grid, tiles, |tile, slides| {
            total += odds_in_tenths(tile) * self.static_value(slides.top_score());
        });
        total
    }

    /// The value of the best move after `tile` on each square, added up.
    #[inline(always)]
    fn round(&mut self, grid: S::Grid, tile: Tile, depth: u8, chance: f32) -> u32 {
        if self.pruning.margin == Pruning::NONE.margin && grid.empties() as usize <= BATCH {
            self.batched_round(grid, tile, depth, chance)
        } else {
            self.pruned_round(grid, tile, depth, chance)
        }
    }

    #[inline(never)]
    fn pruned_round(&mut self, grid: S::Grid, tile: Tile, depth: u8, chance: f32) -> u32 {
        let mut total = 0;
        self.scorer.deal_each(grid, [tile], |_, slides| total += self.best(slides, depth, chance));
        total
    }

    /// A round that skips no move. The order of the moves then does not matter, so none needs a
    /// score, and all the lookups can go first, with no branch between them.
    #[inline(never)]
    fn batched_round(&mut self, grid: S::Grid, tile: Tile, depth: u8, chance: f32) -> u32 {
        let (mut bests, mut grids) = ([0; BATCH], [[grid; 4]; BATCH]);
        // `unknown` has a bit for each of the four moves after each square.
        let (mut square, mut unknown) = (0, 0_u32);
        self.scorer.deal_each(grid, [tile], |_, slides| {
            let (known, is_new) = self.probe(slides, depth);
            (bests[square % BATCH], grids[square % BATCH]) = (known, slides.grids);
            for (way, is_new) in is_new.into_iter().enumerate() {
                unknown |= u32::from(is_new) << (4 * square + way);
            }
            square += 1;
        });
        while unknown != 0 {
            let index = unknown.trailing_zeros() as usize;
            unknown &= unknown - 1;
            let (square, slid) = (index / 4, grids[index / 4][index % 4]);
            // Tiles on neighbouring squares often slide to the same grid.
            let value = match self.cache.probe(S::key(slid), depth) {
                0 => self.value(slid, depth, chance),
                known => known,
            };
            bests[square] = bests[square].max(value);
        }
        bests.into_iter().sum()
    }

    /// The best value that is known among `slides`, and which moves are still to search.
    #[inline(always)]
    fn probe(&self, slides: &Slides<S::Grid>, depth: u8) -> (u32, [bool; 4]) {
        let is_legal = slides.grids.map(|grid| grid != slides.from);
        // No grid has the key 0, so a blocked direction finds nothing and causes no cache miss.
        let key = |way: usize| select_unpredictable(is_legal[way], S::key(slides.grids[way]), 0);
        let known = [0, 1, 2, 3].map(|way| self.cache.probe(key(way), depth));
        let is_new = [0, 1, 2, 3].map(|way| is_legal[way] & (known[way] == 0));
        (known.into_iter().fold(0, u32::max), is_new)
    }

    /// The value of the best of `slides`.
    #[inline(always)]
    fn best(&mut self, slides: &Slides<S::Grid>, depth: u8, chance: f32) -> u32 {
        let (mut best, is_new) = self.probe(slides, depth);
        // Usually every move is known. Returning here lets the compiler skip the scorer's work.
        if is_new == [false; 4] {
            return best;
        }

        let top = self.static_value(slides.top_score());
        let mut queue = Queue::default();
        for (index, score) in slides.scores.into_iter().enumerate() {
            queue.set(index, select_unpredictable(is_new[index], self.scale.value(score), 0));
        }
        while let Some(index) = queue.pop()
            && self.scale.value_with(slides.scores[index], self.pruning.margin) >= best.min(top)
        {
            best = best.max(self.value(slides.grids[index], depth, chance));
        }
        best
    }
}
