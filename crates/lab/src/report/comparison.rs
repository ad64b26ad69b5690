//! What a report is made from.

use serde::Serialize;

use crate::{
    results::{Results, Seeds, Setup},
    series::Breakdown,
};

/// Every player's games with one setup.
pub(crate) struct Comparison {
    pub(crate) setup: Setup,
    /// The seeds that any player played.
    pub(crate) seeds: Seeds,
    /// The players that finished a game, and did not break down.
    pub(crate) players: Vec<Results>,
    pub(crate) breakdowns: Vec<Breakdown>,
    pub(crate) is_cut_short: bool,
    pub(crate) unfinished: Vec<Unfinished>,
    /// The parts of `setup` that the logs do not state.
    pub(crate) unknown: Vec<Unknown>,
}

/// A player that stopped before the last seed of its run.
#[derive(Debug)]
pub(crate) struct Unfinished {
    pub(super) name: String,
    pub(super) next_seed: u64,
    pub(super) last_seed: u64,
}

impl Unfinished {
    /// The seeds from `next_seed` to `last_seed`, or `None` if there are none.
    pub(crate) fn new(name: &str, next_seed: u64, last_seed: u64) -> Option<Self> {
        (next_seed <= last_seed).then(|| Self { name: name.to_owned(), next_seed, last_seed })
    }

    /// What is left after the last of a player's games.
    pub(crate) fn after(results: &Results, last_seed: u64) -> Option<Self> {
        Self::new(&results.name, results.seeds.last()?.checked_add(1)?, last_seed)
    }
}

/// A part of a [`Setup`]. It serializes to the name of its field in the JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Unknown {
    Board,
    Until,
}
