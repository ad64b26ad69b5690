//! The games that are worth a look: a player's worst, and those where two players differ most.

use std::{cmp::Reverse, collections::BinaryHeap, io};

use serde::Serialize;

use crate::results::Results;

/// One game, with its replay.
#[derive(Debug, Serialize)]
pub(super) struct Example {
    pub(super) seed: u64,
    pub(super) score: u64,
    /// A log may not have it.
    pub(super) link: Option<String>,
}

/// The games that two compared players played on the same seed.
#[derive(Debug, Serialize)]
pub(super) struct Difference {
    pub(super) ahead: Example,
    pub(super) behind: Example,
}

impl Example {
    fn of(player: &Results, index: usize) -> io::Result<Self> {
        let link = player.game(index)?.map(|game| game.replay_link().to_string());
        Ok(Self { seed: player.seeds.at(index), score: player.scores[index], link })
    }
}

pub(super) fn best(player: &Results) -> io::Result<Example> {
    let (_, top) = smallest(1, player.scores.iter().map(Reverse).zip(0..))[0];
    Example::of(player, top)
}

/// The `count` games with the lowest scores. Lost games come before games that made the `--until`
/// tile.
pub(super) fn worst(player: &Results, count: usize) -> io::Result<Vec<Example>> {
    let ranks =
        player.scores.iter().enumerate().map(|(at, score)| (!player.is_lost(at), score, at));
    smallest(count, ranks).into_iter().map(|(_, _, index)| Example::of(player, index)).collect()
}

/// The `count` seeds with the widest difference in score, in either direction. Seeds that only one
/// of the two players lost come first.
pub(super) fn differences(
    ahead: &Results,
    behind: &Results,
    count: usize,
) -> io::Result<Vec<Difference>> {
    let gap = |(a, b)| {
        (ahead.is_lost(a) != behind.is_lost(b), ahead.scores[a].abs_diff(behind.scores[b]))
    };
    let ranks = ahead.seeds.shared_with(&behind.seeds).map(|pair| (Reverse(gap(pair)), pair));
    let widest = smallest(count, ranks.filter(|(gap, _)| *gap != Reverse((false, 0))));
    let both = |(_, (a, b))| {
        Ok(Difference { ahead: Example::of(ahead, a)?, behind: Example::of(behind, b)? })
    };
    widest.into_iter().map(both).collect()
}

/// The `count` smallest of `items`, smallest first.
fn smallest<T: Ord>(count: usize, items: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = BinaryHeap::new();
    for item in items {
        if kept.len() < count {
            kept.push(item);
        } else if let Some(mut greatest) = kept.peek_mut().filter(|it| item < **it) {
            *greatest = item;
        }
    }
    kept.into_sorted_vec()
}
