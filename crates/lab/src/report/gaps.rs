//! Paired comparisons of two players on the seeds that both played, with tests of statistical
//! significance.

use std::io;

use serde::Serialize;

use super::{
    examples::{Difference, differences},
    statistics::{Estimate, mcnemar_p_value},
};
use crate::results::Results;

const SIGNIFICANCE: f64 = 0.05;

/// How far one player's mean score is above another's.
#[derive(Debug, Serialize)]
pub(super) struct Gap {
    #[serde(flatten)]
    pub(super) lead: Lead,
    pub(super) lead_interval: Option<[f64; 2]>,
    pub(super) differences: Vec<Difference>,
}

/// How much more often one player made the `--until` tile than another.
#[derive(Debug, Serialize)]
pub(super) struct ShareGap {
    #[serde(flatten)]
    pub(super) lead: Lead,
    /// The number of seeds on which only `ahead` made the tile. `only_behind` is the reverse.
    pub(super) only_ahead: usize,
    pub(super) only_behind: usize,
    p_value: f64,
}

/// What both kinds of gap have.
#[derive(Debug, Serialize)]
pub(super) struct Lead {
    pub(super) ahead: String,
    pub(super) behind: String,
    /// The number of shared seeds.
    pub(super) games: usize,
    #[serde(rename = "lead")]
    pub(super) amount: f64,
    pub(super) more_than_noise: bool,
    pub(super) games_to_settle: Option<u64>,
    #[serde(skip)]
    pub(super) estimate: Estimate,
}

impl Lead {
    fn new(ahead: &Results, behind: &Results, estimate: Estimate, more_than_noise: bool) -> Self {
        Self {
            ahead: ahead.name.clone(),
            behind: behind.name.clone(),
            games: estimate.count,
            amount: estimate.mean,
            more_than_noise,
            games_to_settle: estimate.games_to_settle().filter(|_| !more_than_noise),
            estimate,
        }
    }

    pub(super) fn is_between(&self, one: &str, other: &str) -> bool {
        [(one, other), (other, one)].contains(&(&self.ahead, &self.behind))
    }
}

impl Gap {
    /// The two players must share a seed.
    pub(super) fn between(first: &Results, second: &Results, examples: usize) -> io::Result<Self> {
        let estimate = paired(first, second, |player, index| player.scores[index] as f64);
        if estimate.mean < 0.0 {
            return Self::between(second, first, examples);
        }
        Ok(Self {
            lead: Lead::new(first, second, estimate, estimate.is_more_than_noise()),
            lead_interval: estimate.interval(),
            differences: differences(first, second, examples)?,
        })
    }
}

impl ShareGap {
    /// The two players must share a seed.
    pub(super) fn between(first: &Results, second: &Results) -> Self {
        let estimate = paired(first, second, |player, index| f64::from(!player.is_lost(index)));
        if estimate.mean < 0.0 {
            return Self::between(second, first);
        }
        let shared = first.seeds.shared_with(&second.seeds);
        let only_ahead = shared.filter(|&(a, b)| !first.is_lost(a) && second.is_lost(b)).count();
        let only_behind = estimate.nonzero - only_ahead;
        let p_value = mcnemar_p_value(only_ahead, only_behind);
        let lead = Lead::new(first, second, estimate, p_value < SIGNIFICANCE);
        Self { lead, only_ahead, only_behind, p_value }
    }
}

/// The mean over the shared seeds of `first`'s figure less `second`'s.
fn paired(first: &Results, second: &Results, figure: impl Fn(&Results, usize) -> f64) -> Estimate {
    let shared = first.seeds.shared_with(&second.seeds);
    Estimate::of(shared.map(|(a, b)| figure(first, a) - figure(second, b)))
}
