//! A log's cells by column, also after a spreadsheet has saved it again.

use std::io::{Cursor, Read};

use csv::{ErrorKind, ReaderBuilder, StringRecord};
use encoding_rs_io::DecodeReaderBytesBuilder;
use mulberry_engine::Excerpt;

use super::{COLUMN_NAMES, Column, REQUIRED_COLUMNS};

/// The header must be within this many bytes, below any title.
const HEADER_BYTES: u64 = 16 * 1024;
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

pub(crate) struct Sheet {
    reader: csv::Reader<Box<dyn Read>>,
    record: StringRecord,
    /// Where each of [`COLUMN_NAMES`] is, by the last header.
    places: [Option<usize>; COLUMN_NAMES.len()],
    /// The number of cells in the last header.
    width: usize,
}

impl Sheet {
    pub(crate) fn new(source: impl Read + 'static) -> Result<Self, String> {
        let decoder =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        let (mut head, mut rest) = (Vec::new(), decoder);
        rest.by_ref()
            .take(HEADER_BYTES)
            .read_to_end(&mut head)
            .map_err(|error| error.to_string())?;
        let has_header = |&delimiter: &u8| {
            builder(delimiter).from_reader(&head[..]).records().flatten().any(|it| is_header(&it))
        };
        let delimiter = DELIMITERS.into_iter().find(has_header).ok_or_else(|| {
            let header = COLUMN_NAMES[..REQUIRED_COLUMNS].join(",");
            format!(
                "this is not a log of `bakery compare --log`, as it has no header such as {header}"
            )
        })?;
        let whole: Box<dyn Read> = Box::new(Cursor::new(head).chain(rest));
        Ok(Self {
            reader: builder(delimiter).from_reader(whole),
            record: StringRecord::new(),
            places: Default::default(),
            width: 0,
        })
    }

    /// Moves to the next game, or returns `false` at the end. Logs may be pasted one below another,
    /// so a header can come anywhere.
    pub(crate) fn advance(&mut self) -> Result<bool, String> {
        loop {
            match self.reader.read_record(&mut self.record) {
                Ok(true) if is_header(&self.record) => self.read_header()?,
                Ok(true) if self.width == 0 || self.record.iter().all(is_blank) => {}
                Ok(has_row) => return Ok(has_row),
                Err(error) if matches!(error.kind(), ErrorKind::Utf8 { .. }) => {
                    return Err("this is not UTF-8: save the log as CSV in UTF-8".into());
                }
                Err(error) => return Err(error.to_string()),
            }
        }
    }

    /// The cell of the current row, or `None` if it is blank or the log has no such column.
    pub(super) fn get(&self, column: Column) -> Option<&str> {
        Some(self.record.get(self.places[column as usize]?)?.trim()).filter(|cell| !cell.is_empty())
    }

    /// The value of the cell, if there is one. It is an error if `parse` refuses the cell.
    pub(super) fn optional<T>(
        &self,
        column: Column,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let Some(cell) = self.get(column) else { return Ok(None) };
        parse(cell).map(Some).ok_or_else(|| {
            format!(
                "`{}` is {}, and should be {}",
                column.name(),
                Excerpt::of(cell),
                column.expected()
            )
        })
    }

    pub(super) fn required<T>(
        &self,
        column: Column,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T, String> {
        let value = self.optional(column, parse)?;
        value.ok_or_else(|| format!("the row is not a game, as it has no `{}`", column.name()))
    }

    pub(crate) fn line(&self) -> u64 {
        self.record.position().map_or(0, csv::Position::line)
    }

    /// Whether the current row lacks cells, and the log ends there.
    pub(crate) fn is_unfinished_last_row(&mut self) -> bool {
        self.record.len() < self.width && self.advance() == Ok(false)
    }

    fn read_header(&mut self) -> Result<(), String> {
        self.width = self.record.len();
        self.places = COLUMN_NAMES.map(|name| place_of(name, &self.record));
        match self.places[..REQUIRED_COLUMNS].iter().position(Option::is_none) {
            Some(missing) => Err(format!("the header has no column `{}`", COLUMN_NAMES[missing])),
            None => Ok(()),
        }
    }
}

fn builder(delimiter: u8) -> ReaderBuilder {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder
}

fn is_header(record: &StringRecord) -> bool {
    [Column::Seed, Column::Player].iter().all(|column| place_of(column.name(), record).is_some())
}

/// A byte order mark stays in the header of a log that was appended to another.
fn place_of(name: &str, header: &StringRecord) -> Option<usize> {
    header
        .iter()
        .position(|cell| cell.trim_start_matches('\u{feff}').trim().eq_ignore_ascii_case(name))
}

fn is_blank(cell: &str) -> bool {
    cell.trim().is_empty()
}
