//! The report as CSV: a row for each player that finished.

use std::io;

use super::{Report, Standing};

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

pub(super) fn render(report: &Report) -> io::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let headers = HEADERS.map(String::from).into_iter();
    writer.write_record(headers.chain(report.tiles().map(|tile| format!("reached_{tile}"))))?;
    for player in &report.players {
        let shares = player.reached.values().map(f64::to_string);
        writer.write_record(cells(report, player).into_iter().chain(shares))?;
    }
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

fn cells(report: &Report, player: &Standing) -> [String; HEADERS.len()] {
    let gap = report.gap_below(player);
    let lead_interval = gap.and_then(|gap| gap.lead_interval);
    [
        as_text(&player.name),
        player.games.to_string(),
        player.mean.to_string(),
        or_blank(player.mean_interval.map(|[low, _]| low)),
        or_blank(player.mean_interval.map(|[_, high]| high)),
        player.median.to_string(),
        player.best.to_string(),
        player.mean_moves.to_string(),
        player.ms_per_move.to_string(),
        player.blocked.to_string(),
        or_blank(gap.map(|gap| as_text(&gap.behind))),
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

/// An apostrophe keeps a spreadsheet from running a name as a formula.
fn as_text(name: &str) -> String {
    if name.starts_with(['=', '+', '-', '@']) { format!("'{name}") } else { name.to_owned() }
}
