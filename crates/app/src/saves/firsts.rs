//! The day on which each bake was first made.

use mulberry_engine::{Date, Tile};
use serde::{Deserialize, Serialize};

use super::{
    format::{UnknownFields, keep_unknown},
    slot::Document,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct First {
    bake: Tile,
    pub(crate) date: Date,
    /// Whether the bake may be older, from a game of which nothing is kept.
    pub(crate) or_before: bool,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl First {
    pub(super) fn new(bake: Tile, date: Date, or_before: bool) -> Self {
        Self { bake, date, or_before, unknown: UnknownFields::new() }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Firsts(Vec<First>);

impl Firsts {
    pub(super) fn get(&self, bake: Tile) -> Option<&First> {
        self.0.iter().find(|first| first.bake == bake)
    }

    /// The earliest date stands, and any doubt about it.
    pub(super) fn note(&mut self, new: First) {
        let Some(kept) = self.0.iter_mut().find(|kept| kept.bake == new.bake) else {
            return self.0.push(new);
        };
        kept.date = kept.date.min(new.date);
        kept.or_before |= new.or_before;
        keep_unknown(&mut kept.unknown, new.unknown);
    }
}

impl Document for Firsts {
    fn merge(&mut self, stored: Self) {
        stored.0.into_iter().for_each(|first| self.note(first));
    }
}
