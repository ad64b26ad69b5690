//! `bakery compare`: every player on the same seeds.

mod chart_file;
mod options;

use std::io;

use self::chart_file::ChartFile;
pub(crate) use self::options::Options;
use crate::{
    bot,
    error::Error,
    progress,
    report::{Detail, Report},
    series::{Log, Player, Series, Stop},
    signals, text,
};

pub(crate) fn run(options: &Options) -> Result<(), Error> {
    let (all_series, players) = (options.series()?, options.players()?);
    let charts = options.chart.as_deref().map(|path| ChartFile::for_each_of(&all_series, path));
    let charts = charts.transpose()?.unwrap_or_default();
    if options.log.is_some() && options.log == options.chart {
        return Err(Error::BadInput("--log and --chart name the same file".into()));
    }
    let log = options.log.as_deref().map(|path| Log::create(path, !options.no_links));
    let mut log = log.transpose().map_err(|error| Error::BadInput(error.to_string()))?;
    signals::on_termination(bot::kill_all)?;

    let report = |series| compare(series, &players, log.as_mut(), options.detail());
    let reports = all_series.iter().map(report).collect::<io::Result<Vec<_>>>()?;
    let printed = options.format.write(&reports, io::stdout().lock());
    charts.iter().zip(&reports).try_for_each(|(chart, report)| chart.draw(report))?;
    let is_broken = |name| reports.iter().flat_map(|it| &it.breakdowns).any(|it| it.name == name);
    match players.iter().filter(|(name, _)| is_broken(name.as_str())).count() {
        0 => Ok(printed?),
        broken => Err(Error::Breakdown(format!("{} broke down", text::counted(broken, "bot")))),
    }
}

fn compare(
    series: &Series,
    players: &[(String, Player)],
    mut log: Option<&mut Log>,
    detail: Detail,
) -> io::Result<Report> {
    let (mut finished, mut breakdowns) = (Vec::new(), Vec::new());
    for (name, player) in players {
        let bar = progress::bar(name, series.games, "{human_pos}/{human_len}, {eta} left");
        let played = series.play(name, player, log.as_deref_mut(), &bar);
        // The bar must be cleared before a breakdown is printed.
        drop(bar);
        match played {
            Ok(results) => finished.push(results),
            Err(Stop::Breakdown(breakdown)) => {
                text::print_to_stderr(&breakdown);
                breakdowns.push(breakdown);
            }
            Err(Stop::Io(error)) => return Err(error),
        }
    }
    Report::new(series, finished, breakdowns, detail)
}
