//! The file that `--log` names: a CSV row for every game.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

use mulberry_engine::{Board, Link, Moves, Square, Tile};

use super::tally::FinishedGame;
use crate::text;

const HEADER: &str = "player,seed,score,moves,biggest,ending,board,link\n";

pub(crate) struct Log {
    file: File,
    name: String,
    has_links: bool,
}

/// Formats one player's rows. Each thread formats the rows of its own games, because a row takes a
/// large fraction of the time that a simple player's game takes.
pub(super) struct RowFormatter {
    /// The player's name as a field, with its comma.
    first_field: Vec<u8>,
    has_links: bool,
}

impl Log {
    pub(crate) fn create(path: &Path, has_links: bool) -> io::Result<Self> {
        let name = text::printable(&path.to_string_lossy());
        let file = File::create(path).map_err(|error| write_error(&name, &error))?;
        let mut log = Self { file, name, has_links };
        log.write(HEADER.as_bytes())?;
        Ok(log)
    }

    pub(super) fn write(&mut self, rows: &[u8]) -> io::Result<()> {
        self.file.write_all(rows).map_err(|error| write_error(&self.name, &error))
    }

    pub(super) fn rows_of(&self, player: &str) -> RowFormatter {
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record([&text::escape_formula(player), ""]).expect("a vector takes any write");
        let mut first_field = writer.into_inner().expect("a vector takes any write");
        first_field.pop();
        RowFormatter { first_field, has_links: self.has_links }
    }
}

fn write_error(name: &str, error: &io::Error) -> io::Error {
    io::Error::other(format!("cannot write the log to {name}: {error}"))
}

impl RowFormatter {
    /// No field but the name can hold a quotation mark, so the rest need no escaping.
    pub(super) fn write(
        &self,
        games: &[FinishedGame],
        until: Option<Tile>,
        moves_of: impl Fn(&FinishedGame) -> Moves,
    ) -> Vec<u8> {
        let mut rows = Vec::with_capacity(128 * games.len());
        for game in games {
            let (result, biggest) = (game.result, game.result.board.biggest());
            rows.extend_from_slice(&self.first_field);
            for number in
                [game.start.seed(), result.score, result.moves as u64, biggest.value().into()]
            {
                push_number(&mut rows, number, b',');
            }
            rows.extend_from_slice(match game.blocked {
                Some(_) => b"blocked,",
                None if until.is_some_and(|tile| biggest >= tile) => b"goal,",
                None => b"stuck,",
            });
            push_board(&mut rows, &result.board);
            if self.has_links {
                let link = Link::Replay { start: game.start, moves: moves_of(game) };
                rows.extend_from_slice(format!("\"{link}\"").as_bytes());
            }
            rows.push(b'\n');
        }
        rows
    }
}

fn push_number(rows: &mut Vec<u8>, number: u64, separator: u8) {
    rows.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    rows.push(separator);
}

/// The board's text in quotes, several times as fast as its `Display`.
fn push_board(rows: &mut Vec<u8>, board: &Board) {
    let side = board.size().side();
    rows.push(b'"');
    for row in 0..side {
        for col in 0..side {
            let value = board.get(Square { row, col }).map_or(0, Tile::value);
            push_number(rows, value.into(), if col + 1 < side { b',' } else { b'/' });
        }
    }
    rows.pop();
    rows.extend_from_slice(b"\",");
}
