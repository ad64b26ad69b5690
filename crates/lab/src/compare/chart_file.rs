//! The file that `--chart` names.

use std::{
    fs::{self, OpenOptions},
    io,
    path::Path,
};

use crate::{
    error::Error,
    report::{Chart, Report},
    text,
};

pub(super) struct ChartFile<'a>(&'a Path);

impl<'a> ChartFile<'a> {
    /// Checks that `path` can be written, so that a bad one fails before the games are played. The
    /// check leaves no file behind.
    pub(super) fn check(path: &'a Path) -> Result<Self, Error> {
        let file = Self(path);
        match OpenOptions::new().write(true).create_new(true).open(path).map(drop) {
            Ok(()) => fs::remove_file(path),
            Err(_) if path.exists() => OpenOptions::new().append(true).open(path).map(drop),
            Err(error) => Err(error),
        }
        .map_err(|error| file.write_error(&error))?;
        if path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("svg")) {
            text::note(format_args!("The chart is SVG, though its file is {}.", file.name()));
        }
        Ok(file)
    }

    pub(super) fn draw(&self, report: &Report) -> Result<(), Error> {
        if !report.has_players() {
            text::note(format_args!("No player finished, so {} is not written.", self.name()));
            return Ok(());
        }
        fs::write(self.0, Chart::new(report).to_string()).map_err(|error| self.write_error(&error))
    }

    fn name(&self) -> String {
        text::printable(&self.0.to_string_lossy())
    }

    fn write_error(&self, error: &io::Error) -> Error {
        Error::BadInput(format!("cannot write the chart to {}: {error}", self.name()))
    }
}
