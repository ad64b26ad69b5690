//! The saves and backups of earlier releases open with nothing lost.

use std::collections::{BTreeMap, BTreeSet};

use mulberry_app::{
    Setting,
    intent::{BackupIntent, ShareForm},
};

use crate::{browser::Browser, season};

pub(crate) const SEASON_SAVES_1: &str =
    include_str!("../../../../tests/fixtures/season-saves-1.json");
pub(crate) const SEASON_BACKUP_1: &str =
    include_str!("../../../../tests/fixtures/season-backup-1.json");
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
            aim(&screen.line)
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

/// The score to beat, or else the goal, which is all that the line of that release had.
fn aim(line: &str) -> &str {
    line.lines().find(|it| it.starts_with("Score to beat")).or(line.lines().last()).unwrap()
}

fn without_stars(day: mulberry_app::view::CalendarDay) -> String {
    Vec::from_iter(day.label.split(", ").filter(|part| !part.contains(" star"))).join(", ")
}

/// What the release showed, with two corrections: a day that can be played on says so, and one
/// missed day no longer ends the streak.
fn released_meaning() -> BTreeSet<String> {
    let correct = |line: &str| match line.split(':').next() {
        Some("25 Dec 2026") => format!("{line}, still open, day off"),
        Some("28 Dec 2026") => format!("{line}, still open"),
        Some("streaks") => "streaks: [7, 7]".into(),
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
    tab.send(BackupIntent::Read(WEEK_BACKUP.into()));
    tab.send(BackupIntent::Import);
    assert_eq!(meaning(&browser), released_meaning());
}

const SEASON_MEANING_1: &str = include_str!("../../../../tests/fixtures/season-meaning-1.txt");
const SEASON_SAVES_2: &str = include_str!("../../../../tests/fixtures/season-saves-2.json");
const SEASON_BACKUP_2: &str = include_str!("../../../../tests/fixtures/season-backup-2.json");
const SEASON_MEANING_2: &str = include_str!("../../../../tests/fixtures/season-meaning-2.txt");

/// The retry of the season, which format 1 stored but did not list or export.
const RETRY: &str = "unfinished: Practice · Classic 4×4 · 28 Dec 2026, \
    #size=4&seed=3009199690702057365&moves=1.34.0IEBENA8_77CZ, 260 points, undos 0, hints 0, \
    redo false, Goal: Wedding cake (2048)";

/// The line now names the board's goal where it named the next new bake.
fn with_goal(line: &str) -> String {
    let goal =
        if line.contains("size=5") { "Gingerbread house (4096)" } else { "Wedding cake (2048)" };
    line.replace("Next: Layer cake (1024)", &format!("Goal: {goal}"))
}

/// What version 1 showed, with these corrections: its unfinished win is a result, its three
/// missed days are days off, and friends' scores are standings that every try at a date shows.
fn season_meaning_1() -> BTreeSet<String> {
    let with_win = r#"Tight: [(256, 1), (128, 0), (64, 31), (32, 41), (16, 5)], Some("Your last 20 games average 399, up from 322 before."), None, None"#;
    let correct = |line: &str| match line.split(": ").next() {
        Some("Tight") => with_win.into(),
        Some("streaks") => "streaks: [74, 74]".into(),
        Some("day") if !line.contains("28 Dec") => {
            line.replace("counts false", "day off, counts false")
        }
        Some("unfinished") if line.contains("Practice · Daily") => {
            line.replace("Next: Layer cake (1024)", "Score to beat: 900")
        }
        _ => line
            .replace("You beat your friend's 60 by 352.", "Place 1 of 2. You win!")
            .replace("Your friend's practice score: 700", "Score to beat: 700 (practice)"),
    };
    SEASON_MEANING_1.lines().map(correct).map(|line: String| with_goal(&line)).collect()
}

fn assert_means(browser: &Browser, expected: &BTreeSet<String>) {
    let found = BTreeSet::from_iter(season::meaning(browser));
    assert_eq!(Vec::from_iter(found.symmetric_difference(expected)), [""; 0]);
}

/// Imports `file` into a new browser. The untouched 3x3 board is in no backup, so it gets another.
fn assert_backup_means(file: &str, mut expected: BTreeSet<String>) {
    let browser = Browser::new();
    browser.set_date(season::LAST_DAY);
    assert_eq!(browser.open("#size=3").import(file, false), []);
    let is_untouched = |line: &String| line.starts_with("#size=3: ") && line.contains("=1.0.A,");
    expected.retain(|line| !is_untouched(line));
    expected.extend(season::meaning(&browser).into_iter().filter(is_untouched));
    assert_means(&browser, &expected);
}

#[test]
fn a_season_of_format_1_means_what_it_did() {
    let expected = season_meaning_1().into_iter().chain([RETRY.into()]).collect();
    assert_means(&Browser::holding(SEASON_SAVES_1), &expected);
    assert_backup_means(SEASON_BACKUP_1, season_meaning_1());
}

#[test]
fn a_season_of_format_2_means_what_it_did() {
    let browser = Browser::holding(SEASON_SAVES_2);
    assert_eq!(season::meaning(&browser), Vec::from_iter(SEASON_MEANING_2.lines().map(with_goal)));
    assert_backup_means(SEASON_BACKUP_2, SEASON_MEANING_2.lines().map(with_goal).collect());
}

#[test]
fn the_friends_of_format_2_mean_what_they_did() {
    let imported = Browser::new();
    imported.set_date(season::LAST_DAY);
    imported.open("").import(SEASON_BACKUP_2, false);
    for browser in [Browser::holding(SEASON_SAVES_2), imported] {
        browser.set_date(season::LAST_DAY);
        let mut tab = browser.open("#daily");
        let table = [
            "1 Mum & Dad 1,200 (still playing, with help)",
            "2 A friend 900",
            "3 You 256 (still playing)",
        ];
        assert_eq!(tab.table(), table);
        assert!(tab.shared(ShareForm::Result).contains("&beat=256&by=Ann&open=1&mark="));
        assert_eq!(
            browser.open("#order").table(),
            ["1 Bo filled at par, missed, filled (still playing)"]
        );
    }
}

/// A change of format needs a new version, a migration and new fixtures.
#[test]
fn format_2_is_written_as_it_was_frozen() {
    let browser = Browser::holding(SEASON_SAVES_2);
    browser.set_date(season::LAST_DAY);
    assert_eq!(browser.open("#size=4").export(), SEASON_BACKUP_2);
}
