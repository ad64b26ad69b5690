//! The numbers behind the search. `docs/hint.md` says how they were chosen and what they reach.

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

/// What is lost by getting stuck.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "tuner", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Stake {
    /// The score, and this many points on top.
    Reward(u32),
    /// This many points, for a board with the same score as the top first move.
    Points(u32),
    /// The whole chance of winning, which is 0 where the score plus this offset is.
    Odds(i32),
}

/// The game's own settings for one size.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "tuner", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Tuning {
    /// The weights of the lines along the edge, then those of the inner lines.
    pub weights: Weights,
    /// What is lost by getting stuck.
    pub stake: Stake,
    /// How far below the top move another may score, and still be searched at once.
    pub margin: i32,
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

/// From this tile on, a 4x4 board is searched by [`LATE`]: 8192.
const LATE_TILE: Tile = Tile::known(13);

const FIVE: Tuning = Tuning { min_nodes: 4_000, easy_crowding: 10, max_nodes: 100_000, ..FOUR };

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

/// `cargo run --release -p mulberry-tuner -- fit --pairs 40000` gives these, and the stake and the
/// margin of [`LATE`].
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
