//! The scorer for the narrow 5x5 board: it looks up each row and column.

use std::cell::Cell;

use super::{
    scorer::{Scorer, hash_to_u64},
    weights::{LineScoring, Weights, line_kind},
};
use crate::packed::{Narrow5, unpack_row};

const SIDE: usize = 5;

/// The score of each row as an edge line and as an inner line. Entries are computed on first use,
/// because filling all million at once would delay the first hint.
pub(super) struct RowScores {
    scoring: [LineScoring; 2],
    /// 0 means not computed yet. A row that really scores 0 is computed again each time.
    scores: Vec<i32>,
}

impl RowScores {
    pub(super) fn new(weights: &Weights) -> Self {
        let scoring = weights.each_ref().map(LineScoring::new);
        Self { scoring, scores: vec![0; 2 * Narrow5::ROWS] }
    }

    pub(super) fn scorer(&mut self) -> LookupScorer<'_> {
        let scores = Cell::from_mut(&mut self.scores[..]).as_slice_of_cells();
        LookupScorer { scoring: &self.scoring, scores }
    }
}

/// The scorer that reads and fills [`RowScores`].
#[derive(Clone, Copy)]
pub(super) struct LookupScorer<'a> {
    scoring: &'a [LineScoring; 2],
    scores: &'a [Cell<i32>],
}

impl LookupScorer<'_> {
    #[inline(always)]
    fn score_rows(self, grid: Narrow5) -> i32 {
        let score_row = |index| {
            let (row, kind) = (grid.row(index), line_kind(index, SIDE));
            let entry = &self.scores[2 * row as usize + kind];
            if entry.get() == 0 {
                fill(entry, &self.scoring[kind], row);
            }
            entry.get()
        };
        (0..SIDE).map(score_row).sum()
    }
}

#[cold]
fn fill(entry: &Cell<i32>, scoring: &LineScoring, row: u32) {
    entry.set(scoring.score(&unpack_row(row), SIDE));
}

impl Scorer for LookupScorer<'_> {
    type Grid = Narrow5;

    #[inline]
    fn score(self, grid: Narrow5) -> i32 {
        self.score_rows(grid) + self.score_rows(grid.transposed())
    }

    #[inline]
    fn key(grid: Narrow5) -> u64 {
        hash_to_u64(grid.0)
    }
}
