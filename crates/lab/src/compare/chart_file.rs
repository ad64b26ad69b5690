//! The file that `--chart` names.

use std::{
    fs::{self, OpenOptions},
    io,
    path::{Path, PathBuf},
};

use crate::{
    error::Error,
    report::{Chart, Report},
    series::Series,
    text,
};

pub(super) struct ChartFile(PathBuf);

impl ChartFile {
    /// With several series, each file has its size in its name, as in `chart-3x3.svg`.
    pub(super) fn for_each_of(all: &[Series], path: &Path) -> Result<Vec<Self>, Error> {
        let of_size = |series: &Series| {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{}.svg", series.size));
            Self::check(&path.with_file_name(name))
        };
        if all.len() == 1 {
            Ok(vec![Self::check(path)?])
        } else {
            all.iter().map(of_size).collect()
        }
    }

    /// Checks that `path` can be written, so that a bad one fails before the games are played. The
    /// check leaves no file behind.
    fn check(path: &Path) -> Result<Self, Error> {
        let file = Self(path.to_owned());
        match OpenOptions::new().write(true).create_new(true).open(path).map(drop) {
            Ok(()) => fs::remove_file(path),
            Err(_) if path.exists() => OpenOptions::new().append(true).open(path).map(drop),
            Err(error) => Err(error),
        }
        .map_err(|error| file.write_error(&error))?;
        if path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("svg")) {
            text::print_to_stderr(format_args!(
                "The chart is SVG, though its file is {}.",
                file.name()
            ));
        }
        Ok(file)
    }

    pub(super) fn draw(&self, report: &Report) -> Result<(), Error> {
        if !report.has_players() {
            text::print_to_stderr(format_args!(
                "No player finished, so {} is not written.",
                self.name()
            ));
            return Ok(());
        }
        fs::write(&self.0, Chart::new(report).to_string()).map_err(|error| self.write_error(&error))
    }

    fn name(&self) -> String {
        text::printable(&self.0.to_string_lossy())
    }

    fn write_error(&self, error: &io::Error) -> Error {
        Error::BadInput(format!("cannot write the chart to {}: {error}", self.name()))
    }
}
