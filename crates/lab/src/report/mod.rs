//! The figures of a comparison. [`Report`] serializes to the JSON format, which is public.

mod chart;
mod csv;
mod examples;
mod format;
mod gaps;
mod review_summary;
mod statistics;
mod table;
mod verdicts;

use std::{collections::BTreeMap, io};

use mulberry_engine::{Size, Tile};
use serde::{Serialize, Serializer};

pub(crate) use self::{chart::Chart, format::Format};
use self::{
    examples::Example,
    gaps::{Gap, ShareGap},
    review_summary::ReviewSummary,
    statistics::Estimate,
};
use crate::{
    series::{BlockedGame, Breakdown, Results, Series},
    text,
};

/// More columns of tiles than this would not fit a terminal or a page.
const MAX_TILE_COLUMNS: usize = 8;
/// The widest that a player's name may be in the text report.
const NAME_COLUMNS: usize = 40;

/// How much a report says beyond the figures.
#[derive(Clone, Copy)]
pub(crate) struct Detail {
    /// How many worst games and widest differences to give.
    pub(crate) examples: usize,
    /// How many losses of each player to review.
    pub(crate) reviews: Option<usize>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Report {
    #[serde(serialize_with = "side")]
    size: Size,
    board: Option<String>,
    games: usize,
    first_seed: u64,
    until: Option<u32>,
    /// The players that finished, in the order given.
    players: Vec<PlayerStats>,
    /// One gap for every pair of players.
    gaps: Vec<Gap>,
    /// One gap for every pair of players in the share of games that made `until`. This is empty
    /// without `until`.
    share_gaps: Vec<ShareGap>,
    pub(crate) breakdowns: Vec<Breakdown>,
}

/// One player's figures.
#[derive(Debug, Serialize)]
struct PlayerStats {
    name: String,
    games: usize,
    mean: f64,
    mean_interval: Option<[f64; 2]>,
    median: f64,
    best: u64,
    mean_moves: f64,
    ms_per_move: f64,
    blocked: usize,
    #[serde(skip)]
    first_blocked: Option<BlockedGame>,
    /// The share of games that made at least each tile.
    reached: BTreeMap<u32, f64>,
    best_game: String,
    worst_games: Vec<Example>,
    review: Option<ReviewSummary>,
}

fn side<S: Serializer>(size: &Size, serializer: S) -> Result<S::Ok, S::Error> {
    size.side().serialize(serializer)
}

impl Report {
    pub(crate) fn new(
        series: &Series,
        mut results: Vec<Results>,
        breakdowns: Vec<Breakdown>,
        detail: Detail,
    ) -> io::Result<Self> {
        let target = series.until.unwrap_or(series.size.goal());
        let is_made = |tile| results.iter().any(|player| player.tally.reached(tile) > 0);
        let tiles: Vec<_> = ((1..).map_while(Tile::from_exponent))
            .take_while(|&tile| tile <= target || is_made(tile))
            .collect();
        let (mut gaps, mut share_gaps, mut rest) = (Vec::new(), Vec::new(), &mut results[..]);
        while let [first, others @ ..] = rest {
            for second in &mut *others {
                gaps.push(Gap::between(first, second, detail.examples)?);
                share_gaps.extend(series.until.map(|_| ShareGap::between(first, second)));
            }
            rest = others;
        }
        let players = results.into_iter().map(|player| PlayerStats::new(player, &tiles, detail));
        Ok(Self {
            size: series.size,
            board: series.board.map(|board| board.to_string()),
            games: series.games,
            first_seed: series.first_seed,
            until: series.until.map(Tile::value),
            players: players.collect::<io::Result<_>>()?,
            gaps,
            share_gaps,
            breakdowns,
        })
    }

    pub(crate) fn has_players(&self) -> bool {
        !self.players.is_empty()
    }

    /// The tiles of `reached`, which are the same for every player.
    fn tiles(&self) -> impl Iterator<Item = u32> {
        self.players.iter().take(1).flat_map(|player| player.reached.keys().copied())
    }

