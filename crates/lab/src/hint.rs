//! `bakery hint`: the game's hint for any board.

use std::{
    collections::BTreeMap,
    io::{self, IsTerminal, Write},
};

use clap::Args;
use mulberry_engine::{
    Board, Chance,
    hint::{Advice, MAX_DEPTH, Search},
    odds,
};
use serde::Serialize;

use crate::{
    arguments::{Format, whole_number},
    boards,
    error::Error,
    text,
};

#[derive(Debug, Args)]
pub(crate) struct Options {
    /// Search N rounds of new tile and move past the first move, with Robert Xiao's weights and
    /// cut-off, in place of the game's own budget and tuning; at most 15
    #[arg(long, value_name = "N")]
    #[arg(allow_negative_numbers = true, value_parser = whole_number(0..=MAX_DEPTH))]
    depth: Option<u8>,
    /// How to write each answer; json also rates every legal move
    #[arg(long, default_value = "table", ignore_case = true)]
    format: Format,
    /// Such as 2,0,0/0,4,0/0,0,0 [default: the boards on standard input]
    #[arg(allow_hyphen_values = true)]
    board: Option<Board>,
}

/// One line of the JSON format, which is public.
#[derive(Serialize)]
struct Line {
    board: String,
    best: Option<&'static str>,
    reason: Option<String>,
    moves: Vec<RatedMove>,
}

#[derive(Serialize)]
struct RatedMove {
    direction: &'static str,
    rating: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
}

impl Line {
    fn new(board: &Board, advice: Option<Advice>) -> Self {
        let odds = advice.and_then(|advice| advice.odds);
        let moves = advice.iter().flat_map(Advice::ratings).map(|(direction, rating)| RatedMove {
            direction: direction.name(),
            rating: rating.to_string(),
            chance: odds.and_then(|odds| odds.after(direction)).map(Chance::probability),
        });
        Self {
            board: board.to_string(),
            best: advice.map(|advice| advice.best.name()),
            reason: advice.map(|advice| advice.reason.to_string()),
            moves: moves.collect(),
        }
    }
}

/// The advice on `board`, using exact odds if they can be worked out.
fn advise(search: &mut Search, board: &Board) -> Option<Advice> {
    while search.study(board) {}
    search.advise(board)
}

pub(crate) fn run(options: &Options) -> Result<(), Error> {
    if options.depth.is_some() && options.format == Format::Json {
        return Err(Error::BadInput("--depth rates no moves, so it has no --format json".into()));
    }
    // A `Search` caches the odds of only one target tile, and the boards may come in any order, so
    // each target gets its own `Search`.
    let mut searches = BTreeMap::<_, Search>::new();
    let mut stdout = io::stdout().lock();
    let mut answer = |board: Board| {
        let search = searches.entry(odds::next_aim(&board)).or_default();
        let line = match (options.depth, options.format) {
            (Some(depth), _) => search.best_move_at_depth(&board, depth).map(|it| it.to_string()),
            (None, Format::Table) => {
                advise(search, &board).map(|advice| format!("{} ({})", advice.best, advice.reason))
            }
            (None, Format::Json) => {
                let line = Line::new(&board, advise(search, &board));
                Some(serde_json::to_string(&line).map_err(io::Error::from)?)
            }
        };
        writeln!(stdout, "{}", line.as_deref().unwrap_or("none"))?;
        Ok(stdout.flush()?)
    };
    if let Some(board) = options.board {
        return answer(board);
    }
    if io::stdin().is_terminal() {
        text::print_to_stderr("Type a board such as 2,0,0/0,4,0/0,0,0, or one row a line.");
    }
    let mut boards = boards::read(io::stdin().lock()).peekable();
    if boards.peek().is_none() {
        text::print_to_stderr("There was no board on standard input.");
    }
    boards.try_for_each(|board| answer(board?))
}
