//! Why a move is good, in words that are true of its board.

use std::fmt;

use crate::{Board, Direction, Tile};

/// Tiles below this are not worth a mention when there is a corner to speak of.
const NOTABLE: Tile = Tile::known(5);

/// The most telling fact about a hinted move. It displays as a short fragment, such as
/// `keeps the biggest bake in its corner`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason(Fact);

/// What a [`Reason`] says of the hinted move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Fact {
    /// Every other direction is blocked.
    OnlyMove,
    /// Every other move could end the game within three moves.
    OnlySafeMove,
    /// It is the least likely to end the game within three moves.
    SafestMove,
    /// It makes a tile bigger than any on the board.
    NewBiggest,
    /// It brings the biggest tile into a corner.
    TakesCorner,
    /// It leaves the biggest tile in its corner, which another move would not.
    KeepsCorner,
    /// Its merges free this many squares.
    Frees(usize),
    /// It merges two of this tile.
    Merges(Tile),
    /// It puts two of this tile side by side.
    LinesUp(Tile),
    /// Only the search tells it from the other moves.
    LooksBest,
}

impl Reason {
    /// What it says, as data.
    pub const fn fact(&self) -> Fact {
        self.0
    }

    /// Explains the legal move `direction`, given the chance of getting stuck after each direction.
    pub(super) fn new(board: &Board, direction: Direction, risks: &[Option<f32>; 4]) -> Self {
        Self(about_risk(direction, risks).unwrap_or_else(|| about_tiles(board, direction)))
    }
}

fn about_risk(direction: Direction, risks: &[Option<f32>; 4]) -> Option<Fact> {
    let risk = risks[direction as usize]?;
    let legal = risks.iter().flatten().count();
    let riskier = risks.iter().flatten().filter(|&&other| other > risk).count();
    match (legal, legal - riskier) {
        (1, _) => Some(Fact::OnlyMove),
        (_, 1) if risk == 0.0 => Some(Fact::OnlySafeMove),
        (_, 1) => Some(Fact::SafestMove),
        _ => None,
    }
}

fn about_tiles(board: &Board, direction: Direction) -> Fact {
    let slid = |direction| board.slide(direction).map_or(*board, |slide| slide.board);
    let (before, after) = (Layout::of(board), Layout::of(&slid(direction)));
    let keeps_corner = |after: &Layout| before.corners & after.corners != 0;
    // The biggest tile made is the biggest that grew in number.
    let merged = (2..32).rfind(|&made| after.counts[made] > before.counts[made]);
    let merged = merged.and_then(|made| Tile::from_exponent(made as u8 - 1));
    let lined_up = (after.pairs & !before.pairs).checked_ilog2();
    let lined_up = lined_up.and_then(|exponent| Tile::from_exponent(exponent as u8));
    let makes_twin = merged.is_some_and(|tile| tile.exponent() + 1 == before.biggest);
    let freed = usize::from(after.counts[0] - before.counts[0]);

    match (merged, lined_up) {
        _ if after.biggest > before.biggest => Fact::NewBiggest,
        // A twin of the biggest tile, made in a corner, was not brought there.
        _ if before.corners == 0 && after.corners != 0 && !makes_twin => Fact::TakesCorner,
        (Some(tile), _) if tile >= NOTABLE => Fact::Merges(tile),
        _ if freed > 1 => Fact::Frees(freed),
        (_, Some(tile)) if tile >= NOTABLE => Fact::LinesUp(tile),
        _ if keeps_corner(&after)
            && !Direction::ALL.into_iter().all(|other| keeps_corner(&Layout::of(&slid(other)))) =>
        {
            Fact::KeepsCorner
        }
        (Some(tile), _) => Fact::Merges(tile),
        (_, Some(tile)) => Fact::LinesUp(tile),
        _ => Fact::LooksBest,
    }
}

/// What a player sees at a glance.
struct Layout {
    biggest: u8,
    /// How many cells hold each exponent; entry 0 counts the empty squares.
    counts: [u8; 32],
    /// A bit for each corner cell that holds the biggest tile.
    corners: u32,
    /// A bit for each exponent that has two of its tiles side by side.
    pairs: u32,
}

impl Layout {
    fn of(board: &Board) -> Self {
        let (side, cells) = (board.size().side(), board.cells());
        let biggest = board.biggest().exponent();
        let mut layout = Self { biggest, counts: [0; 32], corners: 0, pairs: 0 };
        for (index, &cell) in cells.iter().enumerate().take(side * side) {
            let (row, col) = (index / side, index % side);
            layout.counts[usize::from(cell % 32)] += 1;
            if cell == biggest && (row == 0 || row == side - 1) && (col == 0 || col == side - 1) {
                layout.corners |= 1 << index;
            }
            if col > 0 && cells[index - 1] == cell || row > 0 && cells[index - side] == cell {
                layout.pairs |= 1 << cell;
            }
        }
        layout
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Fact::OnlyMove => "no other move is possible",
            Fact::OnlySafeMove => "every other move could end the game",
            Fact::SafestMove => "has the least risk of ending the game soon",
            Fact::NewBiggest => "makes your biggest bake yet",
            Fact::TakesCorner => "brings the biggest bake into a corner",
            Fact::KeepsCorner => "keeps the biggest bake in its corner",
            Fact::Frees(squares) => return write!(f, "frees {squares} squares"),
            Fact::Merges(tile) => return write!(f, "merges two {tile}s"),
            Fact::LinesUp(tile) => return write!(f, "puts two {tile}s side by side"),
            Fact::LooksBest => "leads to the best boards ahead",
        })
    }
}
