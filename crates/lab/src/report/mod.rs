//! The figures of a comparison. [`Report`] serializes to the JSON format, which is public.

mod chart;
mod csv;
mod format;
mod statistics;
mod table;

use std::collections::BTreeMap;

use mulberry_engine::{Size, Tile};
use serde::{Serialize, Serializer};

use self::statistics::Estimate;
pub(crate) use self::{chart::Chart, format::Format};
use crate::{
    series::{BlockedGame, Breakdown, Results, Series},
    text,
};

/// More columns of tiles than this would not fit a terminal or a page.
const MAX_TILE_COLUMNS: usize = 8;

#[derive(Debug, Serialize)]
pub(crate) struct Report {
    #[serde(serialize_with = "side")]
    size: Size,
    games: usize,
    first_seed: u64,
    until: Option<u32>,
    /// The players that finished, in the order given.
    players: Vec<Standing>,
    /// One gap for every pair of players.
    gaps: Vec<Gap>,
    pub(crate) breakdowns: Vec<Breakdown>,
}

/// One player's figures.
#[derive(Debug, Serialize)]
struct Standing {
    name: String,
    games: usize,
    mean: f64,
    mean_interval: Option<[f64; 2]>,
    median: f64,
    best: u32,
    mean_moves: f64,
    ms_per_move: f64,
    blocked: usize,
    #[serde(skip)]
    first_blocked: Option<BlockedGame>,
    /// The share of games that made at least each tile.
    reached: BTreeMap<u32, f64>,
    best_game: String,
}

/// How far one player's mean score is above another's.
#[derive(Debug, Serialize)]
struct Gap {
    ahead: String,
    behind: String,
    lead: f64,
    lead_interval: Option<[f64; 2]>,
    more_than_noise: bool,
}

fn side<S: Serializer>(size: &Size, serializer: S) -> Result<S::Ok, S::Error> {
    size.side().serialize(serializer)
}

impl Report {
    pub(crate) fn new(series: &Series, results: Vec<Results>, breakdowns: Vec<Breakdown>) -> Self {
        let target = series.until.unwrap_or(series.size.goal());
        let is_made = |tile| results.iter().any(|player| player.tally.reached(tile) > 0);
        let tiles: Vec<_> = ((1..).map_while(Tile::from_exponent))
            .take_while(|&tile| tile <= target || is_made(tile))
            .collect();
        let mut gaps = Vec::new();
        for (index, first) in results.iter().enumerate() {
            gaps.extend(results[index + 1..].iter().map(|second| Gap::between(first, second)));
        }
        Self {
            size: series.size,
            games: series.games,
            first_seed: series.first_seed,
            until: series.until.map(Tile::value),
            players: results.into_iter().map(|player| Standing::new(player, &tiles)).collect(),
            gaps,
            breakdowns,
        }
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
        format!("{games} each on {}, {seeds}, played until {end}stuck", self.size)
    }

    /// The players from the highest mean down.
    fn ranking(&self) -> Vec<&Standing> {
        let mut ranking: Vec<_> = self.players.iter().collect();
        ranking.sort_by(|a, b| b.mean.total_cmp(&a.mean));
        ranking
    }

    /// The gap from `player` down to the next in the ranking.
    fn gap_below(&self, player: &Standing) -> Option<&Gap> {
        let next =
            self.ranking().into_iter().skip_while(|other| other.name != player.name).nth(1)?;
        self.gaps.iter().find(|gap| gap.ahead == player.name && gap.behind == next.name)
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

impl Standing {
    fn new(Results { name, mut scores, tally, best_game }: Results, tiles: &[Tile]) -> Self {
        let games = scores.len();
        let estimate = Estimate::of_scores(&scores);
        let share = |&tile: &Tile| (tile.value(), tally.reached(tile) as f64 / games as f64);
        // A blocked move also took time to choose, so it counts as an answer.
        let answers = tally.moves + tally.blocked as u64;
        Self {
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
            best_game: best_game.to_string(),
        }
    }
}

impl Gap {
    fn between(first: &Results, second: &Results) -> Self {
        let lead = Estimate::of_lead(&first.scores, &second.scores);
        if lead.mean < 0.0 {
            return Self::between(second, first);
        }
        Self {
            ahead: first.name.clone(),
            behind: second.name.clone(),
            lead: lead.mean,
            lead_interval: lead.interval(),
            more_than_noise: lead.excludes_zero(),
        }
    }
}

/// `± 42` for an interval, and nothing for none.
fn plus_or_minus(interval: Option<[f64; 2]>) -> String {
    interval
        .map_or_else(String::new, |[low, high]| format!("± {}", text::grouped((high - low) / 2.0)))
}
