//! `bakery review`: the game's review of a replay.

mod report;

use std::io::{self, Read, Write};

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
    /// and `compare --format json` has one for each player as best_game. With -, it is read from
    /// standard input, which takes a link too long for a shell
    link: String,
    /// How to write the review
    #[arg(long, default_value = "table", ignore_case = true)]
    format: Format,
}

pub(crate) fn run(options: &Options) -> Result<(), Error> {
    let link = if options.link == "-" { read_link()? } else { options.link.clone() };
    let game = replay(&link)
        .map_err(|cause| Error::BadInput(format!("cannot review this link: {cause}")))?;
    let report = Report::new(&game, review(&game, &mut Search::new(), "Reviewing"));
    let text = match options.format {
        Format::Table => report.to_string(),
        Format::Json => serde_json::to_string_pretty(&report).map_err(io::Error::from)? + "\n",
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

/// Reads a link from standard input. Reading stops one byte past the limit, which is enough for the
/// parser to refuse the link as too long.
fn read_link() -> io::Result<String> {
    let mut bytes = Vec::new();
    io::stdin().take(Link::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The link is parsed here because an error from `clap` would repeat all of it, however long.
fn replay(link: &str) -> Result<Game, Box<dyn std::error::Error>> {
    match link.parse()? {
        Link::Replay { start, moves } => Ok(Game::replay(start, moves)?),
        _ => Err("it is not a replay, as it has no &moves=… (in a shell, put it in quotes)".into()),
    }
}

pub(crate) fn review(game: &Game, search: &mut Search, label: &str) -> Review {
    let (bar, mut reviewer) = (progress::bar(label, 100, "{pos}%"), Reviewer::new(game));
    loop {
        bar.set_position(reviewer.percent_done().into());
        if let Some(review) = reviewer.advance(search) {
            return review;
        }
    }
}
