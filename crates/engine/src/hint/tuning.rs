//! The search's weights and budgets. `docs/hint.md` says how they were chosen and how well they
//! play.

use super::weights::{LineWeights, Weights, curve};
use crate::{Board, Size, Tile};

/// Robert Xiao's published weights, for the reference setting.
pub(super) const XIAO_WEIGHTS: Weights = [LineWeights {
    empty: 270,
    merge: curve(700.0, 0.0),
    disorder: curve(47.0, 4.0),
    steps: curve(0.0, 0.0),
    weight: curve(11.0, 3.5),
    end: curve(0.0, 2.0),
}; 2];
pub(super) const XIAO_SURVIVAL_REWARD_PER_LINE: u32 = 200_000;
pub(super) const XIAO_CUTOFF: f32 = 0.0001;

/// How much worse a stuck board is than a live one. This decides how scores become values.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "tuner", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Stake {
    /// A live board is worth its score plus this many points.
    Reward(u32),
    /// A live board is worth this many points if it has the same score as the top-scoring first
    /// move. Other scores add or subtract their difference from that score.
    Points(u32),
    /// A live board is worth its estimated chance of winning, which is 0 when its score plus this
    /// offset is 0.
    Odds(i32),
}

/// The game's own settings for one size.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "tuner", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Tuning {
    /// The weights of the lines along the edge, then those of the inner lines.
    pub weights: Weights,
    /// How much worse a stuck board is than a live one.
    pub stake: Stake,
    /// The pruning margin: a move that scores within this many points of the top move is always
    /// searched.
    pub margin: i32,
    /// Rounds added by each pass. Where the tree grows slowly, single steps would mostly repeat
    /// work.
    pub(super) depth_step: u8,
    /// The node budget for a board whose crowding, roughly its number of different tiles, is at
    /// most `easy_crowding`. Each further point of crowding doubles the budget.
    pub(super) min_nodes: u64,
    pub(super) easy_crowding: u32,
    /// Below this tile sum, even a crowded board gets only `min_nodes`.
    pub(super) easy_sum: u64,
    /// The cap on the node budget, which limits how long a hint can take.
    pub max_nodes: u64,
}

impl Tuning {
    /// The settings that the hint uses on `board`.
    pub fn for_board(board: &Board) -> &'static Self {
        let is_late = board.size() == Size::Four && board.biggest() >= LATE_TILE;
        if is_late { &LATE } else { Self::of(board.size()) }
    }

    /// The settings with which a game of `size` begins.
    pub fn of(size: Size) -> &'static Self {
        match size {
            Size::Three => &THREE,
            Size::Four => &FOUR,
            Size::Five => &FIVE,
            Size::Six | Size::Seven | Size::Eight => &BIG,
        }
    }
}

const THREE: Tuning = Tuning {
    weights: WEIGHTS_3X3,
    stake: Stake::Odds(33_200),
    margin: 6_000,
    depth_step: 2,
    min_nodes: 30_000,
    easy_crowding: 1,
    easy_sum: 170,
    max_nodes: 300_000,
};

const FOUR: Tuning = Tuning {
    weights: WEIGHTS_4X4,
    stake: Stake::Points(400_000),
    margin: 3_000,
    depth_step: 1,
    min_nodes: 12_000,
    easy_crowding: 6,
    easy_sum: 0,
    max_nodes: 500_000,
};

const LATE: Tuning =
    Tuning { weights: WEIGHTS_LATE, stake: Stake::Points(313_468), margin: 3_457, ..FOUR };

/// A 4x4 board with this tile, 8192, or a bigger one is searched with [`LATE`].
const LATE_TILE: Tile = Tile::known(13);

const FIVE: Tuning = Tuning { min_nodes: 4_000, easy_crowding: 10, max_nodes: 100_000, ..FOUR };

/// A big board has room to mend most disorder, so getting stuck weighs more against it.
const BIG: Tuning = Tuning { stake: Stake::Points(2_000_000), ..FIVE };

/// A negative penalty is a reward: it draws big tiles to the edge.
const WEIGHTS_3X3: Weights = [
    LineWeights {
        empty: 4115,
        merge: curve(2790.0, 0.0),
        disorder: curve(5920.0, 0.0),
        steps: curve(395.0, 1.5),
        weight: curve(-301.0, 1.0),
        end: curve(0.0, 2.0),
    },
    LineWeights {
        empty: 4515,
        merge: curve(6170.0, 0.25),
        disorder: curve(444.0, 1.75),
        steps: curve(41.0, 0.375),
        weight: curve(673.0, 1.125),
        end: curve(0.0, 2.0),
    },
];

const WEIGHTS_4X4: Weights = [
    LineWeights {
        empty: 450,
        merge: curve(70.0, 1.5),
        disorder: curve(36.0, 2.5),
        steps: curve(260.0, 2.0),
        weight: curve(220.0, 1.875),
        end: curve(0.0, 2.0),
    },
    LineWeights {
        empty: 300,
        merge: curve(150.0, 1.5),
        disorder: curve(155.0, 2.5),
        steps: curve(260.0, 2.0),
        weight: curve(280.0, 1.875),
        end: curve(0.0, 2.0),
    },
];

/// `cargo run --release -p mulberry-tuner -- fit --pairs 40000` produces these weights, and also
/// the `stake` and `margin` of [`LATE`].
const WEIGHTS_LATE: Weights = [
    LineWeights {
        empty: 243,
        merge: curve(92.0, 1.5),
        disorder: curve(97.0, 2.0),
        steps: curve(366.0, 1.75),
        weight: curve(273.0, 1.75),
        end: curve(-17.0, 2.125),
    },
    LineWeights {
        empty: 267,
        merge: curve(159.0, 1.625),
        disorder: curve(287.0, 2.5),
        steps: curve(167.0, 2.125),
        weight: curve(132.0, 2.0),
        end: curve(71.0, 2.0),
    },
];
