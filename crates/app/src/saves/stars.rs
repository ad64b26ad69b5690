//! The stars that a daily earns.

use mulberry_engine::Tile;

/// Each of these tiles earns a daily one star.
const STAR_TILES: [u32; 3] = [512, 1024, 2048];

/// The stars of a day whose biggest tile is `biggest`.
pub(crate) fn stars(biggest: Tile) -> u8 {
    STAR_TILES.into_iter().filter(|&value| biggest.value() >= value).count() as u8
}

/// The tile that would earn the next star after `biggest`.
pub(crate) fn next_star(biggest: Tile) -> Option<Tile> {
    Tile::from_value(STAR_TILES.into_iter().find(|&value| biggest.value() < value)?)
}
