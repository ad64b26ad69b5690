//! Paired comparisons of two players, with tests of statistical significance.

use std::io;

use serde::Serialize;

use super::{
    examples::{Difference, differences},
    statistics::{Estimate, mcnemar_p_value},
};
use crate::series::Results;

const SIGNIFICANCE: f64 = 0.05;

/// How far one player's mean score is above another's.
#[derive(Debug, Serialize)]
pub(super) struct Gap {
    pub(super) ahead: String,
    pub(super) behind: String,
    pub(super) lead: f64,
    pub(super) lead_interval: Option<[f64; 2]>,
    pub(super) more_than_noise: bool,
    pub(super) games_to_settle: Option<u64>,
    pub(super) differences: Vec<Difference>,
}

/// How much more often one player made the `--until` tile than another.
#[derive(Debug, Serialize)]
pub(super) struct ShareGap {
    pub(super) ahead: String,
    pub(super) behind: String,
    pub(super) lead: f64,
    /// The number of seeds on which only `ahead` made the tile. `only_behind` is the reverse.
    pub(super) only_ahead: usize,
    pub(super) only_behind: usize,
    p_value: f64,
    pub(super) more_than_noise: bool,
    pub(super) games_to_settle: Option<u64>,
}

impl Gap {
    pub(super) fn between(
        first: &mut Results,
        second: &mut Results,
        examples: usize,
    ) -> io::Result<Self> {
        let lead = Estimate::of_paired_scores(&first.scores, &second.scores);
        if lead.mean < 0.0 {
            return Self::between(second, first, examples);
        }
        Ok(Self {
            ahead: first.name.clone(),
            behind: second.name.clone(),
            lead: lead.mean,
            lead_interval: lead.interval(),
            more_than_noise: lead.excludes_zero(),
            games_to_settle: lead.games_to_settle().filter(|_| !lead.excludes_zero()),
            differences: differences(first, second, examples)?,
        })
    }
}

impl ShareGap {
    pub(super) fn between(first: &Results, second: &Results) -> Self {
        let lead = Estimate::of_paired_successes(&first.made, &second.made);
        if lead.mean < 0.0 {
            return Self::between(second, first);
        }
        let count = |pair| first.made.iter().zip(&second.made).filter(|&it| it == pair).count();
        let (only_ahead, only_behind) = (count((&true, &false)), count((&false, &true)));
        let p_value = mcnemar_p_value(only_ahead, only_behind);
        let more_than_noise = p_value < SIGNIFICANCE;
        Self {
            ahead: first.name.clone(),
            behind: second.name.clone(),
            lead: lead.mean,
            only_ahead,
            only_behind,
            p_value,
            more_than_noise,
            games_to_settle: lead.games_to_settle().filter(|_| !more_than_noise),
        }
    }
}
