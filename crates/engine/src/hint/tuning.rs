//! The numbers behind the search. `docs/hint.md` says how they were chosen and what they reach.

use super::weights::{Curve, LineWeights, Weights};
use crate::Size;

/// Robert Xiao's published weights, for the reference setting.
pub(super) const XIAO: Weights = [LineWeights {
    empty: 270,
    merge: Curve(700.0, 0.0),
    disorder: Curve(47.0, 4.0),
    steps: Curve(0.0, 0.0),
    weight: Curve(11.0, 3.5),
}; 2];
pub(super) const XIAO_ALIVE_PER_LINE: u32 = 200_000;
pub(super) const XIAO_CUTOFF: f32 = 0.0001;

/// The game's own settings for one size.
pub(super) struct Tuning {
    pub(super) weights: &'static Weights,
    /// What is lost by getting stuck, in points of score.
    pub(super) stake: u32,
    /// See [`Pruning::margin`](super::expectimax::Pruning::margin).
    pub(super) margin: u32,
    /// Rounds added by each pass. Where the tree grows slowly, single steps would mostly repeat
    /// work.
    pub(super) depth_step: u8,
    /// The budget up to `easy_crowding`: roughly, that many different tiles. Each more doubles it.
    pub(super) least_nodes: u64,
    pub(super) easy_crowding: u32,
    /// Below this tile sum, even a crowded board is easy.
    pub(super) easy_sum: u64,
    /// The cap on any budget, which sets the longest wait.
    pub(super) most_nodes: u64,
}

impl Tuning {
    pub(super) fn of(size: Size) -> &'static Self {
        match size {
            Size::Three => &THREE,
            Size::Four => &FOUR,
            Size::Five => &FIVE,
        }
    }
}

const THREE: Tuning = Tuning {
    weights: &TIGHT,
    stake: 600_000,
    margin: 4_000,
    depth_step: 2,
    least_nodes: 20_000,
    easy_crowding: 1,
    easy_sum: 180,
    most_nodes: 400_000,
};

const FOUR: Tuning = Tuning {
    weights: &CLASSIC,
    stake: 400_000,
    margin: 3_000,
    depth_step: 1,
    least_nodes: 6_000,
    easy_crowding: 6,
    easy_sum: 0,
    most_nodes: 300_000,
};

const FIVE: Tuning = Tuning { least_nodes: 4_000, easy_crowding: 10, most_nodes: 100_000, ..FOUR };

/// Fitted to the exact odds of making 256. A negative penalty is a reward: above all, this keeps
/// big tiles off the middle lines.
const TIGHT: Weights = [
    LineWeights {
        empty: 3240,
        merge: Curve(2370.0, 0.0),
        disorder: Curve(-450.0, 1.875),
        steps: Curve(350.0, 1.875),
        weight: Curve(-14.3, 3.25),
    },
    LineWeights {
        empty: 1330,
        merge: Curve(3430.0, 0.0),
        disorder: Curve(330.0, 1.875),
        steps: Curve(-250.0, 1.875),
        weight: Curve(33.0, 3.25),
    },
];

/// Tuned by playing the last stretch before 16384.
const CLASSIC: Weights = [
    LineWeights {
        empty: 450,
        merge: Curve(70.0, 1.5),
        disorder: Curve(36.0, 2.5),
        steps: Curve(260.0, 2.0),
        weight: Curve(220.0, 1.875),
    },
    LineWeights {
        empty: 300,
        merge: Curve(150.0, 1.5),
        disorder: Curve(155.0, 2.5),
        steps: Curve(260.0, 2.0),
        weight: Curve(280.0, 1.875),
    },
];
