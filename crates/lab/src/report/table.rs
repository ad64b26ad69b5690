//! What the report says to a person: the tables first, then the verdicts, then games to look at.

use super::{
    Report,
    document::{Block, Item},
    examples::Example,
    notes,
    player_stats::PlayerStats,
    plus_or_minus,
    review_summary::Count,
    verdicts,
};
use crate::{
    results::BlockedGame,
    text::{counted, grouped, percent},
};

/// A longer link would push the tables off the screen, so it shows only under `--examples`.
const MAX_UNASKED_LINK_BYTES: usize = 120;
const NO_FIGURE: &str = "-";

pub(super) fn blocks(report: &Report) -> Vec<Block> {
    let ranking = report.ranking();
    let verdicts = ranking.windows(2).map(|pair| verdicts::between(report, pair[0], pair[1]));
    let mut blocks = vec![
        Block::Lines(vec![report.conditions()]),
        scores(report, &ranking),
        shares(report, &ranking),
        Block::Lines(verdicts.collect()),
        Block::Lines(notes::of(report)),
    ];
    blocks.extend(ranking.iter().filter_map(|player| blocked_games(report, player)));
    blocks.extend(ranking.iter().filter_map(|player| review(report, player)));
    blocks.extend(match report.detail.examples {
        Some(_) => all_examples(report, &ranking),
        None => brief_examples(report, &ranking),
    });
    blocks.retain(|block| !block.is_empty());
    blocks
}

fn scores(report: &Report, ranking: &[&PlayerStats]) -> Block {
    let headers = ["Games", "Mean", "95%", "SD", "Median", "Best", "Moves", "Time/move"];
    let figures = |player: &PlayerStats| {
        [
            Some(grouped(player.games as f64)),
            Some(grouped(player.mean)),
            player.mean_interval.map(|_| plus_or_minus(player.mean_interval)),
            player.stdev.map(grouped),
            Some(grouped(player.median)),
            Some(grouped(player.best as f64)),
            Some(grouped(player.mean_moves)),
            player.ms_per_move.map(duration),
        ]
        .map(|figure| figure.unwrap_or_else(|| NO_FIGURE.into()))
    };
    // The first line has the number of games if it is the same for all.
    let skipped = usize::from(!report.shows_game_counts());
    let headers = row("Player", headers.map(String::from).into_iter().skip(skipped));
    let rows = ranking
        .iter()
        .map(|it| row(&report.short_name(&it.name), figures(it).into_iter().skip(skipped)));
    Block::Table([headers].into_iter().chain(rows).collect())
}

fn shares(report: &Report, ranking: &[&PlayerStats]) -> Block {
    let tiles = report.distinguishing_tiles();
    let headers = row("Made", tiles.iter().map(u32::to_string));
    let rows = ranking.iter().map(|it| {
        row(&report.short_name(&it.name), tiles.iter().map(|tile| percent(it.reached[tile])))
    });
    Block::Table([headers].into_iter().chain(rows).collect())
}

fn row(first: &str, figures: impl Iterator<Item = String>) -> Vec<String> {
    [first.to_owned()].into_iter().chain(figures).collect()
}

fn duration(ms: f64) -> String {
    match ms {
        ..0.001 => format!("{:.0} ns", ms * 1e6),
        ..1.0 => format!("{:.0} µs", ms * 1e3),
        _ => format!("{ms:.1} ms"),
    }
}

fn blocked_games(report: &Report, player: &PlayerStats) -> Option<Block> {
    let BlockedGame { seed, move_number, direction, board } = player.first_blocked?;
    let slide =
        direction.map_or_else(String::new, |direction| format!(" nothing slides {direction}"));
    Some(Block::List {
        heading: notes::of_blocked_games(report, player)?,
        items: vec![format!("First on seed {seed}, move {move_number}:{slide} on {board}").into()],
    })
}

fn review(report: &Report, player: &PlayerStats) -> Option<Block> {
    let (summary, name) = (player.review.as_ref()?, report.short_name(&player.name));
    if summary.games == 0 {
        let lack = if summary.has_losses {
            "has no loss that could be reviewed"
        } else {
            "has no loss to review"
        };
        return Some(Block::Lines(vec![format!("{name} {lack}")]));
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
    Some(Block::List {
        heading: format!("{name}, in {} reviewed", counted(summary.games, "lost game")),
        items: lines.map(|(label, text)| format!("{label}: {text}").into()).collect(),
    })
}

/// Each player's worst game, with its link if that is short.
fn brief_examples(report: &Report, ranking: &[&PlayerStats]) -> [Block; 2] {
    let worst =
        ranking.iter().filter_map(|it| Some(example(report, &it.name, it.worst_games.first()?)));
    let mut items = Vec::from_iter(worst);
    let long_links = items
        .iter_mut()
        .filter_map(|item| item.link.take_if(|link| link.len() > MAX_UNASKED_LINK_BYTES));
    let note = (long_links.count() > 0)
        .then(|| "Long links are left out; --examples 1 shows them.".into());
    [Block::List { heading: "Worst games".into(), items }, Block::Lines(Vec::from_iter(note))]
}

fn all_examples(report: &Report, ranking: &[&PlayerStats]) -> [Block; 2] {
    let worst = ranking
        .iter()
        .flat_map(|it| it.worst_games.iter().map(|game| example(report, &it.name, game)));
    let gaps = ranking.windows(2).filter_map(|pair| report.gap(pair[0], pair[1]));
    let differences = gaps.flat_map(|gap| {
        gap.differences.iter().flat_map(|it| {
            [
                example(report, &gap.lead.ahead, &it.ahead),
                example(report, &gap.lead.behind, &it.behind),
            ]
        })
    });
    [
        Block::List { heading: "Worst games".into(), items: worst.collect() },
        Block::List { heading: "Widest differences".into(), items: differences.collect() },
    ]
}

fn example(report: &Report, name: &str, Example { seed, score, link }: &Example) -> Item {
    let words =
        format!("seed {seed}, {} scored {}", report.short_name(name), grouped(*score as f64));
    Item { words, link: link.clone() }
}
