//! What a reader must know beside the figures. The table and the chart both say it.

use super::{Report, Unfinished, player_stats::PlayerStats};
use crate::text::counted;

pub(super) fn of(report: &Report) -> Vec<String> {
    let ranking = report.until.filter(|_| report.players.len() > 1);
    let ranking = ranking.map(|tile| format!("Players are ranked by how often they made {tile}."));
    let stops_at_goal = report.size.is_big() && report.until == Some(report.size.goal().value());
    let goal = (stops_at_goal && report.has_players()).then(|| {
        "Games stop at the goal, since they may never end on this board. --until sets another tile."
            .into()
    });
    let broken = report.breakdowns.iter().map(|breakdown| {
        format!("{} broke down on seed {}", report.short_name(&breakdown.name), breakdown.seed)
    });
    let unfinished = report.unfinished.iter().map(|Unfinished { name, next_seed, last_seed }| {
        format!(
            "{} did not finish its run; the rest is --seed {next_seed} --games {}",
            report.short_name(name),
            last_seed - next_seed + 1
        )
    });
    ranking.into_iter().chain(goal).chain(broken).chain(unfinished).collect()
}

pub(super) fn of_blocked_games(report: &Report, player: &PlayerStats) -> Option<String> {
    let (name, games) = (report.short_name(&player.name), counted(player.blocked, "game"));
    (player.blocked > 0).then(|| format!("{name} ended {games} with a blocked move"))
}
