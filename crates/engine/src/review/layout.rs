//! The patterns that a player can see on a board.

use crate::{Board, Direction, Square, Tile};

/// A tile is trapped between two that are each at least this many doublings bigger.
const TRAP_GAP: u8 = 3;

/// Where a big tile stands, from the worst place to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Placement {
    Middle,
    Edge,
    Corner,
}

impl Placement {
    /// The best placement among the biggest tiles.
    pub(super) fn of_biggest(board: &Board) -> Self {
        let biggest = board.biggest();
        let squares = board.tiles().filter(|&(_, tile)| tile == biggest);
        squares.map(|(square, _)| Self::of(board, square)).fold(Self::Middle, Self::max)
    }

    /// The best placement among those same tiles after a slide.
    pub(super) fn of_biggest_after(board: &Board, direction: Direction) -> Self {
        let biggest = board.biggest();
        let motions = board.motions(direction).into_iter().filter(|motion| motion.tile == biggest);
        motions.map(|motion| Self::of(board, motion.to)).fold(Self::Middle, Self::max)
    }

    fn of(board: &Board, square: Square) -> Self {
        let on_rim = |index| index == 0 || index == board.size().side() - 1;
        match (on_rim(square.row), on_rim(square.col)) {
            (true, true) => Self::Corner,
            (false, false) => Self::Middle,
            _ => Self::Edge,
        }
    }
}

/// Two tiles side by side that belong together: equal, or one step apart in a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pair {
    pub(super) small: Tile,
    pub(super) big: Tile,
}

/// A small tile with a much bigger one on either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Trap {
    pub(super) lower_wall: Tile,
    pub(super) higher_wall: Tile,
    pub(super) caught: Tile,
}

pub(super) fn pairs(board: &Board) -> impl Iterator<Item = Pair> {
    runs(board).filter_map(|(first, second, _)| {
        let (small, big) = (first.min(second), first.max(second));
        (big.exponent() - small.exponent() <= 1).then_some(Pair { small, big })
    })
}

pub(super) fn traps(board: &Board) -> impl Iterator<Item = Trap> {
    runs(board).filter_map(|(first, caught, third)| {
        let (lower_wall, higher_wall) = (first.min(third?), first.max(third?));
        let is_trap = lower_wall.exponent() >= caught.exponent() + TRAP_GAP;
        is_trap.then_some(Trap { lower_wall, higher_wall, caught })
    })
}

/// Every two neighbouring tiles along a row or down a column, with the tile after them.
fn runs(board: &Board) -> impl Iterator<Item = (Tile, Tile, Option<Tile>)> {
    board.tiles().flat_map(move |(Square { row, col }, first)| {
        [(0, 1), (1, 0)].into_iter().filter_map(move |(down, across)| {
            let ahead =
                |by: usize| board.get(Square { row: row + by * down, col: col + by * across });
            Some((first, ahead(1)?, ahead(2)))
        })
    })
}

/// The biggest tile that meets its twin in a slide.
pub(super) fn biggest_merged(board: &Board, direction: Direction) -> Option<Tile> {
    let motions = board.motions(direction).into_iter();
    motions.filter(|motion| motion.merges).map(|motion| motion.tile).max()
}
