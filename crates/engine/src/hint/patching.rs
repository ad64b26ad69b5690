//! The fastest scorer, for boards that fit in 64 bits.
//!
//! A new tile changes one row and one column. So the board is slid each way once, without the
//! tile, and each possible tile then patches a single line of those four results. The table
//! gives a slid row standing as a column, so a result comes out transposed, ready for its
//! columns to be looked up.

use std::hint::select_unpredictable;

use super::{
    scorer::{BLOCKED, Scorer, Slides},
    tabled::{RowScores, Tabled},
    weights::{Weights, lane_kind},
};
use crate::{
    Tile,
    packed::{CELL_BITS, Narrow, SlidRow},
};

/// Rows slid left and rows slid right: transposed, and with the scores of those rows.
#[derive(Clone, Copy, Default)]
struct BothWays {
    turned: [u64; 2],
    scores: [i32; 2],
}

/// One row slid left and slid right: as a first column, and with its scores in either kind of lane.
struct Patch {
    turned: [u64; 2],
    scores: [[i32; 2]; 2],
}

/// For every narrow row of `SIDE` cells, its score and its two slides.
pub(super) struct Patches<const SIDE: usize> {
    scores: RowScores<SIDE>,
    slides: Vec<Patch>,
}

impl<const SIDE: usize> Patches<SIDE> {
    pub(super) fn new(weights: &Weights) -> Self {
        let scores = RowScores::new(weights);
        let slide = |row| {
            let slid = [false, true].map(|to_right| SlidRow::<SIDE>::of(row).toward(to_right));
            Patch {
                turned: slid.map(|row| Narrow::<u64, SIDE>(row.into()).transposed().0),
                scores: slid.map(|row| scores.of(row)),
            }
        };
        let slides = (0..RowScores::<SIDE>::ROWS as u32).map(slide).collect();
        Self { scores, slides }
    }

    pub(super) fn scorer(&self) -> Patching<'_, SIDE> {
        Patching { tabled: self.scores.scorer(), slides: &self.slides }
    }
}

/// The scorer that reads [`Patches`].
#[derive(Clone, Copy)]
pub(super) struct Patching<'a, const SIDE: usize> {
    tabled: Tabled<'a, u64, SIDE>,
    slides: &'a [Patch],
}

impl<const SIDE: usize> Patching<'_, SIDE> {
    /// `sum` with the slides of row `index` of `grid` put in (`sign` 1) or taken out (-1).
    #[inline(always)]
    fn patch(self, sum: BothWays, grid: Narrow<u64, SIDE>, index: usize, sign: i32) -> BothWays {
        let row = &self.slides[..RowScores::<SIDE>::ROWS][grid.row(index) as usize];
        BothWays {
            turned: [0, 1].map(|way| sum.turned[way] ^ row.turned[way] << (index * CELL_BITS)),
            scores: [0, 1]
                .map(|way| sum.scores[way] + sign * row.scores[way][lane_kind(index, SIDE)]),
        }
    }

    #[inline(always)]
    fn slide_rows(self, grid: Narrow<u64, SIDE>) -> BothWays {
        (0..SIDE).fold(BothWays::default(), |sum, index| self.patch(sum, grid, index, 1))
    }

    /// Scores one of the slides of the board whose transpose is `turned`.
    #[inline(always)]
    fn finish(self, slid: &BothWays, way: usize, turned: Narrow<u64, SIDE>) -> i32 {
        let score = slid.scores[way] + self.tabled.score_rows(Narrow(slid.turned[way]));
        select_unpredictable(slid.turned[way] == turned.0, BLOCKED, score)
    }
}

impl<const SIDE: usize> Scorer for Patching<'_, SIDE> {
    type Grid = Narrow<u64, SIDE>;

    fn score(self, grid: Self::Grid) -> i32 {
        self.tabled.score(grid)
    }

    #[inline]
    fn key(grid: Self::Grid) -> u64 {
        grid.0
    }

    #[inline(always)]
    fn deal_each(self, grid: Self::Grid, mut visit: impl FnMut(Tile, &Slides<Self::Grid>)) {
        let turned = grid.transposed();
        let (rows, columns) = (self.slide_rows(grid), self.slide_rows(turned));
        for (row, col) in grid.empty_squares() {
            let other_rows = self.patch(rows, grid, row, -1);
            let other_columns = self.patch(columns, turned, col, -1);
            for tile in [Tile::TWO, Tile::FOUR] {
                let (grid, turned) = (grid.with(row, col, tile), turned.with(col, row, tile));
                let rows = self.patch(other_rows, grid, row, 1);
                let columns = self.patch(other_columns, turned, col, 1);
                let [left, right] = rows.turned.map(|bits| Narrow(bits).transposed());
                let [up, down] = columns.turned.map(Narrow);
                let scores = [
                    self.finish(&columns, 0, grid),
                    self.finish(&rows, 1, turned),
                    self.finish(&columns, 1, grid),
                    self.finish(&rows, 0, turned),
                ];
                visit(tile, &Slides { grids: [up, right, down, left], scores });
            }
        }
    }
}
