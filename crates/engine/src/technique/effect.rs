use super::{HORIZON, Home, Squares, stuck_chance};
use crate::{Board, Direction, Motion, Square, Tile, packed::Grid};

/// What one legal move does to a board.
#[derive(Clone, Debug)]
pub(super) struct MoveEffect {
    pub(super) direction: Direction,
    /// The board after the slide, before the new tile.
    pub(super) slid: Board,
    /// The chance of being stuck within three moves.
    pub(super) risk: f32,
    motions: Vec<Motion>,
}

impl MoveEffect {
    /// `None` if `direction` is blocked.
    pub(super) fn new(board: &Board, direction: Direction) -> Option<Self> {
        Some(Self {
            direction,
            slid: board.moved(direction)?,
            risk: stuck_chance(board, direction, HORIZON)?,
            motions: board.motions(direction),
        })
    }

    /// The effect of each legal move, clockwise from up.
    pub(super) fn all(board: &Board) -> Vec<Self> {
        Direction::ALL.into_iter().filter_map(|direction| Self::new(board, direction)).collect()
    }

    /// Whether some new tile leaves no move that keeps the biggest tile at `home`.
    pub(super) fn risks_corner(&self, home: Home) -> bool {
        let is_forced_out = |dealt: Board| {
            let mut slides = Direction::ALL.into_iter().filter_map(|to| dealt.moved(to));
            !dealt.is_stuck() && !slides.any(|slid| home.holds(&slid))
        };
        (0..self.slid.empties()).any(|place| {
            [Tile::TWO, Tile::FOUR]
                .into_iter()
                .any(|it| is_forced_out(self.slid.with_tile(place, it)))
        })
    }

    /// The tiles that merge, with the squares that they start on.
    pub(super) fn merged(&self) -> impl Iterator<Item = (Square, Tile)> {
        self.motions.iter().filter(|motion| motion.merges).map(|motion| (motion.from, motion.tile))
    }

    /// Whether two of `tile` merge.
    pub(super) fn merges(&self, tile: Tile) -> bool {
        self.merged().any(|(_, merged)| merged == tile)
    }

    /// The starting squares of the tiles that end on `squares`.
    pub(super) fn origins(&self, squares: impl IntoIterator<Item = Square>) -> Squares {
        let squares = Squares::from_iter(squares);
        let arrivals = self.motions.iter().filter(|motion| squares.contains(motion.to));
        arrivals.map(|motion| motion.from).collect()
    }
}
