//! The file that `--chart` names.

use std::{
    fs::{self, File, OpenOptions},
    path::{self, Path, PathBuf},
};

use mulberry_engine::Size;

use crate::{
    error::Error,
    log::Sheet,
    report::{Chart, Report},
    text,
};

const ACTION: &str = "write the chart to";

pub(super) struct ChartFile(PathBuf);

impl ChartFile {
    /// With several reports, each file has its size in its name, as in `chart-3x3.svg`. A second
    /// report on that size goes to `chart-3x3-2.svg`.
    pub(super) fn for_each_of(
        sizes: &[Size],
        path: &Path,
        logs: &[PathBuf],
    ) -> Result<Vec<Self>, Error> {
        let path_of = |(index, size): (usize, &Size)| {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(match sizes[..=index].iter().filter(|&other| other == size).count() {
                1 => format!("-{size}.svg"),
                number => format!("-{size}-{number}.svg"),
            });
            if sizes.len() == 1 { path.to_owned() } else { path.with_file_name(name) }
        };
        sizes.iter().enumerate().map(path_of).map(|path| Self::check(path, logs)).collect()
    }

    /// Checks that `path` can be written, so that a bad one fails before the games are played. The
    /// check leaves no file behind.
    fn check(path: PathBuf, logs: &[PathBuf]) -> Result<Self, Error> {
        let (name, resolved) = (text::of_path(&path), resolve(&path));
        if logs.iter().any(|log| resolve(log) == resolved) {
            return Err(Error::BadInput(format!("the log and --chart name the same file, {name}")));
        }
        if path.is_file() && File::open(&path).is_ok_and(|file| Sheet::new(file).is_ok()) {
            return Err(Error::BadInput(format!(
                "--chart would replace the log {name}; name a FILE.svg"
            )));
        }
        match OpenOptions::new().write(true).create_new(true).open(&path).map(drop) {
            Ok(()) => fs::remove_file(&path),
            Err(_) if path.exists() => OpenOptions::new().append(true).open(&path).map(drop),
            Err(error) => Err(error),
        }
        .map_err(Error::of_file(ACTION, &path))?;
        if path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("svg")) {
            text::print_to_stderr(format_args!("The chart is SVG, though its file is {name}."));
        }
        Ok(Self(path))
    }

    pub(super) fn draw(&self, report: &Report) -> Result<(), Error> {
        if !report.has_players() {
            let name = text::of_path(&self.0);
            text::print_to_stderr(format_args!("No player finished, so {name} is not written."));
            return Ok(());
        }
        fs::write(&self.0, Chart::new(report).to_string()).map_err(Error::of_file(ACTION, &self.0))
    }
}

/// One spelling for a file, which may not exist yet.
fn resolve(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| path::absolute(path)).unwrap_or_else(|_| path.to_owned())
}
