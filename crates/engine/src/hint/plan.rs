//! How each kind of search treats one board: its weights, its pruning and its budget.

use super::{
    expectimax::Pruning,
    scale::{POINTS_PER_HALVING, SURE_WIN, Scale},
    tuning::{self, Stake, Tuning},
    values::Values,
    weights::Weights,
};
use crate::{
    Board, Size, Tile,
    packed::{Grid, Narrow4},
};

/// Only a board with hardly any choices gets this deep within its budget.
const DEPTH_LIMIT: u8 = 30;

/// The search switches to its larger budget when the best move's [relative value](Values::of) is
/// below this.
const TROUBLE_THRESHOLD: f32 = 0.96;

/// On [`Scale::Odds`], the top-scoring first move gets at least this many points, which means a
/// one-in-sixteen chance of losing. That scale is fitted to boards below the goal, so without this
/// floor every board with bigger tiles would look lost.
const MIN_ODDS_POINTS: i32 = 4 * POINTS_PER_HALVING;

/// A node costs about this many times as much on the wide board as on a narrow 4x4 one.
const WIDE_COST: u64 = 16;

/// The smallest tile that adds to [`crowding`] by its size alone: 4096.
const LONG_LIVED_TILE: Tile = Tile::known(12);

const LIGHT_NODES: u64 = 8_000;
const BIG_LIGHT_NODES: u64 = 1_500;
const QUICK_NODES: u64 = 2_000;

/// The settings for one search of one board.
#[derive(Clone, Copy)]
pub(super) struct Plan<'a> {
    pub(super) weights: &'a Weights,
    pub(super) pruning: Pruning,
    pub(super) first_depth: u8,
    pub(super) depth_step: u8,
    pub(super) last_depth: u8,
    /// The node budget while the best move's value is at least [`TROUBLE_THRESHOLD`].
    nodes: u64,
    /// The node budget once the best move's value is below [`TROUBLE_THRESHOLD`].
    trouble_nodes: u64,
    stake: Stake,
}

impl<'a> Plan<'a> {
    /// The search that the game uses for a hint.
    pub(super) fn full(board: &Board) -> Self {
        Self::budgeted(board, Tuning::for_board(board))
    }

    /// A search with the settings in `tuning`, and a budget that grows with the [`crowding`] of
    /// `board`.
    pub(super) fn budgeted(board: &Board, tuning: &'a Tuning) -> Self {
        let crowding = if board.sum() < tuning.easy_sum { 0 } else { crowding(board) };
        let doublings = crowding.saturating_sub(tuning.easy_crowding);
        let plan = Self::tuned(tuning, tuning.min_nodes << doublings, tuning.max_nodes);
        if plan.stays_narrow(board) { plan } else { plan.capped(tuning.max_nodes / WIDE_COST) }
    }

    /// The full search on a budget small enough for every move of a game.
    pub(super) fn light(board: &Board) -> Self {
        Self::full(board).capped(if board.size().is_big() { BIG_LIGHT_NODES } else { LIGHT_NODES })
    }

    /// A search that is cheap enough to run on the wide board with no table.
    pub(super) fn quick(board: &Board) -> Self {
        Self { depth_step: 1, ..Self::tuned(Tuning::for_board(board), QUICK_NODES, QUICK_NODES) }
    }

    /// Robert Xiao's weights and cut-off, at one depth.
    pub(super) fn reference(board: &Board, depth: u8) -> Self {
        let reward = tuning::XIAO_SURVIVAL_REWARD_PER_LINE * 2 * board.size().side() as u32;
        Self {
            weights: &tuning::XIAO_WEIGHTS,
            pruning: Pruning { cutoff: tuning::XIAO_CUTOFF, ..Pruning::NONE },
            first_depth: depth,
            depth_step: 1,
            last_depth: depth,
            nodes: 0,
            trouble_nodes: 0,
            // Xiao's player handles only the narrow board. On any other, the penalty for the tiles
            // would exceed a fixed reward, and every move would look as bad as losing.
            stake: if board.sum() < Narrow4::SUM_LIMIT && !board.size().is_big() {
                Stake::Reward(reward)
            } else {
                Stake::Points(reward)
            },
        }
    }

    fn tuned(tuning: &'a Tuning, nodes: u64, trouble_nodes: u64) -> Self {
        Self {
            weights: &tuning.weights,
            // Counting a 4 as two rounds ends every branch at about the same tile sum. Scores are
            // then comparable, and a given board always appears at the same depth.
            pruning: Pruning { cutoff: 0.0, depth_of_four: 2, margin: tuning.margin },
            first_depth: 1,
            depth_step: tuning.depth_step,
            last_depth: DEPTH_LIMIT,
            nodes: nodes.min(trouble_nodes),
            trouble_nodes,
            stake: tuning.stake,
        }
    }

    pub(super) fn capped(self, most: u64) -> Self {
        Self { nodes: self.nodes.min(most), trouble_nodes: self.trouble_nodes.min(most), ..self }
    }

    /// Whether every board of the search fits four bits a cell. Each round adds at most a 4.
    pub(super) fn stays_narrow(&self, board: &Board) -> bool {
        !board.size().is_big() && board.sum() + 4 * u64::from(self.last_depth) < Narrow4::SUM_LIMIT
    }

    /// The mapping from scores to values, given the top score among the first moves.
    pub(super) fn scale(&self, size: Size, top_score: i32) -> Scale {
        match self.stake {
            Stake::Reward(reward) => Scale::points(reward as i32, size),
            Stake::Points(stake) => Scale::points((stake as i32).wrapping_sub(top_score), size),
            Stake::Odds(base) => Scale::Odds(base.max(MIN_ODDS_POINTS.wrapping_sub(top_score))),
        }
    }

    /// The value of a board in good order, which is the amount lost by getting stuck.
    pub(super) fn stake(&self) -> u32 {
        match self.stake {
            Stake::Reward(points) | Stake::Points(points) => points,
            Stake::Odds(_) => SURE_WIN,
        }
    }

    /// The nodes that the whole search may use, given what it has found so far.
    pub(super) fn budget(&self, values: &Values) -> u64 {
        let best = values.best().and_then(|best| values.of(best));
        if best < Some(TROUBLE_THRESHOLD) { self.trouble_nodes } else { self.nodes }
    }
}

/// A measure of danger: the number of different tiles, because they cannot merge and each occupies
/// a square. A tile of [`LONG_LIVED_TILE`] or more occupies its square for thousands of moves, so
/// each such tile adds one more.
fn crowding(board: &Board) -> u32 {
    let cells = board.cells().iter().copied();
    let kinds = cells.clone().fold(0_u32, |seen, cell| seen | 1 << cell) >> 1;
    kinds.count_ones() + cells.filter(|&cell| cell >= LONG_LIVED_TILE.exponent()).count() as u32
}
