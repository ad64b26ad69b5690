//! The settings of each kind of search.

use std::ops::RangeInclusive;

use super::{
    expectimax::Pruning,
    weights::{Curve, LineWeights, Weights},
};
use crate::Board;

/// Robert Xiao's published weights.
const XIAO: Weights = [LineWeights {
    empty: 270,
    merge: Curve(700.0, 0.0),
    disorder: Curve(47.0, 4.0),
    steps: Curve(0.0, 0.0),
    weight: Curve(11.0, 3.5),
}; 2];

/// How to search one board.
pub(super) struct Plan {
    pub(super) weights: &'static Weights,
    pub(super) pruning: Pruning,
    pub(super) depths: RangeInclusive<u8>,
    pub(super) nodes: u32,
    pub(super) stake: i32,
    relative: bool,
}

impl Plan {
    pub(super) fn full(_: &Board) -> Self {
        let pruning = Pruning { cutoff: 0.0, four_depth: 2, margin: 2000 };
        Self {
            weights: &XIAO,
            pruning,
            depths: 1..=12,
            nodes: 20_000,
            stake: 1_300_000,
            relative: true,
        }
    }

    pub(super) fn light(board: &Board) -> Self {
        Self { nodes: 10_000, ..Self::full(board) }
    }

    pub(super) fn quick(board: &Board) -> Self {
        Self { nodes: 1_500, ..Self::full(board) }
    }

    pub(super) fn reference(board: &Board, depth: u8) -> Self {
        Self {
            weights: &XIAO,
            pruning: Pruning { cutoff: 0.0001, four_depth: 1, margin: i32::MAX },
            depths: depth..=depth,
            nodes: 0,
            stake: 200_000 * 2 * board.size().side() as i32,
            relative: board.sum() >= 1 << 16,
        }
    }

    pub(super) fn alive(&self, top_score: i32) -> i32 {
        if self.relative { self.stake.wrapping_sub(top_score) } else { self.stake }
    }
}
