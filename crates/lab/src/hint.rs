//! `bakery hint`: the game's hint for any board.

use std::io::{self, IsTerminal, Write};

use clap::Args;
use mulberry_engine::{
    Board,
    hint::{MAX_DEPTH, Search},
};

use crate::{arguments::whole_number, boards::Boards, error::Error, text};

#[derive(Debug, Args)]
pub(crate) struct Options {
    /// Search N rounds of new tile and move past the first move, with Robert Xiao's weights and
    /// cut-off, in place of the game's own budget and tuning; at most 15
    #[arg(long, value_name = "N")]
    #[arg(allow_negative_numbers = true, value_parser = whole_number(0..=MAX_DEPTH))]
    depth: Option<u8>,
    /// Such as 2,0,0/0,4,0/0,0,0 [default: the boards on standard input]
    #[arg(allow_hyphen_values = true)]
    board: Option<Board>,
}

pub(crate) fn run(options: &Options) -> Result<(), Error> {
    let mut search = Search::new();
    let mut stdout = io::stdout().lock();
    let mut answer = |board: Board| {
        let advice = match options.depth {
            Some(depth) => search.best_move_at_depth(&board, depth).map(|best| best.to_string()),
            None => search.hint(&board).map(|hint| format!("{} ({})", hint.direction, hint.reason)),
        };
        writeln!(stdout, "{}", advice.as_deref().unwrap_or("none"))?;
        Ok(stdout.flush()?)
    };
    if let Some(board) = options.board {
        return answer(board);
    }
    if io::stdin().is_terminal() {
        text::note("Type a board such as 2,0,0/0,4,0/0,0,0, or one row a line.");
    }
    let mut boards = Boards::new(io::stdin().lock()).peekable();
    if boards.peek().is_none() {
        text::note("There was no board on standard input.");
    }
    boards.try_for_each(|board| answer(board?))
}
