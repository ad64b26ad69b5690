//! What a player sees at a glance on one board.

use super::Home;
use crate::{Board, Direction, Square, Tile};

/// A chain is made of tiles that have taken some work.
const SMALLEST_LINK: Tile = Tile::known(3);

/// A neighbour walls a tile in if it is at least this many doublings bigger.
const WALL_HEIGHT: u8 = 2;

/// The tiles of 8 or more that lead from the biggest one at home along the snake, each no bigger
/// than the one before.
pub(super) fn chain(board: &Board, home: Home) -> Vec<(Square, Tile)> {
    let mut last = board.biggest();
    let links = home.snake(board.size()).map_while(|square| {
        last = board.get(square).filter(|tile| (SMALLEST_LINK..=last).contains(tile))?;
        Some((square, last))
    });
    if home.holds(board) { links.collect() } else { Vec::new() }
}

/// The tiles that have one at least four times as big on every side.
pub fn trapped(board: &Board) -> impl Iterator<Item = (Square, Tile)> {
    board.tiles().filter(|&(square, tile)| {
        let is_wall = |other: Tile| other.exponent() >= tile.exponent() + WALL_HEIGHT;
        neighbours(board, square).all(|other| board.get(other).is_some_and(is_wall))
    })
}

/// Each tile that lies beside the next bigger one, with both their squares.
pub(super) fn links(board: &Board) -> impl Iterator<Item = (Tile, [Square; 2])> {
    board.tiles().flat_map(move |(square, tile)| {
        let next = Tile::from_exponent(tile.exponent() + 1);
        let others =
            neighbours(board, square).filter(move |&it| next.is_some() && board.get(it) == next);
        others.map(move |other| (tile, [square, other]))
    })
}

/// The pairs that a slide in `direction` would merge, with both their squares.
pub(super) fn pairs(board: &Board, direction: Direction) -> Vec<(Tile, [Square; 2])> {
    let halves = Vec::from_iter(board.motions(direction).into_iter().filter(|it| it.merges));
    halves.chunks_exact(2).map(|pair| (pair[0].tile, [pair[0].from, pair[1].from])).collect()
}

/// The nearest that one of `tiles` lies to the other: the steps between them, and their squares.
pub(super) fn nearest(board: &Board, tiles: [Tile; 2]) -> Option<(usize, [Square; 2])> {
    let squares = |tile| board.tiles().filter(move |&(_, it)| it == tile).map(|(square, _)| square);
    let couples =
        squares(tiles[0]).flat_map(|one| squares(tiles[1]).map(move |other| [one, other]));
    let spaced = couples.map(|[one, other]| (steps(one, other), [one, other]));
    spaced.filter(|&(steps, _)| steps > 0).min_by_key(|&(steps, _)| steps)
}

/// The tiles that touch no edge.
pub(super) fn inland(board: &Board) -> impl Iterator<Item = (Square, Tile)> {
    board.tiles().filter(|&(square, _)| neighbours(board, square).count() == 4)
}

fn neighbours(board: &Board, square: Square) -> impl Iterator<Item = Square> + use<> {
    board.size().squares().filter(move |&other| steps(square, other) == 1)
}

fn steps(one: Square, other: Square) -> usize {
    one.row.abs_diff(other.row) + one.col.abs_diff(other.col)
}
