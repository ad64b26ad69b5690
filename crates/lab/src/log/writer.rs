//! The file that `--log` names.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use mulberry_engine::{Board, Direction, Link, Moves, Square, Tile};

use super::{COLUMN_NAMES, DEALT, NO_UNTIL};
use crate::{
    error::Error,
    results::{GameSummary, Setup},
    spreadsheet, text,
};

const ACTION: &str = "write the log to";

pub(crate) struct Log {
    file: File,
    path: PathBuf,
    has_links: bool,
}

/// Formats one player's rows. Each thread formats the rows of its own games, because a row takes a
/// large fraction of the time that a simple player's game takes.
#[derive(Clone)]
pub(crate) struct RowFormatter {
    /// The player's name as a field, with its comma.
    name_field: Vec<u8>,
    /// The fields `until`, `start` and `last_seed`, with the commas around them.
    setup_fields: String,
    setup: Setup,
    has_links: bool,
}

impl Log {
    pub(crate) fn create(path: &Path, has_links: bool) -> Result<Self, Error> {
        keep_old_file(path).map_err(Error::of_file("keep the old", path))?;
        let file = File::create(path).map_err(Error::of_file(ACTION, path))?;
        let mut log = Self { file, path: path.to_owned(), has_links };
        log.write((COLUMN_NAMES.join(",") + "\n").as_bytes())?;
        Ok(log)
    }

    pub(crate) fn write(&mut self, rows: &[u8]) -> Result<(), Error> {
        self.file.write_all(rows).map_err(Error::of_file(ACTION, &self.path))
    }

    pub(crate) fn rows_of(&self, player: &str, setup: Setup, last_seed: u64) -> RowFormatter {
        let mut writer = spreadsheet::writer_for([player].into_iter());
        writer.write_record([spreadsheet::escape(player)]).expect("a vector takes any write");
        let mut name_field = writer.into_inner().expect("a vector takes any write");
        name_field.pop();
        name_field.push(b',');
        let until = setup.until.map_or(NO_UNTIL.into(), |tile| tile.to_string());
        let start = setup.board.map_or(DEALT.into(), |board| format!("\"{board}\""));
        let setup_fields = format!(",{until},{start},{last_seed},");
        RowFormatter { name_field, setup_fields, setup, has_links: self.has_links }
    }
}

/// Renames a file that is in the way, since it may hold hours of games. A pipe or a link, such as
/// `/dev/stdout`, is written to as it is.
fn keep_old_file(path: &Path) -> io::Result<()> {
    if !path.symlink_metadata().is_ok_and(|it| it.is_file() && it.len() > 0) {
        return Ok(());
    }
    let mut names = (1_u64..).map(|number| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".{number}"));
        PathBuf::from(name)
    });
    let kept =
        names.find(|name| name.symlink_metadata().is_err()).expect("the numbers have no end");
    fs::rename(path, &kept)?;
    text::print_to_stderr(format_args!("The old log is kept as {}.", text::of_path(&kept)));
    Ok(())
}

impl RowFormatter {
    /// Adds a row to `rows`. No field but the name can hold a quotation mark, so the rest need no
    /// escaping.
    pub(crate) fn write(
        &self,
        rows: &mut Vec<u8>,
        game: &GameSummary,
        board: &Board,
        blocked: Option<Direction>,
        moves: impl FnOnce() -> Moves,
    ) {
        rows.extend_from_slice(&self.name_field);
        for number in [game.seed, game.score, game.moves, game.biggest.value().into()] {
            push_number(rows, number, b',');
        }
        rows.extend_from_slice(match blocked {
            Some(_) => b"blocked,",
            None if self.setup.is_goal_made(game) == Some(true) => b"goal,",
            None => b"stuck,",
        });
        push_board(rows, board);
        if self.has_links {
            let link = Link::Replay { start: self.setup.start(game.seed), moves: moves() };
            rows.extend_from_slice(format!("\"{link}\"").as_bytes());
        }
        rows.extend_from_slice(self.setup_fields.as_bytes());
        rows.extend_from_slice(blocked.map_or("", Direction::name).as_bytes());
        rows.push(b',');
        push_number(rows, game.time.unwrap_or_default().as_nanos() as u64, b'\n');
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
