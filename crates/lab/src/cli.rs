//! The subcommands. Their doc comments are the text of `--help`.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use clap::Parser;

use crate::{compare, hint, review, start};

/// The strategy lab of Mulberry Lane Bakery: play 2048, and compare bots written in any language.
#[derive(Debug, Parser)]
#[command(name = "bakery", version, max_term_width = 100)]
#[command(after_help = "Exits with 0 on success, 1 when a bot breaks down, 2 on bad input.")]
pub(crate) enum Command {
    /// Play by hand in the terminal
    Play(start::Options),
    /// Speak the bot protocol for one game on standard input and output
    #[command(after_help = "Answer each `turn` line with up, right, down or left.")]
    Engine(start::Options),
    /// Play every player on the same seeds, and report
    #[command(after_help = "Example: bakery compare --player greedy --bot 'python3 my_bot.py'")]
    Compare(compare::Options),
    /// Print the best move for each board, or `none`
    Hint(hint::Options),
    /// Review a replay: its accuracy, the health of its board, and its turning points
    Review(review::Options),
}

/// A parser for whole numbers whose refusal states the limits.
pub(crate) fn whole_number<T>(
    limits: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let number = text.trim().parse().ok().filter(|number| limits.contains(number));
        number.ok_or_else(|| {
            format!("use a whole number from {} to {}", limits.start(), limits.end())
        })
    }
}
