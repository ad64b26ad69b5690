//! `bakery compare`: every player on the same seeds.

mod options;

use std::collections::BTreeSet;

pub(crate) use self::options::Options;
use crate::{
    bot,
    error::Error,
    log::Log,
    progress,
    report::{Comparison, Unfinished},
    results::Seeds,
    series::{Player, Series, Stop},
    signals, text,
};

pub(crate) fn run(options: &Options) -> Result<(), Error> {
    let (all_series, players) = (options.series()?, options.players()?);
    let sizes = Vec::from_iter(all_series.iter().map(|series| series.setup.size));
    let output = options.output.prepare(&sizes, options.log.as_slice())?;
    signals::postpone_termination(bot::kill_all)?;
    let log = options.log.as_deref().map(|path| Log::create(path, !options.no_links));
    let mut run = Run { players: &players, log: log.transpose()?, error: None };

    let comparisons = Vec::from_iter(all_series.into_iter().map(|series| run.compare(series)));
    let breakdowns = comparisons.iter().flat_map(|it| &it.breakdowns);
    let broken = BTreeSet::from_iter(breakdowns.map(|it| &it.name)).len();
    let is_cut_short = comparisons.iter().any(|it| it.is_cut_short);
    // The signal's thread may still be killing the bots, and Windows has no such thread.
    if signals::is_interrupted() {
        bot::kill_all();
    }
    let written = output.write(comparisons);
    if is_cut_short && written.is_ok() {
        text::print_to_stderr("The run was cut short, so the report has only its finished games.");
    }
    let breakdown = (broken > 0)
        .then(|| Error::Breakdown(format!("{} broke down", text::counted(broken, "bot"))));
    let mut errors = [run.error, written.err(), breakdown].into_iter().flatten();
    errors.find(|error| !error.is_closed_pipe()).map_or(Ok(()), Err)
}

struct Run<'a> {
    players: &'a [(String, Player)],
    log: Option<Log>,
    /// An error that has ended the games. Those that were finished are still reported.
    error: Option<Error>,
}

impl Run<'_> {
    fn compare(&mut self, series: Series) -> Comparison {
        let (mut players, mut breakdowns, mut unfinished) = (Vec::new(), Vec::new(), Vec::new());
        for (name, player) in self.players {
            let not_begun = || Unfinished::new(name, series.first_seed, series.last_seed());
            if self.error.is_some() || signals::is_interrupted() {
                unfinished.extend(not_begun());
                continue;
            }
            let bar = progress::bar(name, series.games, "{human_pos}/{human_len}, {eta} left");
            let (results, stop) = series.play(name, player, self.log.as_mut(), &bar);
            // The bar must be cleared before a breakdown is printed.
            bar.finish_and_clear();
            match stop {
                Some(Stop::Breakdown(breakdown)) => {
                    text::print_to_stderr(&breakdown);
                    breakdowns.push(breakdown);
                    continue;
                }
                Some(Stop::Error(error)) => self.error = Some(error),
                None => {}
            }
            if results.scores.is_empty() {
                unfinished.extend(not_begun());
            } else {
                unfinished.extend(Unfinished::after(&results, series.last_seed()));
                players.push(results);
            }
        }
        let finished = players.iter().filter(|player| player.scores.len() == series.games).count();
        let is_cut_short = finished + breakdowns.len() < self.players.len();
        let seeds = if is_cut_short {
            Seeds::union(players.iter().map(|player| &player.seeds))
        } else {
            series.seeds()
        };
        Comparison {
            setup: series.setup,
            seeds,
            players,
            breakdowns,
            is_cut_short,
            unfinished,
            unknown: Vec::new(),
        }
    }
}
