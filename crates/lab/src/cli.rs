//! The subcommands. Their doc comments are the text of `--help`.

use clap::Parser;

use crate::{compare, hint, log_report, new_bot, order, review, start};

const EXIT_CODES: &str =
    "Exits with 0 on success, 1 when a bot breaks down, 2 on bad input or a failed write.";

/// This summary is enough to write a bot, since an installed command comes without the manual.
const PROTOCOL: &str = "\
A bot reads lines such as these, and ignores any that it does not know:
  game 3                                       A new game, and the board's size
  tile 1 0 2                                   A new tile: row, column, value
  turn 0,0,0/2,2,0/0,0,0 0 up,right,down,left  The board, the score, the legal moves
  end 41 312 5 stuck                           Moves, score, milliseconds, reason
It answers each `turn` with exactly one line of up, right, down or left, and flushes.";

/// The strategy lab of Mulberry Lane Bakery: play 2048, and compare bots written in any language.
#[derive(Debug, Parser)]
#[command(name = "bakery", version, max_term_width = 100)]
#[command(after_help = EXIT_CODES)]
pub(crate) enum Command {
    /// Play by hand in the terminal
    Play(start::Options),
    /// Speak the bot protocol for one game on standard input and output
    #[command(after_help = PROTOCOL)]
    Engine(start::Options),
    /// Play every player on the same seeds, and report
    #[command(after_help = "Example: bakery compare --player greedy --bot 'python3 my_bot.py'\n\
        To write a bot, run `bakery new-bot`, or see `bakery engine --help` for other languages.")]
    Compare(compare::Options),
    /// Report on the games in the logs of one or more comparisons
    #[command(after_help = "Example: bakery report laptop.csv server.csv --chart all.svg")]
    Report(log_report::Options),
    /// Write a Python bot to start from
    NewBot(new_bot::Options),
    /// Print the best move for each board, or `none`
    Hint(hint::Options),
    /// Review a replay: its accuracy, the health of its board, and its turning points
    Review(review::Options),
    /// Show the three orders of a day
    Order(order::Options),
}
