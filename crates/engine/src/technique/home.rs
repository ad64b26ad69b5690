use std::fmt;

use crate::{
    Board,
    Direction::{self, Down, Left, Right, Up},
    Size, Square, Tile,
    packed::Grid,
};

/// The smallest tile that needs a corner: 16. A smaller tile is merged away too soon.
const MIN_CORNER_TILE: Tile = Tile::known(4);

/// The corner where a player keeps the biggest tile, and the edge along which the next ones lie.
///
/// It displays as the corner, such as `bottom left`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Home {
    edge: Direction,
    end: Direction,
}

impl Home {
    /// The bottom left corner, with the bottom row.
    pub const BOTTOM_LEFT: Self = Self { edge: Down, end: Left };

    /// Each corner with each of its two edges.
    pub const ALL: [Self; 8] = [
        Self::BOTTOM_LEFT,
        Self { edge: Down, end: Right },
        Self { edge: Up, end: Left },
        Self { edge: Up, end: Right },
        Self { edge: Left, end: Down },
        Self { edge: Right, end: Down },
        Self { edge: Left, end: Up },
        Self { edge: Right, end: Up },
    ];

    /// The corner that holds the biggest tile of `board`, with whichever of its two edges holds the
    /// bigger tiles. Returns `None` if no corner holds it, or if every tile is under 16.
    pub fn of(board: &Board) -> Option<Self> {
        let held = Self::ALL.into_iter().filter(|home| home.holds(board));
        Self::heaviest(held, board).filter(|_| Self::is_needed(board))
    }

    /// The home of `board`, or if it has none, the home whose edge row holds the biggest tiles.
    pub(crate) fn nearest(board: &Board) -> Self {
        Self::of(board).or(Self::heaviest(Self::ALL.into_iter(), board)).unwrap_or(Self::ALL[0])
    }

    /// Whether the biggest tile of `board` is worth a corner.
    pub(crate) fn is_needed(board: &Board) -> bool {
        board.biggest() >= MIN_CORNER_TILE
    }

    /// The home whose edge row has the highest weighted sum of tiles, with more weight nearer the
    /// corner. A tie goes to the first of `homes`.
    fn heaviest(homes: impl DoubleEndedIterator<Item = Self>, board: &Board) -> Option<Self> {
        let side = board.size().side();
        let value = |square| board.get(square).map_or(0, |tile| u64::from(tile.value()));
        homes.rev().max_by_key(|home| {
            let row = home.edge_row(board.size()).zip((0..).map(|step| 2 * side - step));
            row.map(|(square, weight)| value(square) * weight as u64).sum::<u64>()
        })
    }

    /// The direction toward the edge row. For the bottom row, that is down.
    pub const fn edge(self) -> Direction {
        self.edge
    }

    /// The direction along the edge row toward the corner. For the bottom row and the bottom left
    /// corner, that is left.
    pub const fn end(self) -> Direction {
        self.end
    }

    /// The corner's square.
    pub fn corner(self, size: Size) -> Square {
        self.square(size, 0, 0)
    }

    pub(crate) fn shares_corner(self, other: Self) -> bool {
        self.corner(Size::Three) == other.corner(Size::Three)
    }

    /// Whether the corner holds the biggest tile of `board`.
    pub fn holds(self, board: &Board) -> bool {
        board.get(self.corner(board.size())) == Some(board.biggest())
    }

    /// Whether sliding `board` in `direction` takes its biggest tile out of every corner that
    /// holds it. A tile that needs no corner has none to lose.
    pub(crate) fn is_given_up(board: &Board, direction: Direction) -> bool {
        let slid = board.slid(direction).0;
        let mut held = Self::ALL.into_iter().filter(|home| home.holds(board)).peekable();
        Self::is_needed(board) && held.peek().is_some() && !held.any(|home| home.holds(&slid))
    }

    /// Whether the edge row is full and has no pair, so that sliding along it moves nothing.
    pub fn is_locked(self, board: &Board) -> bool {
        let row = Vec::from_iter(self.edge_row(board.size()).map(|square| board.get(square)));
        !row.contains(&None) && row.windows(2).all(|pair| pair[0] != pair[1])
    }

    /// The squares of the edge row, from the corner.
    pub(super) fn edge_row(self, size: Size) -> impl Iterator<Item = Square> {
        self.snake(size).take(size.side())
    }

    /// Every square in the order of the chain: along the edge from the corner, back along the next
    /// row, and so on.
    pub(crate) fn snake(self, size: Size) -> impl Iterator<Item = Square> {
        let last = size.side() - 1;
        size.squares().map(move |Square { row, col }| {
            self.square(size, row, if row % 2 == 0 { col } else { last - col })
        })
    }

    /// `board` turned or mirrored so that this home is at the top left, along the top row.
    pub(crate) fn normalised(self, board: &Board) -> Board {
        let size = board.size();
        let tiles =
            size.squares().map(|Square { row, col }| board.get(self.square(size, row, col)));
        Board::from_cells(size, tiles.map(|tile| tile.map_or(0, Tile::exponent)))
    }

    /// The reverse of [`Self::normalised`]: what was at the top left of `board` is at this home.
    pub(crate) fn placed(self, board: &Board) -> Board {
        board.tiles().fold(Board::empty(board.size()), |placed, (Square { row, col }, tile)| {
            placed.with(self.square(board.size(), row, col), tile)
        })
    }

    /// The square that lies `depth` rows from the edge, and `along` squares from the corner's end.
    fn square(self, size: Size, depth: usize, along: usize) -> Square {
        let from = |side, steps| match side {
            Up | Left => steps,
            Down | Right => size.side() - 1 - steps,
        };
        let (depth, along) = (from(self.edge, depth), from(self.end, along));
        match self.edge {
            Up | Down => Square { row: depth, col: along },
            Left | Right => Square { row: along, col: depth },
        }
    }
}

impl fmt::Display for Home {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has = |side| self.edge == side || self.end == side;
        let height = if has(Up) { "top" } else { "bottom" };
        write!(f, "{height} {}", if has(Left) { Left } else { Right })
    }
}

/// The name of the line along the edge that `side` slides toward.
pub(super) const fn edge_name(side: Direction) -> &'static str {
    match side {
        Up => "top row",
        Right => "right column",
        Down => "bottom row",
        Left => "left column",
    }
}
