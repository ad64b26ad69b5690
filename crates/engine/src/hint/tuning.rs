//! The numbers behind the search. `docs/hint.md` says how they were chosen and what they reach.

use super::weights::{Curve, LineWeights, Weights};
use crate::Size;

/// Robert Xiao's published weights, for the reference setting.
pub(super) const XIAO_WEIGHTS: Weights = [LineWeights {
    empty: 270,
    merge: Curve(700.0, 0.0),
    disorder: Curve(47.0, 4.0),
    steps: Curve(0.0, 0.0),
    weight: Curve(11.0, 3.5),
}; 2];
pub(super) const XIAO_SURVIVAL_REWARD_PER_LINE: u32 = 200_000;
pub(super) const XIAO_CUTOFF: f32 = 0.0001;

/// What is lost by getting stuck.
#[derive(Clone, Copy)]
pub(super) enum Stake {
    /// The score, and this many points on top.
    Reward(u32),
    /// This many points, for a board with the same score as the top first move.
    Points(u32),
    /// The whole chance of winning. See [`Scale::Odds`](super::scale::Scale::Odds).
    Odds(i32),
}

/// The game's own settings for one size.
pub(super) struct Tuning {
    pub(super) weights: &'static Weights,
    pub(super) stake: Stake,
    /// See [`Pruning::margin`](super::expectimax::Pruning::margin).
    pub(super) margin: i32,
    /// Rounds added by each pass. Where the tree grows slowly, single steps would mostly repeat
    /// work.
    pub(super) depth_step: u8,
    /// The budget for a board whose crowding, roughly its number of different tiles, is at most
    /// `easy_crowding`. Each further point of crowding doubles it.
    pub(super) min_nodes: u64,
    pub(super) easy_crowding: u32,
    /// Below this tile sum, even a crowded board is easy.
    pub(super) easy_sum: u64,
    /// The cap on any budget, which sets the longest wait.
    pub(super) max_nodes: u64,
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
    weights: &WEIGHTS_3X3,
    stake: Stake::Odds(33_200),
    margin: 6_000,
    depth_step: 2,
    min_nodes: 30_000,
    easy_crowding: 1,
    easy_sum: 170,
    max_nodes: 300_000,
};

const FOUR: Tuning = Tuning {
    weights: &WEIGHTS_4X4,
    stake: Stake::Points(400_000),
    margin: 3_000,
    depth_step: 1,
    min_nodes: 12_000,
    easy_crowding: 6,
    easy_sum: 0,
    max_nodes: 500_000,
};

const FIVE: Tuning = Tuning { min_nodes: 4_000, easy_crowding: 10, max_nodes: 100_000, ..FOUR };

/// These weights were fitted so that the search picks the moves with the best exact chance of
/// making 256. A negative penalty is a reward: it draws big tiles to the edge.
const WEIGHTS_3X3: Weights = [
    LineWeights {
        empty: 4115,
        merge: Curve(2790.0, 0.0),
        disorder: Curve(5920.0, 0.0),
        steps: Curve(395.0, 1.5),
        weight: Curve(-301.0, 1.0),
    },
    LineWeights {
        empty: 4515,
        merge: Curve(6170.0, 0.25),
        disorder: Curve(444.0, 1.75),
        steps: Curve(41.0, 0.375),
        weight: Curve(673.0, 1.125),
    },
];

/// These weights were tuned by playing the last stretch before 16384.
const WEIGHTS_4X4: Weights = [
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
