//! The report as CSV: a row for each player that finished.

use std::{collections::BTreeSet, io};

use super::{PlayerStats, Report};
use crate::text::escape_formula;

const HEADERS: [&str; 16] = [
    "name",
    "games",
    "mean",
    "mean_low",
    "mean_high",
    "median",
    "best",
    "mean_moves",
    "ms_per_move",
    "blocked",
    "ahead_of",
    "lead",
    "lead_low",
    "lead_high",
    "more_than_noise",
    "best_game",
];

const SHARE_HEADERS: [&str; 3] = ["share_ahead_of", "share_lead", "share_more_than_noise"];

/// Optional columns come last, so that the other columns have the same positions in every run.
pub(super) fn render(reports: &[Report]) -> io::Result<Vec<u8>> {
    let tiles = BTreeSet::from_iter(reports.iter().flat_map(Report::tiles));
    let (has_shares, has_sizes) = (reports.iter().any(|it| it.until.is_some()), reports.len() > 1);
    let has_until = reports.iter().any(|it| it.size.is_big());
    let mut headers = Vec::from(HEADERS.map(String::from));
    headers.extend(tiles.iter().map(|tile| format!("reached_{tile}")));
    headers.extend(SHARE_HEADERS.map(String::from).into_iter().filter(|_| has_shares));
    headers.extend(has_sizes.then(|| "size".into()));
    headers.extend(has_until.then(|| "until".into()));

    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(headers)?;
    for report in reports {
        for player in &report.players {
            let mut row = Vec::from(cells(report, player));
            row.extend(
                tiles.iter().map(|tile| player.reached.get(tile).unwrap_or(&0.0).to_string()),
            );
            row.extend(share_cells(report, player).into_iter().filter(|_| has_shares));
            row.extend(has_sizes.then(|| report.size.side().to_string()));
            row.extend(has_until.then(|| or_blank(report.until)));
            writer.write_record(row)?;
        }
    }
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

fn share_cells(report: &Report, player: &PlayerStats) -> [String; SHARE_HEADERS.len()] {
    let gap = report.share_gap_below(player);
    [
        or_blank(gap.map(|gap| escape_formula(&gap.behind))),
        or_blank(gap.map(|gap| gap.lead)),
        or_blank(gap.map(|gap| gap.more_than_noise)),
    ]
}

fn cells(report: &Report, player: &PlayerStats) -> [String; HEADERS.len()] {
    let gap = report.gap_below(player);
    let lead_interval = gap.and_then(|gap| gap.lead_interval);
    [
        escape_formula(&player.name),
        player.games.to_string(),
        player.mean.to_string(),
        or_blank(player.mean_interval.map(|[low, _]| low)),
        or_blank(player.mean_interval.map(|[_, high]| high)),
        player.median.to_string(),
        player.best.to_string(),
        player.mean_moves.to_string(),
        player.ms_per_move.to_string(),
        player.blocked.to_string(),
        or_blank(gap.map(|gap| escape_formula(&gap.behind))),
        or_blank(gap.map(|gap| gap.lead)),
        or_blank(lead_interval.map(|[low, _]| low)),
        or_blank(lead_interval.map(|[_, high]| high)),
        or_blank(gap.map(|gap| gap.more_than_noise)),
        player.best_game.clone(),
    ]
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map_or_else(String::new, |value| value.to_string())
}
