//! The number that is written on a tile.

use mulberry_engine::{Size, Tile};

use super::{Phrase, Words};

/// The most characters that can be read on a big board's tile.
const MAX_CHARS: usize = 4;

/// The number on `tile`. On a big board a long one is shortened.
pub fn tile_number(tile: Tile, size: Size) -> String {
    let whole = tile.to_string();
    if whole.len() > MAX_CHARS && size.is_big() { tile.shortened() } else { whole }
}

/// A tile goes by its bare digits in every language, as on the board.
impl Phrase for Tile {
    fn say(&self, words: Words) -> String {
        tile_number(*self, words.size)
    }
}
