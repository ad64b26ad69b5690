//! One row of a log, read and checked.

use std::{fmt, time::Duration};

use indicatif::HumanCount;
use mulberry_engine::{Board, Excerpt, Link, Start, Tile};

use super::{Column, DEALT, NO_UNTIL, sheet::Sheet};
use crate::{
    results::{BlockedGame, GameSummary},
    spreadsheet, text,
};

/// A spreadsheet keeps 15 digits of a number, so it may have rounded a seed from here up.
const FIRST_INEXACT_NUMBER: u64 = 1_000_000_000_000_000;

pub(crate) struct Row<'a> {
    pub(crate) player: String,
    pub(crate) game: GameSummary,
    pub(crate) board: Board,
    pub(crate) blocked: Option<BlockedGame>,
    /// The text of the link's moves.
    pub(crate) moves: Option<&'a str>,
    pub(crate) opening: Opening,
    /// Whether the row states its opening. If not, that was worked out from its figures.
    pub(crate) states_opening: bool,
    pub(crate) rule: Option<Rule>,
    /// Where the run was to end, unless a spreadsheet may have rounded that.
    pub(crate) last_seed: Option<u64>,
}

/// How a game began.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Opening {
    Dealt,
    Given(Board),
    /// It began from a given board, and the log does not say which.
    Lost,
}

/// When games stop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rule {
    Stuck,
    Until(Tile),
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stuck => f.write_str("until stuck"),
            Self::Until(tile) => write!(f, "until {tile}"),
        }
    }
}

impl<'a> Row<'a> {
    pub(crate) fn read(sheet: &'a Sheet) -> Result<Self, String> {
        let board: Board = required(sheet, Column::Board, |cell| cell.parse().ok())?;
        let (link_start, link_moves) = sheet.get(Column::Link).and_then(read_link).unzip();
        let ending = required(sheet, Column::Ending, |cell| {
            ["stuck", "goal", "blocked"].into_iter().find(|it| it.eq_ignore_ascii_case(cell))
        })?;
        let game = GameSummary {
            seed: read_seed(sheet, link_start)?,
            score: required(sheet, Column::Score, number)?,
            moves: required(sheet, Column::Moves, |cell| u32::try_from(number(cell)?).ok())?.into(),
            biggest: board.biggest(),
            is_blocked: ending == "blocked",
            // A spreadsheet may have rounded a long time, which matters little.
            time: optional(sheet, Column::Nanoseconds, |cell| {
                let rounded = || Some(cell.replace(',', ".").parse::<f64>().ok()? as u64);
                number(cell).or_else(rounded).map(Duration::from_nanos)
            })?,
        };
        if required(sheet, Column::Biggest, tile)? != game.biggest {
            return Err(format!("`biggest` is not {}, the biggest tile on `board`", game.biggest));
        }
        let direction = optional(sheet, Column::BlockedMove, |cell| cell.parse().ok())?;
        let blocked =
            BlockedGame { seed: game.seed, move_number: game.moves + 1, direction, board };
        let stated_opening = optional(sheet, Column::Start, |cell| match cell {
            _ if cell.eq_ignore_ascii_case(DEALT) => Some(Opening::Dealt),
            _ => {
                cell.parse().ok().filter(|it: &Board| it.size() == board.size()).map(Opening::Given)
            }
        })?;
        let opening =
            stated_opening.or(link_start.filter(|it| it.size() == board.size()).map(Opening::from));
        let rule = optional(sheet, Column::Until, |cell| match cell {
            _ if cell.eq_ignore_ascii_case(NO_UNTIL) => Some(Rule::Stuck),
            _ => tile(cell).map(Rule::Until),
        })?;
        Ok(Self {
            player: required(sheet, Column::Player, |cell| {
                Some(text::printable(&spreadsheet::unescape(cell)))
            })?,
            board,
            blocked: game.is_blocked.then_some(blocked),
            moves: link_moves,
            opening: opening.unwrap_or_else(|| Opening::fitting(&game, &board)),
            states_opening: opening.is_some(),
            // A game stops at the move that makes its goal.
            rule: rule.or((ending == "goal").then_some(Rule::Until(game.biggest))),
            last_seed: sheet
                .get(Column::LastSeed)
                .and_then(number)
                .filter(|&seed| seed < FIRST_INEXACT_NUMBER),
            game,
        })
    }
}

