//! Expectimax search. A chance node takes the mean over the possible new tiles, and a max node
//! takes the best of the moves.
//!
//! Values belong to grids that have just slid and have not had their new tile yet. A *round* is one
//! new tile and the move after it, and depth is counted in rounds. Values are whole numbers, and a
//! stuck board is worth 0.

use std::hint::select_unpredictable;

use super::{
    queue::MoveQueue,
    scale::Scale,
    scorer::{BLOCKED, Scorer, Slides},
    transposition::Cache,
};
use crate::{Tile, dealer::odds_in_tenths, packed::Grid};

/// The most empty squares whose moves are looked up together. At four moves a square, one bit for
/// each move fills a `u32`.
const BATCH: usize = 8;

/// Which branches the search leaves out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pruning {
    /// A branch with a lower probability than this gets its static value and is not searched
    /// further.
    pub(super) cutoff: f32,
    /// The depth that a round with a 4 uses up; a 2 uses 1.
    pub(super) depth_of_four: u8,
    /// A move whose score is more than this below the top score is searched only if the
    /// higher-scoring moves turn out to be worth as little.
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

    /// A chance node: the expected value of `grid`, searched `depth` more rounds. `probability` is
    /// the probability of reaching `grid`, and `depth` must be at least 1.
    #[inline(never)]
    pub(super) fn expected_value(&mut self, grid: S::Grid, depth: u8, probability: f32) -> u32 {
        let empties = grid.empties();
        self.nodes += u64::from(2 * empties);
        let tenth = probability / (10 * empties) as f32;
        let is_last = |used, probability| depth <= used || probability < self.pruning.cutoff;
        let (two, four) = (9.0 * tenth, tenth);

        // The 4s are searched first. Two 2s often make the same board a round later, and its value
        // is then already in the cache.
        let total = if is_last(1, two) {
            self.last_round(grid, [Tile::FOUR, Tile::TWO])
        } else if is_last(self.pruning.depth_of_four, four) {
            self.last_round(grid, [Tile::FOUR]) + 9 * self.round(grid, Tile::TWO, depth - 1, two)
        } else {
            self.round(grid, Tile::FOUR, depth - self.pruning.depth_of_four, four)
                + 9 * self.round(grid, Tile::TWO, depth - 1, two)
        };
        // Rounding up makes any chance of survival worth more than a sure loss. Adding 1 for each
        // round makes a late loss worth more than an early one.
        let value = total.div_ceil(10 * empties) + 1;
        self.cache.store(S::key(grid), depth, value);
        value
    }

    /// The sum, over each of `tiles` on each empty square, of the best move's static value times
    /// the tile's probability in tenths. The search spends most of its time here. This function
    /// does not recurse, so the scorer never has to build the slid grids.
    #[inline(always)]
    fn last_round<const N: usize>(&self, grid: S::Grid, tiles: [Tile; N]) -> u32 {
        let mut total = 0;
        self.scorer.for_each_new_tile(grid, tiles, |tile, slides| {
            total += odds_in_tenths(tile) * self.static_value(slides.top_score());
        });
        total
    }

    /// The value of the best move after `tile` on each square, added up.
    #[inline(always)]
    fn round(&mut self, grid: S::Grid, tile: Tile, depth: u8, probability: f32) -> u32 {
        if self.pruning.margin == Pruning::NONE.margin && grid.empties() as usize <= BATCH {
            self.batched_round(grid, tile, depth, probability)
        } else {
            self.pruned_round(grid, tile, depth, probability)
        }
    }

    #[inline(never)]
    fn pruned_round(&mut self, grid: S::Grid, tile: Tile, depth: u8, probability: f32) -> u32 {
        let mut total = 0;
        self.scorer.for_each_new_tile(grid, [tile], |_, slides| {
            total += self.max_value(slides, depth, probability);
        });
        total
    }

    /// A round without pruning. The order of the moves then does not matter, so their scores are
    /// not needed, and all the cache lookups can be issued first with no branch between them.
    #[inline(never)]
    fn batched_round(&mut self, grid: S::Grid, tile: Tile, depth: u8, probability: f32) -> u32 {
        let (mut bests, mut grids) = ([0; BATCH], [[grid; 4]; BATCH]);
        // `unknown` has a bit for each of the four moves after each square.
        let (mut square, mut unknown) = (0, 0_u32);
        self.scorer.for_each_new_tile(grid, [tile], |_, slides| {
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
                0 => self.expected_value(slid, depth, probability),
                known => known,
            };
            bests[square] = bests[square].max(value);
        }
        bests.into_iter().sum()
    }

    /// Looks up `slides` in the cache. Returns the best value found, and which legal moves were not
    /// found and so still need a search.
    #[inline(always)]
    fn probe(&self, slides: &Slides<S::Grid>, depth: u8) -> (u32, [bool; 4]) {
        let is_legal = slides.grids.map(|grid| grid != slides.from);
        // A blocked direction looks up the key 0, which no grid has. That lookup finds nothing, and
        // its slot stays in the processor's cache.
        let key = |way: usize| select_unpredictable(is_legal[way], S::key(slides.grids[way]), 0);
        let known = [0, 1, 2, 3].map(|way| self.cache.probe(key(way), depth));
        let is_new = [0, 1, 2, 3].map(|way| is_legal[way] & (known[way] == 0));
        (known.into_iter().fold(0, u32::max), is_new)
    }

    /// A max node: the value of the best move in `slides`.
    #[inline(always)]
    fn max_value(&mut self, slides: &Slides<S::Grid>, depth: u8, probability: f32) -> u32 {
        let (mut best, is_new) = self.probe(slides, depth);
        // Usually every move is in the cache. Returning here lets the compiler skip the scorer's
        // work.
        if is_new == [false; 4] {
            return best;
        }

        let top = self.static_value(slides.top_score());
        let mut queue = MoveQueue::default();
        for (index, score) in slides.scores.into_iter().enumerate() {
            queue.set(index, select_unpredictable(is_new[index], self.scale.value(score), 0));
        }
        while let Some(index) = queue.pop()
            && self.scale.value_with(slides.scores[index], self.pruning.margin) >= best.min(top)
        {
            best = best.max(self.expected_value(slides.grids[index], depth, probability));
        }
        best
    }
}
