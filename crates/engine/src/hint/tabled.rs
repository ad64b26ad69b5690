//! Scoring a narrow board by looking up its rows and columns.

use std::marker::PhantomData;

use super::{
    scorer::{Scorer, fold},
    weights::{LineScoring, Weights, lane_kind},
};
use crate::packed::{CELL_BITS, Narrow, Word, unpack_row};

/// The score of every narrow row of `SIDE` cells, along the edge and further in.
pub(super) struct RowScores<const SIDE: usize>(Vec<[i32; 2]>);

impl<const SIDE: usize> RowScores<SIDE> {
    pub(super) const ROWS: usize = 1 << (SIDE * CELL_BITS);

    pub(super) fn new(weights: &Weights) -> Self {
        let [edge, inner] = weights.each_ref().map(LineScoring::new);
        let lines = (0..Self::ROWS as u32).map(unpack_row);
        Self(lines.map(|line| [edge.score(&line, SIDE), inner.score(&line, SIDE)]).collect())
    }

    pub(super) fn of(&self, row: u32) -> [i32; 2] {
        self.0[row as usize]
    }

    pub(super) fn scorer<W>(&self) -> Tabled<'_, W, SIDE> {
        Tabled { scores: &self.0, word: PhantomData }
    }
}

/// The scorer that reads [`RowScores`].
#[derive(Clone, Copy)]
pub(super) struct Tabled<'a, W, const SIDE: usize> {
    scores: &'a [[i32; 2]],
    word: PhantomData<W>,
}

impl<W: Word, const SIDE: usize> Tabled<'_, W, SIDE> {
    #[inline]
    pub(super) fn score_rows(self, grid: Narrow<W, SIDE>) -> i32 {
        // With a length that the compiler can see, one bounds check serves every lookup.
        let scores = &self.scores[..RowScores::<SIDE>::ROWS];
        (0..SIDE).map(|index| scores[grid.row(index) as usize][lane_kind(index, SIDE)]).sum()
    }
}

impl<W: Word, const SIDE: usize> Scorer for Tabled<'_, W, SIDE> {
    type Grid = Narrow<W, SIDE>;

    #[inline]
    fn score(self, grid: Self::Grid) -> i32 {
        self.score_rows(grid) + self.score_rows(grid.transposed())
    }

    #[inline]
    fn key(grid: Self::Grid) -> u64 {
        fold(grid.0.into())
    }
}