    /// A line such as `1,000 games each on 4x4, seeds 1 to 1000, played until stuck`.
    fn conditions(&self) -> String {
        let seeds = match self.games as u64 - 1 {
            0 => format!("seed {}", self.first_seed),
            more => format!("seeds {} to {}", self.first_seed, self.first_seed + more),
        };
        let end = self.until.map_or_else(String::new, |tile| format!("{tile} or "));
        let games = text::counted(self.games, "game");
        let start = if self.board.is_some() { " from the given board" } else { "" };
        format!("{games} each on {}{start}, {seeds}, played until {end}stuck", self.size)
    }

    /// The players from the best down: by the share that made `until`, or else by the mean score.
    fn ranking(&self) -> Vec<&PlayerStats> {
        self.ranked_by(|player| self.until.map_or(player.mean, |tile| player.reached[&tile]))
    }

    fn ranked_by(&self, figure: impl Fn(&PlayerStats) -> f64) -> Vec<&PlayerStats> {
        let mut ranking: Vec<_> = self.players.iter().collect();
        ranking.sort_by(|a, b| figure(b).total_cmp(&figure(a)));
        ranking
    }

    /// The gap between `player` and the player with the next lower mean score.
    fn gap_below(&self, player: &PlayerStats) -> Option<&Gap> {
        let next = next_after(player, self.ranked_by(|it| it.mean))?;
        self.gaps.iter().find(|gap| gap.ahead == player.name && gap.behind == next.name)
    }

    /// The gap between `player` and the player with the next lower share of games that made
    /// `until`.
    fn share_gap_below(&self, player: &PlayerStats) -> Option<&ShareGap> {
        let next = next_after(player, self.ranking())?;
        self.share_gaps.iter().find(|gap| gap.ahead == player.name && gap.behind == next.name)
    }

    /// The biggest tiles that tell the players apart. Tiles that every game or no game made are
    /// left out, except the `--until` tile.
    fn distinguishing_tiles(&self) -> Vec<u32> {
        let shares = |tile| self.players.iter().map(move |player| player.reached[&tile]);
        let mut tiles: Vec<_> = self
            .tiles()
            .filter(|&tile| shares(tile).any(|share| share > 0.0) || Some(tile) == self.until)
            .collect();
        let certain = tiles.iter().take_while(|&&tile| shares(tile).all(|share| share == 1.0));
        let first = certain.count().min(tiles.len().saturating_sub(1));
        tiles.split_off(first.max(tiles.len().saturating_sub(MAX_TILE_COLUMNS)))
    }
}

fn next_after<'a>(player: &PlayerStats, ranking: Vec<&'a PlayerStats>) -> Option<&'a PlayerStats> {
    ranking.into_iter().skip_while(|other| other.name != player.name).nth(1)
}

impl PlayerStats {
    fn new(mut results: Results, tiles: &[Tile], detail: Detail) -> io::Result<Self> {
        let best_game = examples::best(&mut results)?.link;
        let worst_games = examples::worst(&mut results, detail.examples)?;
        let review =
            detail.reviews.map(|sample| ReviewSummary::of(&mut results, sample)).transpose()?;
        let Results { name, mut scores, tally, .. } = results;
        let games = scores.len();
        let estimate = Estimate::of_scores(&scores);
        let share = |&tile: &Tile| (tile.value(), tally.reached(tile) as f64 / games as f64);
        // A blocked move also took time to choose, so it counts as an answer.
        let answers = tally.moves + tally.blocked as u64;
        Ok(Self {
            name,
            games,
            mean: estimate.mean,
            mean_interval: estimate.interval(),
            median: statistics::median(&mut scores),
            best: scores.into_iter().max().unwrap_or(0),
            mean_moves: tally.moves as f64 / games as f64,
            ms_per_move: tally.time.as_secs_f64() * 1000.0 / answers as f64,
            blocked: tally.blocked,
            first_blocked: tally.first_blocked,
            reached: tiles.iter().map(share).collect(),
            best_game,
            worst_games,
            review,
        })
    }
}

fn short_name(name: &str) -> String {
    text::shorten(name, NAME_COLUMNS)
}

/// `± 42` for an interval, and nothing for none.
fn plus_or_minus(interval: Option<[f64; 2]>) -> String {
    interval
        .map_or_else(String::new, |[low, high]| format!("± {}", text::grouped((high - low) / 2.0)))
}