impl Opening {
    /// `Dealt` if the game's figures add up for two opening tiles.
    ///
    /// Merging only 2s into a tile of 2^n scores (n - 1) × 2^n, and each dealt 4 takes 4 off that.
    /// Each dealt 4 also adds 2 more to the board's sum than a dealt 2 would.
    fn fitting(game: &GameSummary, board: &Board) -> Self {
        let points = |tile: Tile| u64::from(tile.exponent() - 1) * u64::from(tile.value());
        let full_score: u64 = board.tiles().map(|(_, tile)| points(tile)).sum();
        let surplus = board.sum().checked_sub(2 * (game.moves + 2));
        let score = surplus.and_then(|surplus| full_score.checked_sub(2 * surplus));
        if score == Some(game.score) { Self::Dealt } else { Self::Lost }
    }
}

impl From<Start> for Opening {
    fn from(start: Start) -> Self {
        if let Start::Board { board, .. } = start { Self::Given(board) } else { Self::Dealt }
    }
}

/// A link's start and the text of its moves. The moves are read only if the game is replayed.
fn read_link(link: &str) -> Option<(Start, &str)> {
    let (game, moves) = link.split_once("&moves=")?;
    let Link::Game { start, .. } = game.parse().ok()? else { return None };
    Some((start, moves))
}

/// The link has every digit of a seed that a spreadsheet has rounded, or shortened to `1.2E+12`.
fn read_seed(sheet: &Sheet, link: Option<Start>) -> Result<u64, String> {
    let is_shortened = sheet.get(Column::Seed).is_some_and(|cell| cell.contains("E+"));
    match link.map(|start| start.seed()) {
        Some(seed) if is_shortened || seed >= FIRST_INEXACT_NUMBER => Ok(seed),
        None if is_shortened => {
            Err("a spreadsheet has rounded the seed: use the log as it was first written".into())
        }
        _ => required(sheet, Column::Seed, number),
    }
}

fn required<T>(
    sheet: &Sheet,
    column: Column,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<T, String> {
    optional(sheet, column, parse)?
        .ok_or_else(|| format!("the row is not a game, as it has no `{}`", column.name()))
}

fn optional<T>(
    sheet: &Sheet,
    column: Column,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, String> {
    let Some(cell) = sheet.get(column) else { return Ok(None) };
    let bad_cell = || {
        format!("`{}` is {}, and should be {}", column.name(), Excerpt::of(cell), expected(column))
    };
    parse(cell).map(Some).ok_or_else(bad_cell)
}

fn expected(column: Column) -> &'static str {
    match column {
        Column::Player | Column::Link => "text",
        Column::Seed | Column::LastSeed | Column::Score | Column::Moves | Column::Nanoseconds => {
            "a whole number"
        }
        Column::Biggest => "a tile such as 512",
        Column::Ending => "stuck, goal or blocked",
        Column::Board => "a board such as 2,0,0/0,4,0/0,0,8",
        Column::Until => "none or a tile such as 512",
        Column::Start => "dealt or a board of the game's size",
        Column::BlockedMove => "up, right, down or left",
    }
}

fn tile(cell: &str) -> Option<Tile> {
    Tile::from_value(number(cell)?.try_into().ok()?)
}

/// A whole number, which a spreadsheet may show as `1,234`, `1.234`, `1 234` or `1234.00`.
fn number(cell: &str) -> Option<u64> {
    let whole = [".0", ".00", ",0", ",00"].iter().find_map(|zeros| cell.strip_suffix(zeros));
    let whole = whole.unwrap_or(cell);
    let Some(separator) = whole.chars().find(|it| !it.is_ascii_digit()) else {
        return whole.parse().ok();
    };
    let number = whole.replace(separator, "").parse().ok()?;
    let is_grouping = ",.'’ \u{a0}\u{202f}".contains(separator)
        && whole.replace(separator, ",") == HumanCount(number).to_string();
    is_grouping.then_some(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_reads_however_a_spreadsheet_shows_it_and_a_fraction_does_not() {
        for cell in ["1234", "1,234", "1.234", "1\u{202f}234", "1234.0", "1.234,00", "1'234.00"] {
            assert_eq!(number(cell), Some(1234), "{cell}");
        }
        for cell in ["12.5", "1,23", "-4", ".123", "1.23E+19", "1234.567", "0.500", "1,234.567"] {
            assert_eq!(number(cell), None, "{cell}");
        }
    }
}
