//! What the releases stored opens whole.

use std::collections::{BTreeMap, BTreeSet};

use mulberry_app::{Intent, Setting};

use crate::browser::Browser;

const WEEK_SAVES: &str = include_str!("../../../../tests/fixtures/week-saves-1.json");
const WEEK_BACKUP: &str = include_str!("../../../../tests/fixtures/week-backup-1.json");

fn week_saves() -> BTreeMap<String, String> {
    serde_json::from_str(WEEK_SAVES).unwrap()
}

/// All that a player can see of their saves, a line for each thing.
fn meaning(browser: &Browser) -> BTreeSet<String> {
    browser.set_date("2026-12-28");
    let mut lines = Vec::new();
    for link in [
        "#size=3",
        "#size=4",
        "#size=5",
        "#daily",
        "#size=3&seed=42",
        "#board=128,128,0/0,0,0/0,0,2&seed=9",
    ] {
        let mut tab = browser.copy().open(link);
        let (screen, [undos, hints]) = (tab.screen(), tab.help());
        let count = |count, what| format!("{count} {what}{}", if count == 1 { "" } else { "s" });
        let help = [count(tab.moves() as u64, "move"), count(undos, "undo"), count(hints, "hint")]
            .join(" · ");
        lines.push(format!(
            "{link}: {}, {} points, {help}, redo {}, card {}, {}",
            screen.board,
            screen.score,
            screen.can_redo,
            screen.card.is_some(),
            screen.line.lines().last().unwrap()
        ));
    }
    let mut tab = browser.copy().open("#size=4");
    lines.push(format!("records: {:?}", tab.records()));
    let calendar = tab.calendar();
    lines.push(format!("streaks: {:?}", tab.streaks()));
    lines.extend(calendar.days.into_iter().filter(|day| day.biggest.is_some()).map(without_stars));
    let games = tab.games();
    let unfinished = games.unfinished.into_iter().map(|game| (game.title, game.detail));
    let listed = games.replays.into_iter().map(|game| (game.title, game.detail)).chain(unfinished);
    // That release listed no challenges.
    let counted = listed.filter(|(title, _)| !title.starts_with("Challenge"));
    lines.extend(counted.map(|(title, detail)| format!("{title}: {detail}")));
    let settings = Setting::ALL[..9].iter().map(|&setting| tab.app.settings().get(setting));
    lines.push(format!("{:?}", Vec::from_iter(settings)));
    lines.into_iter().collect()
}

fn without_stars(day: mulberry_app::view::CalendarDay) -> String {
    Vec::from_iter(day.label.split(", ").filter(|part| !part.contains(" star"))).join(", ")
}

/// What the release showed, but for one correction: a day that can be played on says so.
fn released_meaning() -> BTreeSet<String> {
    let correct = |line: &str| match line.split(':').next() {
        Some("25 Dec 2026" | "28 Dec 2026") => format!("{line}, still open"),
        _ => line.into(),
    };
    include_str!("../../../../tests/fixtures/week-meaning.txt").lines().map(correct).collect()
}

#[test]
fn the_released_saves_mean_what_they_did() {
    let browser = Browser::new();
    browser.0.borrow_mut().keys = week_saves();
    assert_eq!(meaning(&browser), released_meaning());
}

#[test]
fn the_released_backup_means_what_its_saves_did() {
    let browser = Browser::new();
    browser.set_date("2026-12-28");
    let mut tab = browser.open("");
    tab.send(Intent::ReadBackup(WEEK_BACKUP.into()));
    tab.send(Intent::Import);
    assert_eq!(meaning(&browser), released_meaning());
}

#[test]
fn a_season_of_format_1_means_what_it_did() {
    let browser = Browser::new();
    browser.0.borrow_mut().keys =
        serde_json::from_str(include_str!("../../../../tests/fixtures/season-saves-1.json"))
            .unwrap();
    let frozen = include_str!("../../../../tests/fixtures/season-meaning-1.txt");
    assert_eq!(crate::season::meaning(&browser), Vec::from_iter(frozen.lines()));
}
