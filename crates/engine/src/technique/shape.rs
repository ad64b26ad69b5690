//! Patterns that a player can see on a board: chains, trapped tiles, pairs and so on.

use super::Home;
use crate::{Board, Direction, Square, Tile};

/// The smallest tile that counts as part of a chain: 8. A 2 or a 4 may just have been dealt.
const MIN_CHAIN_TILE: Tile = Tile::known(3);

/// A tile is trapped if every neighbour's exponent exceeds its own by at least this much.
const TRAP_EXPONENT_GAP: u8 = 2;

/// The chain: the run of tiles along the snake that starts with the biggest tile at `home`. Each
/// tile is 8 or more, and no bigger than the previous tile.
pub(crate) fn chain(board: &Board, home: Home) -> Vec<(Square, Tile)> {
    let mut last = board.biggest();
    let links = home.snake(board.size()).map_while(|square| {
        last = board.get(square).filter(|tile| (MIN_CHAIN_TILE..=last).contains(tile))?;
        Some((square, last))
    });
    if home.holds(board) { links.collect() } else { Vec::new() }
}

/// The tiles whose neighbours are all at least four times as big.
pub fn trapped(board: &Board) -> impl Iterator<Item = (Square, Tile)> {
    walled_in(board, TRAP_EXPONENT_GAP)
}

/// The tiles whose every neighbour has an exponent that is at least `gap` higher.
pub(super) fn walled_in(board: &Board, gap: u8) -> impl Iterator<Item = (Square, Tile)> {
    board.tiles().filter(move |&(square, tile)| {
        let is_wall = |other: Tile| other.exponent() >= tile.exponent() + gap;
        neighbours(board, square).all(|other| board.get(other).is_some_and(is_wall))
    })
}

/// Each tile that lies beside the next bigger one, with both their squares.
pub(super) fn links(board: &Board) -> impl Iterator<Item = (Tile, [Square; 2])> {
    board.tiles().flat_map(move |(square, tile)| {
        let next = tile.doubled();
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

/// The closest two of `tile`: their Manhattan distance, and their squares.
pub(super) fn nearest_twins(board: &Board, tile: Tile) -> Option<(usize, [Square; 2])> {
    let squares = || board.tiles().filter(move |&(_, it)| it == tile).map(|(square, _)| square);
    let couples = squares().flat_map(|one| squares().map(move |other| [one, other]));
    let spaced = couples.map(|[one, other]| (steps(one, other), [one, other]));
    spaced.filter(|&(steps, _)| steps > 0).min_by_key(|&(steps, _)| steps)
}

/// How many of `tile` are on `board`.
pub(super) fn count(board: &Board, tile: Tile) -> usize {
    board.tiles().filter(|&(_, it)| it == tile).count()
}

/// The tiles that touch no edge.
pub(super) fn interior(board: &Board) -> impl Iterator<Item = (Square, Tile)> {
    board.tiles().filter(|&(square, _)| neighbours(board, square).count() == 4)
}

/// The squares beside `square`, row by row.
pub(super) fn neighbours(board: &Board, square: Square) -> impl Iterator<Item = Square> + use<> {
    let (Square { row, col }, side) = (square, board.size().side());
    let around =
        [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)];
    around
        .into_iter()
        .filter(move |&(row, col)| row.max(col) < side)
        .map(|(row, col)| Square { row, col })
}

pub(super) fn steps(one: Square, other: Square) -> usize {
    one.row.abs_diff(other.row) + one.col.abs_diff(other.col)
}
