//! `bakery review`: the game's review of a replay.

mod report;

use std::io::{self, Write};

use clap::Args;
use mulberry_engine::{
    Game, Link,
    hint::Search,
    review::{Review, Reviewer},
};

use self::report::Report;
use crate::{arguments::Format, error::Error, progress};

#[derive(Debug, Args)]
pub(crate) struct Options {
    /// A replay link, or its fragment alone, such as '#size=3&seed=42&moves=…'. `play` prints one,
    /// and `compare --format json` has one for each player as best_game
    link: String,
    /// How to write the review
    #[arg(long, default_value = "table", ignore_case = true)]
    format: Format,
}

pub(crate) fn run(options: &Options) -> Result<(), Error> {
    let game = replay(&options.link)
        .map_err(|cause| Error::BadInput(format!("cannot review this link: {cause}")))?;
    let report = Report::new(&game, review(&game));
    let text = match options.format {
        Format::Table => report.to_string(),
        Format::Json => serde_json::to_string_pretty(&report).map_err(io::Error::from)? + "\n",
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

/// The link is parsed here because an error from `clap` would repeat all of it, however long.
fn replay(link: &str) -> Result<Game, Box<dyn std::error::Error>> {
    match link.parse()? {
        Link::Replay { start, moves } => Ok(Game::replay(start, moves)?),
        _ => Err("it is not a replay, as it has no &moves=… (in a shell, put it in quotes)".into()),
    }
}

fn review(game: &Game) -> Review {
    let bar = progress::bar("Reviewing", 100, "{pos}%");
    let (mut reviewer, mut search) = (Reviewer::new(game), Search::new());
    loop {
        bar.set_position(reviewer.percent_done().into());
        if let Some(review) = reviewer.advance(&mut search) {
            return review;
        }
    }
}
