//! A review as text. [`Report`] serializes to the JSON format, which is public.

use std::fmt;

use mulberry_engine::{Board, Game, Square, review::Review};
use serde::Serialize;

use crate::text::{counted, grouped};

const GRAPH_COLUMNS: usize = 64;
const GRAPH_BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

#[derive(Debug, Serialize)]
pub(super) struct Report {
    size: usize,
    moves: usize,
    judged_moves: usize,
    score: u64,
    biggest: u32,
    accuracy: u8,
    good_moves: Option<u8>,
    corner: Option<String>,
    verdict: String,
    to_work_on: Option<String>,
    done_well: Option<String>,
    turning_points: Vec<TurningPoint>,
    health: Vec<u8>,
}

#[derive(Debug, Serialize)]
struct TurningPoint {
    /// The move's number, counted from 1.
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
    pub(super) fn new(game: &Game, review: Review) -> Self {
        let turning_points = review.turning_points.iter().map(|point| TurningPoint {
            number: point.moves_before + 1,
            board: point.board,
            played: point.played.name(),
            better: point.better.name(),
            cost: point.to_string(),
        });
        Self {
            size: game.board().size().side(),
            moves: game.played(),
            judged_moves: review.judged_moves,
            score: game.score(),
            biggest: game.board().biggest().value(),
            accuracy: review.accuracy,
            good_moves: review.good_moves,
            corner: review.home.map(|home| home.to_string()),
            verdict: review.verdict.to_string(),
            to_work_on: review.to_work_on.map(|tally| tally.to_string()),
            done_well: review.done_well.map(|tally| tally.to_string()),
            turning_points: turning_points.collect(),
            health: review.health,
        }
    }

    /// Each bar shows the lowest point of its stretch of the game, so that no brief dip is hidden.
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
        writeln!(f, "{verdict}")?;
        if self.moves == 0 {
            return Ok(());
        }
        writeln!(f, "\nAccuracy    {accuracy} of 100")?;
        let sample = || format!("a sample of {}", counted(self.judged_moves, "move"));
        for (name, line) in [
            ("Judged", &(self.judged_moves < self.moves).then(sample)),
            ("Good moves", &self.good_moves.map(|share| format!("{share}%"))),
            ("Corner", &self.corner),
            ("Health", &Some(self.graph())),
        ] {
            line.iter().try_for_each(|line| writeln!(f, "{name:<12}{line}"))?;
        }
        if self.turning_points.is_empty() {
            writeln!(f, "\nNo turning points.")?;
        }
        self.turning_points.iter().try_for_each(|point| write!(f, "\n{point}"))?;
        for (name, line) in [("Work on", &self.to_work_on), ("You did well at", &self.done_well)] {
            line.iter().try_for_each(|line| writeln!(f, "\n{name} {line}."))?;
        }
        Ok(())
    }
}

impl fmt::Display for TurningPoint {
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
