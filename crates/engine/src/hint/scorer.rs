//! The trait through which the search slides and scores boards, and its plain implementation.

use std::{array, hint::select_unpredictable};

use super::weights::{LineScoring, Weights, line_kind};
use crate::{Board, Direction, Tile, line::Line, packed::Grid};

/// The score of a direction that is not a move. It is below every real score.
pub(super) const BLOCKED: i32 = i32::MIN;

/// The four slides of one board, clockwise from up.
#[derive(Clone, Copy)]
pub(super) struct Slides<G> {
    /// The board before the slide. The grid of a blocked direction equals this one.
    pub(super) from: G,
    pub(super) grids: [G; 4],
    /// The score of each grid, or [`BLOCKED`].
    pub(super) scores: [i32; 4],
}

impl<G> Slides<G> {
    /// The best score; [`BLOCKED`] if the board is stuck.
    #[inline]
    pub(super) fn top_score(&self) -> i32 {
        // With `max`, the compiler makes a branch of the last comparison, and that branch is
        // unpredictable.
        let higher = |a: i32, b| select_unpredictable(a > b, a, b);
        let [up, right, down, left] = self.scores;
        higher(higher(up, right), higher(down, left))
    }
}

/// Slides and scores boards. Every scorer gives the same numbers for the same weights.
pub(super) trait Scorer: Copy {
    type Grid: Grid;

    /// The scores of all rows and columns, added up.
    fn score(self, grid: Self::Grid) -> i32;

    /// The cache key of a grid. A grid wider than 64 bits is [hashed](hash_to_u64).
    fn key(grid: Self::Grid) -> u64;

    fn slides(self, grid: Self::Grid) -> Slides<Self::Grid> {
        let mut slides = Slides { from: grid, grids: [grid; 4], scores: [BLOCKED; 4] };
        for direction in Direction::ALL {
            let (slid, _) = grid.slid(direction);
            if slid != grid {
                slides.grids[direction as usize] = slid;
                slides.scores[direction as usize] = self.score(slid);
            }
        }
        slides
    }

    /// Places each of `tiles` on each empty square in turn, and calls `visit` with the four slides
    /// of the resulting grid.
    #[inline]
    fn for_each_new_tile<const N: usize>(
        self,
        grid: Self::Grid,
        tiles: [Tile; N],
        mut visit: impl FnMut(Tile, &Slides<Self::Grid>),
    ) {
        for place in 0..grid.empties() {
            for tile in tiles {
                visit(tile, &self.slides(grid.with_tile(place, tile)));
            }
        }
    }
}

/// A scorer that works cell by cell, on any board and with no tables.
pub(super) struct PlainScorer([LineScoring; 2]);

impl PlainScorer {
    pub(super) fn new(weights: &Weights) -> Self {
        Self(weights.each_ref().map(LineScoring::new))
    }
}

impl Scorer for &PlainScorer {
    type Grid = Board;

    fn score(self, board: Board) -> i32 {
        let (side, cells) = (board.size().side(), board.cells());
        let mut score = 0;
        for lane in 0..side {
            let column: Line = array::from_fn(|row| *cells.get(row * side + lane).unwrap_or(&0));
            let scoring = &self.0[line_kind(lane, side)];
            score += scoring.score(&cells[lane * side..], side) + scoring.score(&column, side);
        }
        score
    }

    fn key(board: Board) -> u64 {
        // At five bits a cell, a `u128` has room for this many.
        const CHUNK: usize = 25;
        board.cells().chunks(CHUNK).fold(0, |key, chunk| {
            let bits = chunk.iter().fold(0, |bits, &cell| bits << 5 | u128::from(cell));
            mix(mix(key)) ^ hash_to_u64(bits << (5 * (CHUNK - chunk.len())))
        })
    }
}

/// Hashes to 64 bits, and returns a number that already fits unchanged. Two boards collide in fewer
/// than one in a billion searches, and a collision has the same effect on every device.
#[inline]
pub(super) fn hash_to_u64(bits: u128) -> u64 {
    bits as u64 ^ mix(mix((bits >> 64) as u64))
}

#[inline]
fn mix(bits: u64) -> u64 {
    (bits ^ bits >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93)
}
