//! One player's figures.

use std::{collections::BTreeMap, io};

use mulberry_engine::Tile;
use serde::Serialize;

use super::{
    Detail,
    examples::{self, Example},
    review_summary::ReviewSummary,
    statistics::{Estimate, percentile},
};
use crate::results::{BlockedGame, Results};

/// The percentiles of a box plot: its whiskers, its box and its median.
pub(super) const PERCENTILES: [u8; 5] = [5, 25, 50, 75, 95];

#[derive(Debug, Serialize)]
pub(super) struct PlayerStats {
    pub(super) name: String,
    pub(super) games: usize,
    pub(super) mean: f64,
    pub(super) mean_interval: Option<[f64; 2]>,
    pub(super) stdev: Option<f64>,
    pub(super) median: f64,
    pub(super) percentiles: BTreeMap<u8, f64>,
    pub(super) best: u64,
    pub(super) mean_moves: f64,
    pub(super) ms_per_move: Option<f64>,
    pub(super) blocked: usize,
    #[serde(skip)]
    pub(super) first_blocked: Option<BlockedGame>,
    /// The share of games that made at least each tile.
    pub(super) reached: BTreeMap<u32, f64>,
    pub(super) best_game: Option<String>,
    pub(super) worst_games: Vec<Example>,
    pub(super) review: Option<ReviewSummary>,
}

impl PlayerStats {
    pub(super) fn new(results: Results, tiles: &[Tile], detail: Detail) -> io::Result<Self> {
        let best = examples::best(&results)?;
        let worst_games = examples::worst(&results, detail.example_count())?;
        let review =
            detail.reviews.map(|sample| ReviewSummary::of(&results, sample)).transpose()?;
        let Results { name, mut scores, tally, .. } = results;
        let games = scores.len();
        let estimate = Estimate::of(scores.iter().map(|&score| score as f64));
        let share = |&tile: &Tile| (tile.value(), tally.reached(tile) as f64 / games as f64);
        scores.sort_unstable();
        Ok(Self {
            name,
            games,
            mean: estimate.mean,
            mean_interval: estimate.interval(),
            stdev: estimate.standard_deviation(),
            median: percentile(&scores, 50),
            percentiles: PERCENTILES.map(|percent| (percent, percentile(&scores, percent))).into(),
            best: best.score,
            mean_moves: tally.moves as f64 / games as f64,
            ms_per_move: tally.ms_per_move(),
            blocked: tally.blocked,
            first_blocked: tally.first_blocked,
            reached: tiles.iter().map(share).collect(),
            best_game: best.link,
            worst_games,
            review,
        })
    }
}
