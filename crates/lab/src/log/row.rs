//! One row of a log, read and checked.

use std::fmt;

use mulberry_engine::{Board, Link, Position, Size, Start, Tile};

use super::{Column, DEALT, NO_UNTIL, cell, sheet::Sheet};
use crate::results::{BlockedGame, GameSummary};

/// A spreadsheet keeps 15 digits of a number, so it may have rounded a seed from here up.
const FIRST_INEXACT_NUMBER: u64 = 1_000_000_000_000_000;
const MOVES_KEY: &str = "&moves=";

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
        let board = sheet.required(Column::Board, cell::board)?;
        let ending = sheet.required(Column::Ending, |cell| {
            ["stuck", "goal", "blocked"].into_iter().find(|it| it.eq_ignore_ascii_case(cell))
        })?;
        let game = GameSummary {
            seed: read_seed(sheet)?,
            score: sheet.required(Column::Score, cell::number)?,
            moves: sheet
                .required(Column::Moves, |it| u32::try_from(cell::number(it)?).ok())?
                .into(),
            biggest: sheet.required(Column::Biggest, cell::tile)?,
            is_blocked: ending == "blocked",
            time: sheet.optional(Column::Nanoseconds, cell::nanoseconds)?,
        };
        if game.biggest != board.biggest() {
            return Err(format!(
                "`biggest` is not {}, the biggest tile on `board`",
                board.biggest()
            ));
        }
        let direction = sheet.optional(Column::BlockedMove, |cell| cell.parse().ok())?;
        let opening = read_opening(sheet, board.size())?;
        let last_seed = sheet.get(Column::LastSeed).and_then(cell::number);
        Ok(Self {
            player: sheet.required(Column::Player, cell::name)?,
            board,
            blocked: game.blocked_at(board, direction),
            moves: sheet.get(Column::Link).and_then(|link| Some(link.split_once(MOVES_KEY)?.1)),
            opening: opening.unwrap_or_else(|| Opening::fitting(&game, &board)),
            states_opening: opening.is_some(),
            // A game stops at the move that makes its goal.
            rule: read_rule(sheet)?.or((ending == "goal").then_some(Rule::Until(game.biggest))),
            last_seed: last_seed.filter(|&seed| seed < FIRST_INEXACT_NUMBER),
            game,
        })
    }
}

impl Opening {
    /// `Dealt` if the game's figures add up for two opening tiles.
    ///
    /// Merging only 2s into a tile of 2^n scores (n - 1) × 2^n, and each dealt 4 takes 4 off that.
    fn fitting(game: &GameSummary, board: &Board) -> Self {
        let points = |tile: Tile| u64::from(tile.exponent() - 1) * u64::from(tile.value());
        let full_score: u64 = board.tiles().map(|(_, tile)| points(tile)).sum();
        let fours = Position::dealt_fours(board.sum(), game.moves);
        let score = fours.and_then(|fours| full_score.checked_sub(4 * fours));
        if score == Some(game.score) { Self::Dealt } else { Self::Lost }
    }
}

impl From<Start> for Opening {
    fn from(start: Start) -> Self {
        if let Start::Board { board, .. } = start { Self::Given(board) } else { Self::Dealt }
    }
}

/// The link has every digit of a seed that a spreadsheet has rounded, or shortened to `1.2E+12`.
fn read_seed(sheet: &Sheet) -> Result<u64, String> {
    let linked = || link_start(sheet).map(|start| start.seed());
    if sheet.get(Column::Seed).is_some_and(|cell| cell.contains("E+")) {
        let cause = "a spreadsheet has rounded the seed: use the log as it was first written";
        return linked().ok_or_else(|| cause.into());
    }
    let seed = sheet.required(Column::Seed, cell::number)?;
    Ok(if seed < FIRST_INEXACT_NUMBER { seed } else { linked().unwrap_or(seed) })
}

fn read_opening(sheet: &Sheet, size: Size) -> Result<Option<Opening>, String> {
    let stated = sheet.optional(Column::Start, |cell| match cell {
        _ if cell.eq_ignore_ascii_case(DEALT) => Some(Opening::Dealt),
        _ => cell::board(cell).filter(|board| board.size() == size).map(Opening::Given),
    })?;
    Ok(stated.or_else(|| link_start(sheet).filter(|start| start.size() == size).map(Opening::from)))
}

fn read_rule(sheet: &Sheet) -> Result<Option<Rule>, String> {
    sheet.optional(Column::Until, |cell| match cell {
        _ if cell.eq_ignore_ascii_case(NO_UNTIL) => Some(Rule::Stuck),
        _ => cell::tile(cell).map(Rule::Until),
    })
}

/// Parsing a link is slow, so it is done only for a row that needs its start.
fn link_start(sheet: &Sheet) -> Option<Start> {
    let (game, _) = sheet.get(Column::Link)?.split_once(MOVES_KEY)?;
    if let Ok(Link::Game { start, .. }) = game.parse() { Some(start) } else { None }
}
