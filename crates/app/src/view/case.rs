//! The display case, and the page of each bake in it.

use mulberry_engine::Tile;

use super::Viewer;
use crate::words::{Bake, BakeName, Phrase, Words, msg};

/// One place in the display case.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CaseEntry {
    /// The bake.
    pub tile: Tile,
    /// Whether the player has made it.
    pub is_made: bool,
    /// The bake's name, or a placeholder until the player has made it.
    pub name: String,
}

/// One bake, taken out of the case.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BakeView {
    /// The bake itself.
    pub entry: CaseEntry,
    /// The next smaller bake, two of which merge into this bake. It is `None` for the smallest
    /// bake.
    pub half: Option<CaseEntry>,
    /// How it is made, in words.
    pub recipe: String,
    /// When it was first made, and how often, each as a sentence.
    pub history: Vec<String>,
}

/// The entries for every bake, for a player whose biggest bake is `biggest`.
pub fn display_case(biggest: Tile, words: Words) -> Vec<CaseEntry> {
    Tile::bakes().map(|tile| entry(tile, biggest, words)).collect()
}

fn entry(tile: Tile, biggest: Tile, words: Words) -> CaseEntry {
    let is_made = tile <= biggest;
    let name: &dyn Phrase = if is_made { &BakeName(tile) } else { &msg::CASE_UNMADE };
    CaseEntry { tile, is_made, name: name.say(words) }
}

impl Viewer<'_> {
    pub(super) fn bake(self, tile: Tile) -> BakeView {
        let biggest = self.games.saves().records().biggest_bake();
        let half = Tile::from_exponent(tile.exponent() - 1);
        let recipe: &dyn Phrase = match half {
            None => &msg::CASE_FLOUR,
            Some(half) if half <= biggest => &msg::CaseRecipe { half: &Bake(half) },
            Some(half) => &msg::CaseRecipe { half: &half.say(self.words) },
        };
        let has_history = half.is_some() && tile <= biggest;
        BakeView {
            entry: entry(tile, biggest, self.words),
            half: half.map(|half| entry(half, biggest, self.words)),
            recipe: recipe.say(self.words),
            history: if has_history { self.history(tile) } else { Vec::new() },
        }
    }

    fn history(self, tile: Tile) -> Vec<String> {
        let (saves, words) = (self.games.saves(), self.words);
        let first = saves.first(tile).map(|first| match first.or_before {
            false => msg::CaseFirst { date: &first.date }.say(words),
            true => msg::CaseFirstOrBefore { date: &first.date }.say(words),
        });
        let times = match saves.times_made(tile) {
            (count @ 1.., false) => msg::CaseTimes { count }.say(words),
            // A bake that was undone is on no board, but it was made.
            (count, _) => msg::CaseTimesAtLeast { count: count.max(1) }.say(words),
        };
        first.into_iter().chain([times]).collect()
    }
}
