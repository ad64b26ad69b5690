//! The incremental scorer for the narrow 3x3 and 4x4 boards, where the search spends nearly all its
//! time.
//!
//! A new tile changes only one row and one column. So the board is slid in each direction once,
//! without the tile, and for each possible tile a single line of those four results is replaced.
//! The table stores each slid row as a column, so a result comes out transposed, and its columns
//! can be looked up as rows.

use std::hint::select_unpredictable;

use super::{
    scorer::{BLOCKED, Scorer, Slides},
    weights::{LineScoring, Weights, line_kind},
};
use crate::{
    Tile,
    packed::{CELL_BITS, Narrow, SlidRow, unpack_row},
};

/// Indices for the two ways that a row slides. On a transposed grid they are up and down.
const LEFT: usize = 0;
const RIGHT: usize = 1;

/// A score for each [kind of line](line_kind): edge and inner.
type LineScores = [i32; 2];

/// One row slid each way.
#[repr(align(32))] // The alignment keeps an entry within one cache line.
struct RowSlides {
    /// The slid row, stored as the first column of a grid.
    transposed: [u64; 2],
    scores: [LineScores; 2],
}

/// Some rows of a grid slid each way.
#[derive(Clone, Copy, Default)]
struct SlidRows {
    /// The slid rows, transposed.
    transposed: [u64; 2],
    /// The scores of those rows, added up.
    scores: [i32; 2],
}

/// The score and the slides of every row of `SIDE` cells.
pub(super) struct SlideTable<const SIDE: usize> {
    scores: Vec<LineScores>,
    row_slides: Vec<RowSlides>,
}

impl<const SIDE: usize> SlideTable<SIDE> {
    pub(super) fn new(weights: &Weights) -> Self {
        let rows = 0..Narrow::<u64, SIDE>::ROWS as u32;
        let scoring = weights.each_ref().map(LineScoring::new);
        let score = |row| scoring.each_ref().map(|line| line.score(&unpack_row(row), SIDE));
        let scores: Vec<_> = rows.clone().map(score).collect();
        let slide_row = |row| {
            let slid = [LEFT, RIGHT].map(|way| SlidRow::<SIDE>::of(row).toward(way == RIGHT));
            RowSlides {
                transposed: slid.map(|row| Narrow::<u64, SIDE>(row.into()).transposed().0),
                scores: slid.map(|row| scores[row as usize]),
            }
        };
        Self { row_slides: rows.map(slide_row).collect(), scores }
    }

    pub(super) fn scorer(&self) -> IncrementalScorer<'_, SIDE> {
        IncrementalScorer { scores: &self.scores, row_slides: &self.row_slides }
    }
}

/// The scorer that reads [`SlideTable`].
#[derive(Clone, Copy)]
pub(super) struct IncrementalScorer<'a, const SIDE: usize> {
    scores: &'a [LineScores],
    row_slides: &'a [RowSlides],
}

impl<const SIDE: usize> IncrementalScorer<'_, SIDE> {
    /// The entry of `table` for row `index` of `grid`.
    #[inline(always)]
    fn entry<T>(table: &[T], grid: Narrow<u64, SIDE>, index: usize) -> &T {
        // With a length that the compiler can see, one bounds check serves every lookup.
        &table[..Narrow::<u64, SIDE>::ROWS][grid.row(index) as usize]
    }

    #[inline(always)]
    fn score_rows(self, grid: Narrow<u64, SIDE>) -> i32 {
        (0..SIDE).map(|index| Self::entry(self.scores, grid, index)[line_kind(index, SIDE)]).sum()
    }

    /// Adds row `index` of `grid` to `slid` if `sign` is 1, or removes it if `sign` is -1.
    #[inline(always)]
    fn apply_row(
        self,
        slid: SlidRows,
        grid: Narrow<u64, SIDE>,
        index: usize,
        sign: i32,
    ) -> SlidRows {
        let RowSlides { transposed, scores } = Self::entry(self.row_slides, grid, index);
        let kind = line_kind(index, SIDE);
        SlidRows {
            transposed: [LEFT, RIGHT]
                .map(|way| slid.transposed[way] ^ transposed[way] << (index * CELL_BITS)),
            scores: [LEFT, RIGHT].map(|way| slid.scores[way] + sign * scores[way][kind]),
        }
    }

    #[inline(always)]
    fn slide_rows(self, grid: Narrow<u64, SIDE>) -> SlidRows {
        (0..SIDE).fold(SlidRows::default(), |slid, index| self.apply_row(slid, grid, index, 1))
    }

    /// The score of one slide in `slid`, given the transpose of the grid before it slid.
    #[inline(always)]
    fn slide_score(self, slid: &SlidRows, way: usize, unslid: Narrow<u64, SIDE>) -> i32 {
        let score = slid.scores[way] + self.score_rows(Narrow(slid.transposed[way]));
        select_unpredictable(slid.transposed[way] == unslid.0, BLOCKED, score)
    }
}

impl<const SIDE: usize> Scorer for IncrementalScorer<'_, SIDE> {
    type Grid = Narrow<u64, SIDE>;

    fn score(self, grid: Self::Grid) -> i32 {
        self.score_rows(grid) + self.score_rows(grid.transposed())
    }

    #[inline]
    fn key(grid: Self::Grid) -> u64 {
        grid.0
    }

    #[inline(always)]
    fn for_each_new_tile<const N: usize>(
        self,
        grid: Self::Grid,
        tiles: [Tile; N],
        mut visit: impl FnMut(Tile, &Slides<Self::Grid>),
    ) {
        let transposed = grid.transposed();
        let (rows, columns) = (self.slide_rows(grid), self.slide_rows(transposed));
        for (row, col) in grid.empty_squares() {
            let other_rows = self.apply_row(rows, grid, row, -1);
            let other_columns = self.apply_row(columns, transposed, col, -1);
            for tile in tiles {
                let (grid, transposed) =
                    (grid.with(row, col, tile), transposed.with(col, row, tile));
                let rows = self.apply_row(other_rows, grid, row, 1);
                let columns = self.apply_row(other_columns, transposed, col, 1);
                let [left, right] = rows.transposed.map(|bits| Narrow(bits).transposed());
                let [up, down] = columns.transposed.map(Narrow);
                let scores = [
                    self.slide_score(&columns, LEFT, grid),
                    self.slide_score(&rows, RIGHT, transposed),
                    self.slide_score(&columns, RIGHT, grid),
                    self.slide_score(&rows, LEFT, transposed),
                ];
                visit(tile, &Slides { from: grid, grids: [up, right, down, left], scores });
            }
        }
    }
}
