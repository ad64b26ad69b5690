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
    /// The parts of `setup` that the logs do not state.
    pub(crate) unknown: Vec<Unknown>,
}

/// A part of a [`Setup`]. It serializes to the name of its field in the JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Unknown {
    Board,
    Until,
}
