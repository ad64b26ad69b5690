//! How far apart two players are, and whether that is more than noise.

use std::io;

use serde::Serialize;

use super::{
    examples::{Difference, differences},
    statistics::{Estimate, chance_of_split},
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

/// How much more often one player made the tile that games stop at.
#[derive(Debug, Serialize)]
pub(super) struct ShareGap {
    pub(super) ahead: String,
    pub(super) behind: String,
    pub(super) lead: f64,
    /// The seeds on which only the one made it, and only the other.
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
        let lead = Estimate::of_lead(&first.scores, &second.scores);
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
        let lead = Estimate::of_share_lead(&first.made, &second.made);
        if lead.mean < 0.0 {
            return Self::between(second, first);
        }
        let count = |pair| first.made.iter().zip(&second.made).filter(|&it| it == pair).count();
        let (only_ahead, only_behind) = (count((&true, &false)), count((&false, &true)));
        let p_value = chance_of_split(only_ahead, only_behind);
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
