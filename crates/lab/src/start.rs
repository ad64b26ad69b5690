//! How a single game begins: the options that `play` and `engine` share.

use std::hash::{BuildHasher, RandomState};

use clap::Args;
use mulberry_engine::{Board, Date, Size, Start};

use crate::{arguments::whole_number, error::Error, text};

#[derive(Debug, Args)]
pub(crate) struct Options {
    /// Squares along an edge: 3 to 8 [default: 4]
    #[arg(long, value_name = "N")]
    size: Option<Size>,
    /// Decides every new tile [default: a random one, told on standard error]
    #[arg(long, allow_negative_numbers = true, value_parser = whole_number(0..=u64::MAX))]
    seed: Option<u64>,
    /// Start from this position, such as 2,0,0/0,4,0/0,0,0. The seed is still random: for the
    /// game of a #board= link that names none, add --seed 0
    #[arg(long, allow_hyphen_values = true)]
    board: Option<Board>,
    /// The daily board of a date such as 2026-12-25, or of today
    #[arg(long, value_name = "DATE", conflicts_with_all = ["seed", "board"])]
    daily: Option<Option<Date>>,
}

impl Options {
    /// The start that the options name, with a random seed or today's date where they give none.
    pub(crate) fn start(&self) -> Result<Start, Error> {
        let seed = self.seed.unwrap_or_else(random_seed);
        let start = match (self.daily, self.board) {
            (Some(date), _) => Start::Daily(date.map_or_else(today, Ok)?),
            (None, Some(board)) => Start::Board { board, seed },
            (None, None) => Start::Seeded { size: self.size.unwrap_or(Size::Four), seed },
        };
        if let Some(size) = self.size.filter(|&size| size != start.size()) {
            let message = format!("--size asks for {size}, but the board is {}", start.size());
            return Err(Error::BadInput(message));
        }
        if self.seed.is_none() && self.daily.is_none() {
            text::print_to_stderr(format_args!("To play this game again, add --seed {seed}"));
        }
        Ok(start)
    }
}

/// The standard library keys its hashers from the system's entropy.
fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// The local date.
pub(crate) fn today() -> Result<Date, Error> {
    let now = jiff::ZonedDateTime::now().date();
    now.to_string().parse().map_err(|error| Error::BadInput(format!("check the clock: {error}")))
}
