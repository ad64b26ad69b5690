//! Boards from a stream of text, with the numbers of their lines for any error.

use std::{io::BufRead, iter};

use mulberry_engine::{Board, BoardReader};

use crate::{error::Error, lines};

const NOT_UTF_8: &str = "this looks like UTF-16 or binary data: save it as UTF-8";

/// Yields each board as soon as it is whole, and reads no further.
pub(crate) fn read(source: impl BufRead) -> impl Iterator<Item = Result<Board, Error>> {
    let (mut reader, mut first, mut last) = (BoardReader::default(), 0, 0);
    lines_of(source).map(Some).chain([None]).filter_map(move |line| {
        last += usize::from(line.is_some());
        if reader.is_between_boards() {
            first = last;
        }
        let board = match line.transpose() {
            Ok(Some(line)) => reader.push(&line),
            Ok(None) => reader.finish(),
            Err(cause) => return Some(Err(bad_lines(last, last, &cause))),
        };
        board.map_err(|error| bad_lines(first, last, &error.to_string())).transpose()
    })
}

/// The lines of `source`, which a lone carriage return also ends.
fn lines_of(mut source: impl BufRead) -> impl Iterator<Item = Result<String, String>> {
    iter::from_fn(move || lines::read_whole(&mut source).transpose()).flat_map(|line| match line {
        Ok(line) if line.contains('\0') => vec![Err(NOT_UTF_8.into())],
        Ok(line) => line.trim_end_matches('\r').split('\r').map(|it| Ok(it.into())).collect(),
        Err(error) => vec![Err(error.to_string())],
    })
}

fn bad_lines(first: usize, last: usize, cause: &str) -> Error {
    let place = if first == last { "line".into() } else { format!("lines {first} to") };
    Error::BadInput(format!("{place} {last}: {cause}"))
}
