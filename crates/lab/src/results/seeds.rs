//! A set of seeds, stored as runs so that a whole series takes no memory.

use std::{fmt, ops::Range};

/// Seeds in rising order. A seed's *index* is its place in that order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seeds(Vec<Run>);

/// Seeds that follow one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    first: u64,
    last: u64,
    /// The index of `first`.
    index: usize,
}

impl Run {
    fn indices(self, first: u64, last: u64) -> Range<usize> {
        let index = |seed| self.index + (seed - self.first) as usize;
        index(first)..index(last) + 1
    }
}

impl Seeds {
    /// Adds the seeds from `first` to `last`. No earlier call may have had a higher `first`.
    pub(crate) fn add(&mut self, first: u64, last: u64) {
        let index = self.len();
        match self.0.last_mut() {
            Some(run) if first <= run.last.saturating_add(1) => run.last = run.last.max(last),
            _ => self.0.push(Run { first, last, index }),
        }
    }

    pub(crate) fn union<'a>(sets: impl Iterator<Item = &'a Self>) -> Self {
        let mut runs = Vec::from_iter(sets.flat_map(|seeds| &seeds.0));
        runs.sort_by_key(|run| run.first);
        let mut union = Self::default();
        runs.iter().for_each(|run| union.add(run.first, run.last));
        union
    }

    pub(crate) fn len(&self) -> usize {
        self.0.last().map_or(0, |run| run.indices(run.first, run.last).end)
    }

    pub(crate) fn first(&self) -> Option<u64> {
        self.0.first().map(|run| run.first)
    }

    pub(crate) fn last(&self) -> Option<u64> {
        self.0.last().map(|run| run.last)
    }

    pub(crate) fn at(&self, index: usize) -> u64 {
        let run = self.0[self.0.partition_point(|run| run.index <= index) - 1];
        run.first + (index - run.index) as u64
    }

    /// For each seed that both sets have, its index in this set and in `other`.
    pub(crate) fn shared_with(&self, other: &Self) -> impl Iterator<Item = (usize, usize)> + Clone {
        let overlaps = self.0.iter().flat_map(|&ours| {
            let from = other.0.partition_point(|theirs| theirs.last < ours.first);
            let theirs = other.0[from..].iter().take_while(move |it| it.first <= ours.last);
            theirs.map(move |&theirs| (ours, theirs))
        });
        overlaps.flat_map(|(ours, theirs)| {
            let (first, last) = (ours.first.max(theirs.first), ours.last.min(theirs.last));
            ours.indices(first, last).zip(theirs.indices(first, last))
        })
    }
}

/// Writes `seed 7`, `seeds 1 to 50`, or `seeds 1 to 50 with gaps`.
impl fmt::Display for Seeds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0[..] {
            [] => f.write_str("no seed"),
            [Run { first, last, .. }] if first == last => write!(f, "seed {first}"),
            [Run { first, last, .. }] => write!(f, "seeds {first} to {last}"),
            [Run { first, .. }, .., Run { last, .. }] => {
                write!(f, "seeds {first} to {last} with gaps")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seeds at the very top of the range, one for each bit of `mask`.
    fn listed(mask: u8) -> Vec<u64> {
        (0..8).filter(|bit| mask >> bit & 1 == 1).map(|bit| u64::MAX - 7 + bit).collect()
    }

    fn set(mask: u8) -> Seeds {
        let mut seeds = Seeds::default();
        listed(mask).into_iter().for_each(|seed| seeds.add(seed, seed));
        seeds
    }

    #[test]
    fn every_pair_of_small_sets_joins_and_overlaps_as_its_bits_do() {
        for (a, b) in (0..=255).flat_map(|a| (0..=255).map(move |b| (a, b))) {
            let (first, second) = (set(a), set(b));
            assert_eq!(Seeds::union([&first, &second].into_iter()), set(a | b));
            let shared = first.shared_with(&second).map(|(i, j)| (first.at(i), second.at(j)));
            assert!(shared.eq(listed(a & b).into_iter().map(|seed| (seed, seed))));
            assert_eq!(first.len(), listed(a).len());
        }
    }
}
