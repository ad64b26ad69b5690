//! Boards from a stream of text: each on one line, or with a line for each row.

use std::{collections::VecDeque, fmt::Display, io::BufRead};

use mulberry_engine::{Board, Excerpt, Size};

use crate::{error::Error, lines};

const NOT_UTF_8: &str = "this looks like UTF-16 or binary data: save it as UTF-8";

/// An iterator that yields each board as soon as its last line has arrived, and reads no further.
pub(crate) struct Boards<R> {
    source: R,
    /// Lines that are read but not yet used. One read can give several, since a lone carriage
    /// return also ends a line.
    pending: VecDeque<String>,
    line_number: usize,
}

impl<R: BufRead> Boards<R> {
    pub(crate) fn new(source: R) -> Self {
        Self { source, pending: VecDeque::new(), line_number: 0 }
    }

    fn read_board(&mut self) -> Result<Option<Board>, Error> {
        // Spreadsheets leave lines of bare separators around a table.
        let Some(mut text) = self.next_line(|line| cells(line).next().is_some())? else {
            return Ok(None);
        };
        let first_line = self.line_number;
        if !text.trim_end_matches('/').contains('/') {
            let Some(size) = Size::from_side(cells(&text).count()) else {
                let cause =
                    format!("{} is not a board or a row of 3 to 5 cells", Excerpt::of(&text));
                return Err(bad_lines(first_line, first_line, cause));
            };
            let side = size.side();
            for rows in 1..side {
                match self.next_line(|line| !line.is_empty())? {
                    Some(row) => text = format!("{text}\n{row}"),
                    // A later line may have held several rows.
                    None if text.parse::<Board>().is_ok() => break,
                    None => {
                        let cause = format!(
                            "a row of {side} cells begins a board of {side} rows, \
                             but the input ends after {rows}"
                        );
                        return Err(bad_lines(first_line, self.line_number, cause));
                    }
                }
            }
        }
        text.parse().map(Some).map_err(|error| bad_lines(first_line, self.line_number, error))
    }

    /// The next line that `is_wanted`, without the quotes that CSV puts around text.
    fn next_line(&mut self, is_wanted: fn(&str) -> bool) -> Result<Option<String>, Error> {
        loop {
            if self.pending.is_empty() {
                let Some(read) = lines::read(&mut self.source).transpose() else { return Ok(None) };
                self.pending = match read {
                    Ok(line) if line.contains('\0') => return Err(self.bad_next_line(NOT_UTF_8)),
                    Ok(line) => line.split('\r').map(|part| part.trim().replace('"', "")).collect(),
                    Err(error) => return Err(self.bad_next_line(error)),
                };
            }
            self.line_number += 1;
            if let Some(line) = self.pending.pop_front().filter(|line| is_wanted(line)) {
                return Ok(Some(line));
            }
        }
    }

    fn bad_next_line(&self, cause: impl Display) -> Error {
        bad_lines(self.line_number + 1, self.line_number + 1, cause)
    }
}

fn cells(row: &str) -> impl Iterator<Item = &str> {
    let is_separator = |character: char| character.is_whitespace() || ",;/".contains(character);
    row.split(is_separator).filter(|cell| !cell.is_empty())
}

fn bad_lines(first_line: usize, last_line: usize, cause: impl Display) -> Error {
    Error::BadInput(if first_line == last_line {
        format!("line {first_line}: {cause}")
    } else {
        format!("lines {first_line} to {last_line}: {cause}")
    })
}

impl<R: BufRead> Iterator for Boards<R> {
    type Item = Result<Board, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_board().transpose()
    }
}
