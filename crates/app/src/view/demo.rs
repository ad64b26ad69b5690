//! The wordless demonstration of a first move.

use mulberry_engine::{
    Board,
    Direction::{self, Down, Left, Right, Up},
};

/// A move to act out over the tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Demo {
    /// A direction that does something: it merges, if any does.
    pub direction: Direction,
    /// The row to act it out on, where it hides the fewest tiles.
    pub row: usize,
}

impl Demo {
    /// The demonstration for `board`; `None` if it is stuck.
    pub fn on(board: Board) -> Option<Self> {
        let legal =
            [Right, Left, Down, Up].into_iter().filter_map(|to| Some((to, board.slide(to)?)));
        let (direction, _) = legal.min_by_key(|(_, slide)| slide.points == 0)?;
        let side = board.size().side();
        let tiles_in = |row| board.tiles().filter(|(square, _)| square.row == row).count();
        let row = (0..side).min_by_key(|&row| (tiles_in(row), row.abs_diff(side / 2)))?;
        Some(Self { direction, row })
    }
}
