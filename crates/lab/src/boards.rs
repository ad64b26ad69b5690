//! Boards from a stream of text, with the numbers of their lines for any error.

use std::{collections::VecDeque, fmt::Display, io::BufRead};

use mulberry_engine::{Board, BoardReader};

use crate::{error::Error, lines};

const NOT_UTF_8: &str = "this looks like UTF-16 or binary data: save it as UTF-8";

/// An iterator that yields each board as soon as it is whole, and reads no further.
pub(crate) struct Boards<R> {
    source: R,
    reader: BoardReader,
    /// Lines that are read but not yet used. One read can give several, since a lone carriage
    /// return also ends a line.
    pending: VecDeque<String>,
    line_number: usize,
}

impl<R: BufRead> Boards<R> {
    pub(crate) fn new(source: R) -> Self {
        Self { source, reader: BoardReader::new(), pending: VecDeque::new(), line_number: 0 }
    }

    fn read_board(&mut self) -> Result<Option<Board>, Error> {
        let mut first_line = self.line_number + 1;
        let board = loop {
            let Some(line) = self.next_line()? else { break self.reader.finish() };
            if self.reader.is_between_boards() {
                first_line = self.line_number;
            }
            match self.reader.push(&line) {
                Ok(None) => {}
                board => break board,
            }
        };
        board.map_err(|error| bad_lines(first_line, self.line_number, error))
    }

    fn next_line(&mut self) -> Result<Option<String>, Error> {
        if self.pending.is_empty() {
            let bad_line =
                |cause: &dyn Display| bad_lines(self.line_number + 1, self.line_number + 1, cause);
            self.pending = match lines::read_whole(&mut self.source) {
                Ok(None) => return Ok(None),
                Ok(Some(line)) if line.contains('\0') => return Err(bad_line(&NOT_UTF_8)),
                Ok(Some(line)) => {
                    line.trim_end_matches(['\r', '\n']).split('\r').map(String::from).collect()
                }
                Err(error) => return Err(bad_line(&error)),
            };
        }
        self.line_number += 1;
        Ok(self.pending.pop_front())
    }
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
