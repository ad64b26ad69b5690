//! The games that are worth a look: a player's worst, and those where two players differ most.

use std::{cmp::Reverse, collections::BinaryHeap, io};

use serde::Serialize;

use crate::series::Results;

/// One game, with its replay.
#[derive(Debug, Serialize)]
pub(super) struct Example {
    pub(super) seed: u64,
    pub(super) score: u64,
    pub(super) link: String,
}

/// The games that two compared players played on the same seed.
#[derive(Debug, Serialize)]
pub(super) struct Difference {
    pub(super) ahead: Example,
    pub(super) behind: Example,
}

impl Example {
    fn of(player: &mut Results, index: usize) -> io::Result<Self> {
        let game = player.game(index)?;
        Ok(Self {
            seed: game.start().seed(),
            score: game.score(),
            link: game.replay_link().to_string(),
        })
    }
}

pub(super) fn best(player: &mut Results) -> io::Result<Example> {
    let top = indices_of_smallest(1, player.scores.iter().map(Reverse))[0];
    Example::of(player, top)
}

/// The `count` games with the lowest scores. Lost games come before games that made the `--until`
/// tile.
pub(super) fn worst(player: &mut Results, count: usize) -> io::Result<Vec<Example>> {
    let ranks = player.scores.iter().enumerate().map(|(at, score)| (!player.is_lost(at), score));
    indices_of_smallest(count, ranks).into_iter().map(|index| Example::of(player, index)).collect()
}

/// The `count` seeds with the widest difference in score, in either direction. Seeds that only one
/// of the two players lost come first.
pub(super) fn differences(
    ahead: &mut Results,
    behind: &mut Results,
    count: usize,
) -> io::Result<Vec<Difference>> {
    let gap = |at| {
        (ahead.is_lost(at) != behind.is_lost(at), ahead.scores[at].abs_diff(behind.scores[at]))
    };
    let mut widest = indices_of_smallest(count, (0..ahead.scores.len()).map(gap).map(Reverse));
    widest.retain(|&at| gap(at) != (false, 0));
    let both =
        |at| Ok(Difference { ahead: Example::of(ahead, at)?, behind: Example::of(behind, at)? });
    widest.into_iter().map(both).collect()
}

/// The indices of the `count` smallest items of `ranks`, smallest first. A tie goes to the earlier
/// item.
fn indices_of_smallest<T: Ord>(count: usize, ranks: impl Iterator<Item = T>) -> Vec<usize> {
    let mut kept = BinaryHeap::new();
    for entry in ranks.zip(0..) {
        if kept.len() < count {
            kept.push(entry);
        } else if let Some(mut greatest) = kept.peek_mut().filter(|it| entry < **it) {
            *greatest = entry;
        }
    }
    kept.into_sorted_vec().into_iter().map(|(_, place)| place).collect()
}
