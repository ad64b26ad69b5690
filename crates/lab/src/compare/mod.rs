//! `bakery compare`: every player on the same seeds.

mod breakdown;
mod options;
mod player;
mod runner;
mod series;
mod tally;

use std::{
    fs::{self, OpenOptions},
    io,
    path::Path,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub(crate) use self::{
    breakdown::Breakdown,
    options::Options,
    series::{Results, Series},
    tally::BlockedGame,
};
use crate::{
    bot,
    error::Error,
    report::{Chart, Report},
    signals, text,
};

pub(crate) fn run(options: &Options) -> Result<(), Error> {
    let series = options.series()?;
    let players = options.players()?;
    if let Some(path) = &options.chart {
        check_writable(path).map_err(|error| chart_error(path, &error))?;
    }
    signals::before_dying(bot::kill_all)?;

    let (mut finished, mut breakdowns) = (Vec::new(), Vec::new());
    for (name, player) in &players {
        let played = series.play(name, player, &progress_bar(name, series.games));
        match played {
            Ok(results) => finished.push(results),
            Err(breakdown) => {
                text::note(&breakdown);
                breakdowns.push(breakdown);
            }
        }
    }

    let report = Report::new(&series, finished, breakdowns);
    let printed = options.format.write(&report, io::stdout().lock());
    if let Some(path) = options.chart.as_ref().filter(|_| !report.players.is_empty()) {
        fs::write(path, Chart::new(&report).to_string())
            .map_err(|error| chart_error(path, &error))?;
    }
    match report.breakdowns.len() {
        0 => Ok(printed?),
        broken => Err(Error::Breakdown(format!("{} broke down", text::counted(broken, "bot")))),
    }
}

/// Drawn only on a terminal, and cleared when dropped.
fn progress_bar(name: &str, games: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {human_pos}/{human_len}, {eta} left")
            .expect("a valid template");
    let bar = ProgressBar::new(games as u64)
        .with_style(style)
        .with_message(text::shorten(name, 30))
        .with_finish(ProgressFinish::AndClear);
    // A slow player's first game would otherwise pass in silence.
    bar.tick();
    bar
}

/// Finds a bad path before the games rather than after them, and leaves no trace.
fn check_writable(path: &Path) -> io::Result<()> {
    match OpenOptions::new().write(true).create_new(true).open(path).map(drop) {
        Ok(()) => fs::remove_file(path),
        Err(_) if path.exists() => OpenOptions::new().append(true).open(path).map(drop),
        Err(error) => Err(error),
    }
}

fn chart_error(path: &Path, error: &io::Error) -> Error {
    let path = text::printable(&path.to_string_lossy());
    Error::BadInput(format!("cannot write the chart to {path}: {error}"))
}
