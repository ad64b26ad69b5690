//! `bakery review`: the game's review of a replay. [`Report`] serializes to the JSON format, which
//! is public.

use std::{
    fmt,
    io::{self, Write},
};

use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use mulberry_engine::{
    Board, Game, Link, Square,
    hint::Search,
    review::{Review, Reviewer},
};
use serde::Serialize;

use crate::{
    error::Error,
    text::{counted, grouped},
};

const GRAPH_COLUMNS: usize = 64;
const GRAPH_BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

#[derive(Debug, Args)]
pub(crate) struct Options {
    /// A replay link, or its fragment alone, such as '#size=3&seed=42&moves=…'. `play` prints one,
    /// and `compare --format json` has one for each player as best_game
    link: String,
    /// How to write the review
    #[arg(long, default_value = "table", ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Table,
    Json,
}

pub(crate) fn run(options: &Options) -> Result<(), Error> {
    let game = replay(&options.link)
        .map_err(|cause| Error::BadInput(format!("cannot review this link: {cause}")))?;
    let report = Report::new(&game, review(&game));
    let mut stdout = io::stdout().lock();
    match options.format {
        Format::Table => write!(stdout, "{report}")?,
        Format::Json => {
            writeln!(
                stdout,
                "{}",
                serde_json::to_string_pretty(&report).map_err(io::Error::from)?
            )?;
        }
    }
    Ok(())
}

/// Not left to `clap`, whose refusal would repeat a link of any length.
fn replay(link: &str) -> Result<Game, Box<dyn std::error::Error>> {
    match link.parse()? {
        Link::Replay { start, moves } => Ok(Game::replay(start, moves)?),
        _ => Err("it is not a replay, as it has no &moves=… (in a shell, put it in quotes)".into()),
    }
}

fn review(game: &Game) -> Review {
    let style =
        ProgressStyle::with_template("Reviewing {wide_bar} {pos}%").expect("a valid template");
    let bar = ProgressBar::new(100).with_style(style).with_finish(ProgressFinish::AndClear);
    let (mut reviewer, mut search) = (Reviewer::new(game), Search::new());
    loop {
        bar.set_position(reviewer.percent_done().into());
        if let Some(review) = reviewer.advance(&mut search) {
            return review;
        }
    }
}

#[derive(Debug, Serialize)]
struct Report {
    size: usize,
    moves: usize,
    score: u64,
    biggest: u32,
    accuracy: u8,
    verdict: String,
    turning_points: Vec<Moment>,
    health: Vec<u8>,
}

/// A turning point.
#[derive(Debug, Serialize)]
struct Moment {
    /// Counted from 1.
    #[serde(rename = "move")]
    number: usize,
    #[serde(serialize_with = "board_text")]
    board: Board,
    played: &'static str,
    better: &'static str,
    cost: String,
}

fn board_text<S: serde::Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(board)
}

impl Report {
    fn new(game: &Game, review: Review) -> Self {
        let moments = review.turning_points.iter().map(|point| Moment {
            number: point.moves_before + 1,
            board: point.board,
            played: point.played.name(),
            better: point.better.name(),
            cost: point.cost.to_string(),
        });
        Self {
            size: game.board().size().side(),
            moves: game.played(),
            score: game.score(),
            biggest: game.board().biggest().value(),
            accuracy: review.accuracy,
            verdict: review.verdict.to_string(),
            turning_points: moments.collect(),
            health: review.health,
        }
    }

    /// Each bar shows the lowest point of its stretch of the game, so that no scare is hidden.
    fn graph(&self) -> String {
        let stretches = self.health.chunks(self.health.len().div_ceil(GRAPH_COLUMNS));
        let lows = stretches.filter_map(|stretch| stretch.iter().min());
        lows.map(|&low| GRAPH_BARS[usize::from(low) * GRAPH_BARS.len() / 101]).collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, biggest, accuracy, verdict, .. } = self;
        let (moves, score) = (counted(self.moves, "move"), grouped(self.score as f64));
        writeln!(f, "{moves} on {size}x{size}, score {score}, biggest tile {biggest}\n")?;
        writeln!(f, "Accuracy  {accuracy} of 100\nHealth    {}\n\n{verdict}", self.graph())?;
        if self.turning_points.is_empty() {
            writeln!(f, "\nNo turning points.")?;
        }
        self.turning_points.iter().try_for_each(|moment| write!(f, "\n{moment}"))
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, board, played, better, cost } = self;
        writeln!(f, "Move {number}: played {played}, better {better}")?;
        let (side, width) = (board.size().side(), board.biggest().to_string().len() + 2);
        for row in 0..side {
            for col in 0..side {
                let tile = board.get(Square { row, col });
                write!(f, "{:>width$}", tile.map_or_else(|| ".".into(), |tile| tile.to_string()))?;
            }
            writeln!(f)?;
        }
        writeln!(f, "{cost}")
    }
}
