//! The report as CSV: a row for each player that finished.

use std::{collections::BTreeSet, io};

use super::{Report, gaps::Lead, player_stats::PlayerStats};
use crate::spreadsheet::{self, escape};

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
    let has_boards = has_sizes && reports.iter().any(|it| it.board.is_some());
    let mut headers = Vec::from(HEADERS.map(String::from));
    headers.extend(tiles.iter().map(|tile| format!("reached_{tile}")));
    headers.push("stdev".into());
    headers.extend(SHARE_HEADERS.map(String::from).into_iter().filter(|_| has_shares));
    headers.extend(has_sizes.then(|| "size".into()));
    headers.extend(has_until.then(|| "until".into()));
    headers.extend(has_boards.then(|| "board".into()));

    let players = reports.iter().flat_map(|report| &report.players);
    let mut writer = spreadsheet::writer_for(players.map(|player| player.name.as_str()));
    writer.write_record(headers)?;
    for report in reports {
        for player in &report.players {
            let mut row = Vec::from(cells(report, player));
            row.extend(
                tiles.iter().map(|tile| player.reached.get(tile).unwrap_or(&0.0).to_string()),
            );
            row.push(or_blank(player.stdev));
            row.extend(share_cells(report, player).into_iter().filter(|_| has_shares));
            row.extend(has_sizes.then(|| report.size.side().to_string()));
            row.extend(has_until.then(|| or_blank(report.until)));
            row.extend(has_boards.then(|| or_blank(report.board.as_ref())));
            writer.write_record(row)?;
        }
    }
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

fn share_cells(report: &Report, player: &PlayerStats) -> [String; SHARE_HEADERS.len()] {
    let next = next_after(player, report.ranking());
    lead_cells(player, next.and_then(|next| report.share_gap(player, next)).map(|gap| &gap.lead))
}

fn cells(report: &Report, player: &PlayerStats) -> [String; HEADERS.len()] {
    let next = next_after(player, report.ranked_by(|it| it.mean));
    let gap = next.and_then(|next| report.gap(player, next));
    let [ahead_of, lead, more_than_noise] = lead_cells(player, gap.map(|gap| &gap.lead));
    let lead_interval = gap.and_then(|gap| {
        let [low, high] = gap.lead_interval?;
        Some(if gap.lead.ahead == player.name { [low, high] } else { [-high, -low] })
    });
    [
        escape(&player.name),
        player.games.to_string(),
        player.mean.to_string(),
        or_blank(player.mean_interval.map(|[low, _]| low)),
        or_blank(player.mean_interval.map(|[_, high]| high)),
        player.median.to_string(),
        player.best.to_string(),
        player.mean_moves.to_string(),
        or_blank(player.ms_per_move),
        player.blocked.to_string(),
        ahead_of,
        lead,
        or_blank(lead_interval.map(|[low, _]| low)),
        or_blank(lead_interval.map(|[_, high]| high)),
        more_than_noise,
        or_blank(player.best_game.as_ref()),
    ]
}

/// The other player, the lead over it, and whether that is more than noise. The lead is negative if
/// `player` ranks higher only thanks to seeds that the other did not play.
fn lead_cells(player: &PlayerStats, lead: Option<&Lead>) -> [String; 3] {
    let Some(lead) = lead else { return Default::default() };
    let (other, amount) = if lead.ahead == player.name {
        (&lead.behind, lead.amount)
    } else {
        (&lead.ahead, 0.0 - lead.amount)
    };
    [escape(other), amount.to_string(), lead.more_than_noise.to_string()]
}

fn next_after<'a>(player: &PlayerStats, ranking: Vec<&'a PlayerStats>) -> Option<&'a PlayerStats> {
    ranking.into_iter().skip_while(|other| other.name != player.name).nth(1)
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map_or_else(String::new, |value| value.to_string())
}
