//! The figures of a comparison. [`Report`] serializes to the JSON format, which is public.

mod chart;
mod chart_text;
mod comparison;
mod csv;
mod document;
mod examples;
mod format;
mod gaps;
mod notes;
mod player_stats;
mod review_summary;
mod statistics;
mod table;
mod verdicts;

use std::{collections::BTreeSet, io, iter};

use mulberry_engine::{Size, Tile};
use serde::{Serialize, Serializer, ser::SerializeMap};

pub(crate) use self::{
    chart::Chart,
    comparison::{Comparison, Unfinished, Unknown},
    format::Format,
};
use self::{
    gaps::{Gap, ShareGap},
    player_stats::PlayerStats,
};
use crate::{
    results::{Results, Seeds},
    series::Breakdown,
    text,
};

/// More columns of tiles than this would not fit a terminal or a page.
const MAX_TILE_COLUMNS: usize = 8;
/// The widest that a player's name is shown, unless two names would then look the same.
const NAME_COLUMNS: usize = 40;
const DEFAULT_EXAMPLES: usize = 2;

/// How much a report says beyond the figures.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Detail {
    /// How many worst games and widest differences were asked for.
    pub(crate) examples: Option<usize>,
    /// How many losses of each player to review.
    pub(crate) reviews: Option<usize>,
}

impl Detail {
    fn example_count(self) -> usize {
        self.examples.unwrap_or(DEFAULT_EXAMPLES)
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct Report {
    #[serde(serialize_with = "side")]
    size: Size,
    board: Option<String>,
    /// The seeds that any player played.
    #[serde(flatten, serialize_with = "count_and_ends")]
    seeds: Seeds,
    until: Option<u32>,
    cut_short: bool,
    unknown: Vec<Unknown>,
    /// The players that finished a game and did not break down, in the order given.
    players: Vec<PlayerStats>,
    /// One gap for every pair of players that share a seed.
    gaps: Vec<Gap>,
    /// The same pairs' gaps in the share of games that made `until`. This is empty without `until`.
    share_gaps: Vec<ShareGap>,
    breakdowns: Vec<Breakdown>,
    #[serde(skip)]
    name_columns: usize,
    #[serde(skip)]
    detail: Detail,
    #[serde(skip)]
    unfinished: Vec<Unfinished>,
}

fn side<S: Serializer>(size: &Size, serializer: S) -> Result<S::Ok, S::Error> {
    size.side().serialize(serializer)
}

fn count_and_ends<S: Serializer>(seeds: &Seeds, serializer: S) -> Result<S::Ok, S::Error> {
    let mut fields = serializer.serialize_map(None)?;
    fields.serialize_entry("games", &seeds.len())?;
    fields.serialize_entry("first_seed", &seeds.first())?;
    fields.serialize_entry("last_seed", &seeds.last())?;
    fields.end()
}

/// The width to which names can be shortened and still differ.
fn name_columns(players: &[Results]) -> usize {
    let are_distinct = |&columns: &usize| {
        let names = players.iter().map(|player| text::shorten(&player.name, columns));
        BTreeSet::from_iter(names).len() == players.len()
    };
    let mut widths = iter::successors(Some(NAME_COLUMNS), |columns| columns.checked_mul(2));
    widths.find(are_distinct).unwrap_or(usize::MAX)
}

impl Report {
    pub(crate) fn new(comparison: Comparison, detail: Detail) -> io::Result<Self> {
        let Comparison { setup, seeds, players, breakdowns, is_cut_short, unfinished, unknown } =
            comparison;
        let target = setup.until.unwrap_or(setup.size.goal());
        let is_made = |tile| players.iter().any(|player| player.tally.reached(tile) > 0);
        let tiles = Vec::from_iter(Tile::all().take_while(|&tile| tile <= target || is_made(tile)));
        let (mut gaps, mut share_gaps) = (Vec::new(), Vec::new());
        for (index, first) in players.iter().enumerate() {
            for second in &players[index + 1..] {
                if first.seeds.shared_with(&second.seeds).next().is_some() {
                    gaps.push(Gap::between(first, second, detail.example_count())?);
                    share_gaps.extend(setup.until.map(|_| ShareGap::between(first, second)));
                }
            }
        }
        let name_columns = name_columns(&players);
        let players = players.into_iter().map(|player| PlayerStats::new(player, &tiles, detail));
        Ok(Self {
            size: setup.size,
            board: setup.board.map(|board| board.to_string()),
            seeds,
            until: setup.until.map(Tile::value),
            cut_short: is_cut_short,
            unknown,
            players: players.collect::<io::Result<_>>()?,
            gaps,
            share_gaps,
            breakdowns,
            name_columns,
            detail,
            unfinished,
        })
    }

    pub(crate) fn has_players(&self) -> bool {
        !self.players.is_empty()
    }

    /// The tiles of `reached`, which are the same for every player.
    fn tiles(&self) -> impl Iterator<Item = u32> {
        self.players.iter().take(1).flat_map(|player| player.reached.keys().copied())
    }

    /// Whether each player's number of games is shown, as it is unless all finished the same seeds.
    fn shows_game_counts(&self) -> bool {
        self.cut_short || self.players.iter().any(|player| player.games != self.seeds.len())
    }

    /// A line such as `1,000 games each on 4x4, seeds 1 to 1000, played until stuck`.
    fn conditions(&self) -> String {
        let Self { size, seeds, .. } = self;
        if seeds.first().is_none() {
            return format!("Cut short before any game on {size} was finished");
        }
        let games = if self.shows_game_counts() {
            let games = self.players.iter().map(|player| player.games).sum();
            format!("{} in all", text::counted(games, "game"))
        } else {
            format!("{} each", text::counted(seeds.len(), "game"))
        };
        let start = match &self.board {
            Some(board) => format!(" from {board}"),
            None if self.unknown.contains(&Unknown::Board) => " (start unknown)".into(),
            None => String::new(),
        };
        let end = match self.until {
            Some(tile) => format!("played until {tile} or stuck"),
            None if self.unknown.contains(&Unknown::Until) => "stopping rule unknown".into(),
            None => "played until stuck".into(),
        };
        let cut_short = if self.cut_short { "Cut short: " } else { "" };
        format!("{cut_short}{games} on {size}{start}, {seeds}, {end}")
    }

    fn short_name(&self, name: &str) -> String {
        text::shorten(name, self.name_columns)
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

    fn gap(&self, one: &PlayerStats, other: &PlayerStats) -> Option<&Gap> {
        self.gaps.iter().find(|gap| gap.lead.is_between(&one.name, &other.name))
    }

    fn share_gap(&self, one: &PlayerStats, other: &PlayerStats) -> Option<&ShareGap> {
        self.share_gaps.iter().find(|gap| gap.lead.is_between(&one.name, &other.name))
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

/// `± 42` for an interval, and nothing for none.
fn plus_or_minus(interval: Option<[f64; 2]>) -> String {
    interval
        .map_or_else(String::new, |[low, high]| format!("± {}", text::grouped((high - low) / 2.0)))
}
