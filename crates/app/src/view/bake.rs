//! One bake of the player's collection.

use mulberry_engine::Tile;

use super::Viewer;
use crate::words::{Bake, BakeName, Phrase, msg};

/// One place in the collection.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BakeEntry {
    /// The bake.
    pub tile: Tile,
    /// Whether the player has made it.
    pub is_made: bool,
    /// The bake's name, or a placeholder until the player has made it.
    pub name: String,
}

/// The page of one bake.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BakeView {
    /// The bake itself.
    pub entry: BakeEntry,
    /// The next smaller bake, two of which merge into this bake. It is `None` for the smallest
    /// bake.
    pub half: Option<BakeEntry>,
    /// How it is made, in words.
    pub recipe: String,
    /// When it was first made, and how often, each as a sentence.
    pub history: Vec<String>,
}

impl Viewer<'_> {
    pub(super) fn bake_entry(self, tile: Tile) -> BakeEntry {
        let is_made = tile <= self.games.saves().records().biggest_bake();
        let name: &dyn Phrase = if is_made { &BakeName(tile) } else { &msg::COLLECTION_UNMADE };
        BakeEntry { tile, is_made, name: name.say(self.words) }
    }

    pub(super) fn bake(self, tile: Tile) -> BakeView {
        let biggest = self.games.saves().records().biggest_bake();
        let half = Tile::from_exponent(tile.exponent() - 1);
        let recipe: &dyn Phrase = match half {
            None => &msg::COLLECTION_FLOUR,
            Some(half) if half <= biggest => &msg::CollectionRecipe { half: &Bake(half) },
            Some(half) => &msg::CollectionRecipe { half: &half.say(self.words) },
        };
        let has_history = half.is_some() && tile <= biggest;
        BakeView {
            entry: self.bake_entry(tile),
            half: half.map(|half| self.bake_entry(half)),
            recipe: recipe.say(self.words),
            history: if has_history { self.history(tile) } else { Vec::new() },
        }
    }

    fn history(self, tile: Tile) -> Vec<String> {
        let (saves, words) = (self.games.saves(), self.words);
        let first = saves.first(tile).map(|first| match first.or_before {
            false => msg::CollectionFirst { date: &first.date }.say(words),
            true => msg::CollectionFirstOrBefore { date: &first.date }.say(words),
        });
        let times = match saves.times_made(tile) {
            (count @ 1.., false) => msg::CollectionTimes { count }.say(words),
            // A bake that was undone is on no board, but it was made.
            (count, _) => msg::CollectionTimesAtLeast { count: count.max(1) }.say(words),
        };
        first.into_iter().chain([times]).collect()
    }
}
