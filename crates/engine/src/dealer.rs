//! New tiles. The mapping from a seed to its tiles is a public format and never changes.

use rand_pcg::{Pcg32, rand_core::Rng};

use crate::{Board, Square, Tile, packed::Grid};

const STREAM: u64 = 2048;

/// A tile that has just arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewTile {
    /// The square that the tile landed on.
    pub square: Square,
    /// A 2 or a 4.
    pub tile: Tile,
}

/// Deals the tiles of one seed. Each tile takes exactly two draws: its square, then its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dealer(Pcg32);

impl Dealer {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, STREAM))
    }

    /// Draws the next tile. Returns the index of its square among the `empties` empty squares,
    /// counted row by row, and the tile.
    #[inline]
    pub(crate) fn draw(&mut self, empties: u32) -> (u32, Tile) {
        let place = random_below(&mut self.0, empties);
        let tile = if random_below(&mut self.0, 10) == 0 { Tile::FOUR } else { Tile::TWO };
        (place, tile)
    }

    /// Puts the next tile on `board`, which must have an empty square. A board that has just slid
    /// always has one.
    pub(crate) fn deal(&mut self, board: &mut Board) -> NewTile {
        let (place, tile) = self.draw(board.empties());
        let square = board.empty_squares().nth(place as usize).expect("an empty square");
        *board = board.with(square, tile);
        NewTile { square, tile }
    }
}

/// The probability, in tenths, that a new tile is `tile`.
#[inline]
pub(crate) fn odds_in_tenths(tile: Tile) -> u32 {
    if tile == Tile::TWO { 9 } else { 1 }
}

/// Scales one draw to `0..bound`. This is written out because library range sampling is not stable
/// across versions; the bias is below one in a hundred million.
#[inline]
pub(crate) fn random_below(stream: &mut Pcg32, bound: u32) -> u32 {
    ((u64::from(stream.next_u32()) * u64::from(bound)) >> 32) as u32
}
