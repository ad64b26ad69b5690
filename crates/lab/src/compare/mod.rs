//! `bakery compare`: every player on the same seeds.

mod breakdown;
mod chart_file;
mod options;
mod player;
mod runner;
mod series;
mod tally;

use std::io;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use self::chart_file::ChartFile;
pub(crate) use self::{
    breakdown::Breakdown,
    options::Options,
    series::{Results, Series},
    tally::BlockedGame,
};
use crate::{bot, error::Error, report::Report, signals, text};

pub(crate) fn run(options: &Options) -> Result<(), Error> {
    let series = options.series()?;
    let players = options.players()?;
    let chart = options.chart.as_deref().map(ChartFile::check).transpose()?;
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
    if let Some(chart) = chart {
        chart.draw(&report)?;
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
