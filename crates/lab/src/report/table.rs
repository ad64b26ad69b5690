//! The report as aligned text.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::{Gap, Report, Standing, plus_or_minus};
use crate::{
    series::BlockedGame,
    text::{self, counted, grouped, percent},
};

const NAME_COLUMNS: usize = 40;

pub(super) struct Table<'a>(pub(super) &'a Report);

impl fmt::Display for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let report = self.0;
        let ranking = report.ranking();
        writeln!(f, "{}", report.conditions())?;
        if !ranking.is_empty() {
            let headers = ["Player", "Mean", "95%", "Median", "Best", "Moves", "Time/move"];
            write_columns(f, headers.map(String::from).into(), ranking.iter().map(|p| scores(p)))?;

            let tiles = report.distinguishing_tiles();
            let headers = row("Made", tiles.iter().map(u32::to_string));
            let shares = |player: &&Standing| {
                row(&player.name, tiles.iter().map(|tile| percent(player.reached[tile])))
            };
            write_columns(f, headers, ranking.iter().map(shares))?;
        }

        let gaps = ranking.iter().filter_map(|player| report.gap_below(player));
        let caveat = report.until.filter(|_| !report.gaps.is_empty()).map(|tile| {
            format!("Games stop at {tile}, so the share that made it says more than the score.")
        });
        write_paragraph(f, gaps.map(verdict).chain(caveat))?;
        let blocked = ranking.iter().filter_map(|player| blocked_games(player));
        let broken = report.breakdowns.iter().map(|breakdown| {
            format!("{} broke down on seed {}", short(&breakdown.name), breakdown.seed)
        });
        write_paragraph(f, blocked.chain(broken))
    }
}

fn short(name: &str) -> String {
    text::shorten(name, NAME_COLUMNS)
}

fn row(name: &str, figures: impl IntoIterator<Item = String>) -> Vec<String> {
    [short(name)].into_iter().chain(figures).collect()
}

fn scores(player: &Standing) -> Vec<String> {
    let figures = [
        grouped(player.mean),
        plus_or_minus(player.mean_interval),
        grouped(player.median),
        grouped(player.best.into()),
        grouped(player.mean_moves),
        duration(player.ms_per_move),
    ];
    row(&player.name, figures)
}

fn duration(ms: f64) -> String {
    match ms {
        ..0.001 => format!("{:.0} ns", ms * 1e6),
        ..1.0 => format!("{:.0} µs", ms * 1e3),
        _ => format!("{ms:.1} ms"),
    }
}

fn verdict(gap: &Gap) -> String {
    let (ahead, behind) = (short(&gap.ahead), short(&gap.behind));
    let lead = format!("{ahead} leads {behind} by {}", grouped(gap.lead));
    let margin = plus_or_minus(gap.lead_interval);
    match gap.lead_interval {
        None => format!("{lead}: one game cannot tell skill from luck"),
        Some([0.0, 0.0]) => format!("{ahead} and {behind} scored the same on every seed"),
        Some(_) if gap.more_than_noise => format!("{lead} {margin}: more than noise"),
        Some(_) => format!("{lead} {margin}: could be noise"),
    }
}

fn blocked_games(player: &Standing) -> Option<String> {
    let BlockedGame { seed, move_number, direction, board } = player.first_blocked?;
    let (name, games) = (short(&player.name), counted(player.blocked, "game"));
    Some(format!(
        "{name} ended {games} with a blocked move\n  \
         First on seed {seed}, move {move_number}: nothing slides {direction} on {board}"
    ))
}

/// Writes a blank line and then a table, with names aligned left and figures aligned right.
fn write_columns(
    f: &mut fmt::Formatter<'_>,
    headers: Vec<String>,
    body: impl Iterator<Item = Vec<String>>,
) -> fmt::Result {
    let rows: Vec<_> = [headers].into_iter().chain(body).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let aligned = |(column, cell): (usize, &String)| {
        let padding = " ".repeat(width(column) - cell.width());
        if column == 0 { format!("{cell}{padding}") } else { format!("  {padding}{cell}") }
    };
    write_paragraph(f, rows.iter().map(|row| row.iter().enumerate().map(aligned).collect()))
}

fn write_paragraph(f: &mut fmt::Formatter<'_>, lines: impl Iterator<Item = String>) -> fmt::Result {
    for (index, line) in lines.enumerate() {
        writeln!(f, "{}{line}", if index == 0 { "\n" } else { "" })?;
    }
    Ok(())
}
