//! The report as aligned text.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::{
    PlayerStats, Report, examples::Example, plus_or_minus, review_summary::Count, short_name,
    verdicts,
};
use crate::{
    series::BlockedGame,
    text::{counted, grouped, percent},
};

/// A longer link would push the figures off the screen.
const MAX_LINK_BYTES: usize = 2_000;

pub(super) struct Table<'a>(pub(super) &'a Report);

impl fmt::Display for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let report = self.0;
        let ranking = report.ranking();
        writeln!(f, "{}", report.conditions())?;
        if report.size.is_big() && report.until == Some(report.size.goal().value()) {
            writeln!(
                f,
                "Games stop at the goal, since they may never end on this board. --until sets another tile."
            )?;
        }
        if !ranking.is_empty() {
            let headers = ["Player", "Mean", "95%", "Median", "Best", "Moves", "Time/move"];
            write_columns(f, headers.map(String::from).into(), ranking.iter().map(|p| scores(p)))?;

            let tiles = report.distinguishing_tiles();
            let headers = row("Made", tiles.iter().map(u32::to_string));
            let shares = |player: &&PlayerStats| {
                row(&player.name, tiles.iter().map(|tile| percent(player.reached[tile])))
            };
            write_columns(f, headers, ranking.iter().map(shares))?;
        }

        write_paragraph(f, ranking.iter().filter_map(|player| verdicts::below(report, player)))?;
        let blocked = ranking.iter().filter_map(|player| blocked_games(player));
        let broken = report.breakdowns.iter().map(|breakdown| {
            format!("{} broke down on seed {}", short_name(&breakdown.name), breakdown.seed)
        });
        write_paragraph(f, blocked.chain(broken))?;
        ranking
            .iter()
            .try_for_each(|player| write_paragraph(f, review_lines(player).into_iter()))?;
        write_paragraph(f, headed("Worst games", ranking.iter().flat_map(|it| worst_games(it))))?;
        let differences = ranking.windows(2).flat_map(|pair| differences(report, pair[0], pair[1]));
        write_paragraph(f, headed("Widest differences", differences))
    }
}

fn row(name: &str, figures: impl IntoIterator<Item = String>) -> Vec<String> {
    [short_name(name)].into_iter().chain(figures).collect()
}

fn scores(player: &PlayerStats) -> Vec<String> {
    let figures = [
        grouped(player.mean),
        plus_or_minus(player.mean_interval),
        grouped(player.median),
        grouped(player.best as f64),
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

fn review_lines(player: &PlayerStats) -> Vec<String> {
    let Some(summary) = &player.review else { return Vec::new() };
    let name = short_name(&player.name);
    if summary.games == 0 {
        return vec![format!("{name} has no loss to review")];
    }
    let list = |counts: &[Count]| {
        Vec::from_iter(counts.iter().map(|it| format!("{} ({})", it.name, it.games))).join(", ")
    };
    let lines = [
        ("Good moves", summary.good_moves.map_or_else(String::new, |share| format!("{share:.0}%"))),
        ("Lost by", list(&summary.causes)),
        ("Work on", list(&summary.to_work_on)),
        ("Does well at", list(&summary.done_well)),
    ];
    let lines = lines.into_iter().filter(|(_, text)| !text.is_empty());
    let heading = format!("{name}, in {} reviewed", counted(summary.games, "lost game"));
    headed(&heading, lines.map(|(label, text)| format!("{label:<14}{text}"))).collect()
}

fn worst_games(player: &PlayerStats) -> impl Iterator<Item = String> {
    player.worst_games.iter().map(|game| example(&player.name, game))
}

fn differences(report: &Report, first: &PlayerStats, second: &PlayerStats) -> Vec<String> {
    let is_either = |name: &String| *name == first.name || *name == second.name;
    let gaps = report.gaps.iter().filter(|gap| is_either(&gap.ahead) && is_either(&gap.behind));
    gaps.flat_map(|gap| {
        gap.differences
            .iter()
            .flat_map(|it| [example(&gap.ahead, &it.ahead), example(&gap.behind, &it.behind)])
    })
    .collect()
}

fn example(name: &str, Example { seed, score, link }: &Example) -> String {
    let link = if link.len() > MAX_LINK_BYTES { "its long link is in the JSON" } else { link };
    format!("seed {seed}, {} scored {}: {link}", short_name(name), grouped(*score as f64))
}

/// `lines` indented under `heading`, or nothing if there are none.
fn headed(heading: &str, lines: impl Iterator<Item = String>) -> impl Iterator<Item = String> {
    let mut lines = lines.map(|line| format!("  {line}")).peekable();
    lines.peek().map(|_| heading.to_owned()).into_iter().chain(lines)
}

fn blocked_games(player: &PlayerStats) -> Option<String> {
    let BlockedGame { seed, move_number, direction, board } = player.first_blocked?;
    let (name, games) = (short_name(&player.name), counted(player.blocked, "game"));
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
