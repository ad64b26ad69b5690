//! A gap between two players, in words.

use super::{
    Report,
    gaps::{Gap, Lead, ShareGap},
    player_stats::PlayerStats,
    plus_or_minus,
};
use crate::text::{counted, grouped};

/// Describes the gap between two players in the figure that ranks them.
pub(super) fn between(report: &Report, one: &PlayerStats, other: &PlayerStats) -> String {
    let verdict = match report.until {
        Some(tile) => {
            report.share_gap(one, other).map(|gap| (of_shares(report, gap, tile), &gap.lead))
        }
        None => report.gap(one, other).map(|gap| (of_scores(report, gap), &gap.lead)),
    };
    match verdict {
        Some((words, lead)) if lead.games == one.games.max(other.games) => words,
        Some((words, lead)) => format!("On their {}, {words}", counted(lead.games, "shared seed")),
        None => {
            let (one, other) = (report.short_name(&one.name), report.short_name(&other.name));
            format!("{one} and {other} share no seed, so they are not compared")
        }
    }
}

fn of_scores(report: &Report, Gap { lead, lead_interval, .. }: &Gap) -> String {
    let (ahead, behind) = (report.short_name(&lead.ahead), report.short_name(&lead.behind));
    let words = format!("{ahead} leads {behind} by {}", grouped(lead.amount));
    if lead.estimate.nonzero == 0 {
        format!("{ahead} and {behind} scored the same on every seed")
    } else if lead.estimate.has_too_few_games() {
        format!("{words}: too few games to tell")
    } else {
        format!("{words} {}: {}", plus_or_minus(*lead_interval), judgement(lead))
    }
}

fn of_shares(report: &Report, gap: &ShareGap, tile: u32) -> String {
    let (ahead, behind) = (report.short_name(&gap.lead.ahead), report.short_name(&gap.lead.behind));
    if gap.only_ahead == gap.only_behind {
        return format!("{ahead} and {behind} made {tile} equally often");
    }
    format!(
        "{ahead} made {tile} on {} where {behind} did not, against {} the other way: {}",
        counted(gap.only_ahead, "seed"),
        grouped(gap.only_behind as f64),
        judgement(&gap.lead)
    )
}

fn judgement(lead: &Lead) -> String {
    match lead.games_to_settle {
        _ if lead.more_than_noise => "more than noise".into(),
        Some(games) => format!(
            "could be noise; about {} games would settle a gap this size",
            grouped(games as f64)
        ),
        None => "could be noise".into(),
    }
}
