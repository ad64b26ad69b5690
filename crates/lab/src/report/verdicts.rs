//! A gap between two players, in words.

use super::{
    PlayerStats, Report,
    gaps::{Gap, ShareGap},
    plus_or_minus, short_name,
};
use crate::text::{counted, grouped};

/// Describes the gap between `player` and the next player in the ranking.
pub(super) fn below(report: &Report, player: &PlayerStats) -> Option<String> {
    match report.until {
        Some(tile) => report.share_gap_below(player).map(|gap| of_shares(gap, tile)),
        None => report.gap_below(player).map(of_scores),
    }
}

fn of_scores(gap: &Gap) -> String {
    let (ahead, behind) = (short_name(&gap.ahead), short_name(&gap.behind));
    let lead = format!("{ahead} leads {behind} by {}", grouped(gap.lead));
    match gap.lead_interval {
        None => format!("{lead}: one game cannot tell skill from luck"),
        Some([0.0, 0.0]) => format!("{ahead} and {behind} scored the same on every seed"),
        interval => {
            format!(
                "{lead} {}: {}",
                plus_or_minus(interval),
                judgement(gap.more_than_noise, gap.games_to_settle)
            )
        }
    }
}

fn of_shares(gap: &ShareGap, tile: u32) -> String {
    let (ahead, behind) = (short_name(&gap.ahead), short_name(&gap.behind));
    if gap.only_ahead == gap.only_behind {
        return format!("{ahead} and {behind} made {tile} equally often");
    }
    format!(
        "{ahead} leads {behind} to {tile}, on {} against {} where only one made it: {}",
        counted(gap.only_ahead, "seed"),
        grouped(gap.only_behind as f64),
        judgement(gap.more_than_noise, gap.games_to_settle)
    )
}

fn judgement(is_more_than_noise: bool, games_to_settle: Option<u64>) -> String {
    match games_to_settle {
        _ if is_more_than_noise => "more than noise".into(),
        Some(games) => format!(
            "could be noise; about {} games would settle a gap this size",
            grouped(games as f64)
        ),
        None => "could be noise".into(),
    }
}
