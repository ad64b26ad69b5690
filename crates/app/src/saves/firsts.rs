//! The day on which each bake was first made.

use mulberry_engine::{Date, Tile};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct First {
    pub(super) bake: Tile,
    pub(crate) date: Date,
    /// Whether the bake may have been made before `date`, in a game of which nothing is kept.
    pub(crate) or_before: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Firsts(pub(super) Vec<First>);

impl Firsts {
    /// Adds `new`. If its bake already has a date, the earlier date is kept, and is marked "or
    /// before" if either date was.
    pub(super) fn insert(&mut self, new: First) {
        let Some(kept) = self.0.iter_mut().find(|kept| kept.bake == new.bake) else {
            return self.0.push(new);
        };
        kept.date = kept.date.min(new.date);
        kept.or_before |= new.or_before;
    }

    pub(super) fn merge(&mut self, theirs: Self) {
        theirs.0.into_iter().for_each(|first| self.insert(first));
    }
}
