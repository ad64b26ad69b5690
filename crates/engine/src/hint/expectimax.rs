//! The tree search: the mean over new tiles of the best over moves.
//!
//! Every grid that it values has just slid and awaits its new tile. A *round* is that tile and
//! the move that answers it; depth counts rounds.

use std::hint::select_unpredictable;

use super::{
    memory::{Finding, Memory},
    scorer::{BLOCKED, Scorer, Slides},
};
use crate::{Tile, packed::Grid};

/// Which branches the search leaves out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pruning {
    /// A branch less likely than this is scored as it stands.
    pub(super) cutoff: f32,
    /// The depth that a round with a 4 uses up.
    pub(super) four_depth: u8,
    /// A move that scores this far below another is searched only if the other disappoints.
    pub(super) margin: i32,
}

/// One search in progress.
pub(super) struct Expectimax<S, M> {
    pub(super) scorer: S,
    pub(super) memory: M,
    pub(super) pruning: Pruning,
    /// The reward for not being stuck, added to every score.
    pub(super) alive: i32,
    /// The new tiles tried so far.
    pub(super) nodes: u32,
}

impl<S: Scorer, M: Memory> Expectimax<S, M> {
    /// What a grid is worth with no search. However bad its score, that is more than being stuck.
    #[inline]
    pub(super) fn worth(&self, score: i32) -> i32 {
        select_unpredictable(score == BLOCKED, 0, score.wrapping_add(self.alive).max(1))
    }

    /// What `grid`, reached with probability `chance`, is worth after `depth` more rounds.
    #[inline(never)]
    pub(super) fn value(&mut self, grid: S::Grid, depth: u8, chance: f32) -> f32 {
        let (scorer, Pruning { cutoff, four_depth, .. }) = (self.scorer, self.pruning);
        let empties = grid.empties();
        let chance = chance / empties as f32;
        self.nodes = self.nodes.wrapping_add(2 * empties);

        let mut total = 0.0;
        if depth <= 1 || chance * odds(Tile::TWO) < cutoff {
            // Most of the time goes here. With no recursion, this loop never builds the grids.
            scorer.deal_each(grid, |tile, slides| {
                total += odds(tile) * self.worth(slides.top_score()) as f32;
            });
        } else {
            scorer.deal_each(grid, |tile, slides| {
                let depth = depth.saturating_sub(if tile == Tile::TWO { 1 } else { four_depth });
                total += odds(tile) * self.best(slides, depth, chance * odds(tile));
            });
        }
        let value = total / empties as f32;
        self.memory.keep(S::key(grid), Finding { value, depth });
        value
    }

    /// What the best of `slides` is worth; 0 if none is a move.
    #[inline(always)]
    fn best(&mut self, slides: &Slides<S::Grid>, depth: u8, chance: f32) -> f32 {
        let top = self.worth(slides.top_score());
        if depth == 0 || chance < self.pruning.cutoff {
            return top as f32;
        }
        let mut best = 0.0;
        let mut guesses = slides.scores.map(|score| self.worth(score));
        loop {
            let mut index = 0;
            for i in 1..4 {
                if guesses[i] > guesses[index] {
                    index = i;
                }
            }
            if guesses[index] <= 0 || guesses[index] < top.min(best as i32) - self.pruning.margin {
                return best;
            }
            guesses[index] = 0;
            let finding = self.memory.recall(S::key(slides.grids[index]));
            let value = if finding.depth >= depth {
                finding.value
            } else {
                self.value(slides.grids[index], depth, chance)
            };
            if value > best {
                best = value;
            }
        }
    }
}

#[inline]
fn odds(tile: Tile) -> f32 {
    if tile == Tile::TWO { 0.9 } else { 0.1 }
}
