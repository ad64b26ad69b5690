//! `bakery compare`: every player on the same seeds.

mod chart_file;
mod options;

use std::io;

use self::chart_file::ChartFile;
pub(crate) use self::options::Options;
use crate::{bot, error::Error, progress, report::Report, signals, text};

pub(crate) fn run(options: &Options) -> Result<(), Error> {
    let series = options.series()?;
    let players = options.players()?;
    let chart = options.chart.as_deref().map(ChartFile::check).transpose()?;
    signals::on_termination(bot::kill_all)?;

    let (mut finished, mut breakdowns) = (Vec::new(), Vec::new());
    for (name, player) in &players {
        let bar = progress::bar(name, series.games, "{human_pos}/{human_len}, {eta} left");
        let played = series.play(name, player, &bar);
        // The bar must be cleared before a breakdown is printed.
        drop(bar);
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
