//! What the reviews of a player's losses have in common.

use std::{cmp::Reverse, collections::BTreeMap, io};

use mulberry_engine::{
    Game,
    hint::Search,
    review::{Review, Verdict},
};
use serde::Serialize;

use crate::{results::Results, review::review, signals};

#[derive(Debug, Serialize)]
pub(super) struct ReviewSummary {
    /// The losses that were reviewed.
    pub(super) games: usize,
    #[serde(skip)]
    pub(super) has_losses: bool,
    /// The mean percentage of good moves in the reviewed games.
    pub(super) good_moves: Option<f64>,
    pub(super) causes: Vec<Count>,
    pub(super) to_work_on: Vec<Count>,
    pub(super) done_well: Vec<Count>,
}

/// How many reviews named one cause or skill.
#[derive(Debug, Serialize)]
pub(super) struct Count {
    pub(super) name: String,
    pub(super) games: usize,
}

impl ReviewSummary {
    /// Reviews the first `sample` losses. They are an unbiased sample, because the order of the
    /// seeds is unrelated to how the games go.
    pub(super) fn of(player: &Results, sample: usize) -> io::Result<Self> {
        let losses = (0..player.scores.len()).filter(|&index| player.is_lost(index));
        let losses = Vec::from_iter(losses.take(sample));
        let (mut search, mut reviews) = (Search::new(), Vec::new());
        for (number, &index) in (1..).zip(&losses) {
            if signals::is_interrupted() {
                break;
            }
            let label = format!("{}, loss {number} of {}", player.name, losses.len());
            let Some(game) = player.game(index)? else { continue };
            let review = review(&game, &mut search, &label);
            reviews.push((cause(&game, &review), review));
        }
        let shares =
            Vec::from_iter(reviews.iter().filter_map(|(_, it)| it.good_moves.map(f64::from)));
        Ok(Self {
            games: reviews.len(),
            has_losses: !losses.is_empty(),
            good_moves: (!shares.is_empty())
                .then(|| shares.iter().sum::<f64>() / shares.len() as f64),
            causes: counts(reviews.iter().map(|(cause, _)| cause)),
            to_work_on: counts(reviews.iter().filter_map(|(_, it)| Some(it.to_work_on?.skill))),
            done_well: counts(reviews.iter().filter_map(|(_, it)| Some(it.done_well?.skill))),
        })
    }
}

fn cause(game: &Game, review: &Review) -> &'static str {
    match review.verdict {
        _ if !game.board().is_stuck() => "a blocked move",
        Verdict::Turned { .. } => "one costly move",
        Verdict::UnluckyTile | Verdict::UnluckyRun => "bad luck",
        _ => "no one move",
    }
}

/// Counts how often each name occurs, and sorts the commonest first.
fn counts(names: impl Iterator<Item = impl ToString>) -> Vec<Count> {
    let mut games = BTreeMap::new();
    names.for_each(|name| *games.entry(name.to_string()).or_insert(0) += 1);
    let mut counts = Vec::from_iter(games.into_iter().map(|(name, games)| Count { name, games }));
    counts.sort_by_key(|count| Reverse(count.games));
    counts
}
