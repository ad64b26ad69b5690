//! Pins the formats that release 356a9b4 wrote: what they mean, and that we still write them.

use std::collections::{BTreeMap, BTreeSet};

use mulberry_app::{Intent, Panel, Setting, view::DialogView};
use serde_json::Value;

use crate::{
    browser::{Browser, Tab},
    storage::with_saves_1,
};

const BACKUP_1: &str = include_str!("../../../../tests/fixtures/backup-1.json");
const WEEK_SAVES: &str = include_str!("../../../../tests/fixtures/week-saves-1.json");
const WEEK_BACKUP: &str = include_str!("../../../../tests/fixtures/week-backup-1.json");

/// Play that gives every stored field a value other than its default. It uses no search, so a
/// change to the hint cannot change it.
fn play_a_week() -> Tab {
    let browser = Browser::with_luck(3);
    let mut tab = browser.open("#size=4");
    tab.play(30);
    tab.with_baker(Intent::Hint);
    tab.play(10);
    tab.new_game();
    tab.play(12);
    tab.send(Intent::Undo);
    tab.send(Intent::Undo);
    tab.send(Intent::ReadBackup(BACKUP_1.into()));
    tab.send(Intent::Import { replace: false });
    for day in 26..=28 {
        browser.set_date(&format!("2026-12-{day}"));
        tab.go(&format!("#daily=2026-12-{day}&beat={day}00"));
        if day < 28 { tab.lose() } else { tab.play(15) }
    }
    tab.go("#board=128,128,0/0,0,0/0,0,2&seed=9&beat=300");
    tab.send(Intent::Slide(mulberry_engine::Direction::Left));
    tab.send(Intent::KeepGoing);
    tab.go("#size=5");
    tab.play(3);
    for (name, choice) in [("sound", "on"), ("motion", "fast")] {
        tab.send(Intent::Set(Setting::named(name).unwrap(), choice.into()));
    }
    tab.go("#size=5");
    tab
}

fn week_saves() -> BTreeMap<String, String> {
    serde_json::from_str(WEEK_SAVES).unwrap()
}

/// All that a player can see of their saves, a line for each thing.
fn meaning(browser: &Browser) -> Vec<String> {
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
    lines.push(format!("streaks: {:?}", calendar.streaks));
    lines.extend(calendar.days.into_iter().filter(|day| day.biggest.is_some()).map(without_stars));
    let DialogView::Replays(listings) = tab.panel(Panel::Replays) else { unreachable!() };
    lines.extend(listings.iter().map(|game| format!("{}: {}", game.title, game.detail)));
    lines.push(format!("{:?}", Setting::ALL.map(|setting| tab.app.settings().get(setting))));
    lines
}

fn without_stars(day: mulberry_app::view::CalendarDay) -> String {
    Vec::from_iter(day.label.split(", ").filter(|part| !part.contains(" star"))).join(", ")
}

/// What the release showed, but for two corrections: a day that can be played on says so, and a
/// replay runs to the end of its line, undone moves included.
fn released_meaning() -> Vec<String> {
    let correct = |line: &str| match line.split(':').next() {
        Some("25 Dec 2026" | "28 Dec 2026") => format!("{line}, still open"),
        _ => line.replace("28 points · 10 moves", "36 points · 12 moves"),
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
    tab.send(Intent::Import { replace: false });
    let sorted = |mut lines: Vec<String>| {
        lines.sort();
        lines
    };
    assert_eq!(sorted(meaning(&browser)), sorted(released_meaning()));
}

/// Asserts that `ours` has all that `released` has, in the same shape. It may have more fields.
fn assert_extends(ours: &Value, released: &Value, place: &str) {
    match (ours, released) {
        (Value::Object(ours), Value::Object(released)) => {
            for (name, value) in released {
                assert_extends(&ours[name], value, &format!("{place}.{name}"));
            }
        }
        (Value::Array(ours), Value::Array(released)) if ours.len() == released.len() => {
            for (index, (ours, released)) in ours.iter().zip(released).enumerate() {
                assert_extends(ours, released, &format!("{place}.{index}"));
            }
        }
        _ => assert_eq!(ours, released, "{place}"),
    }
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// The place and type of every value in `value`. All the items of a list share one place, and
/// each entry of a row has its own.
fn shape(value: &Value, place: &str) -> BTreeSet<String> {
    let is_list = [".data", ".tallies", ".won"].iter().any(|name| place.ends_with(name));
    let item = |(index, it)| shape(it, &format!("{place}[{}]", if is_list { 0 } else { index }));
    match value {
        Value::Object(fields) => {
            fields.iter().flat_map(|(name, it)| shape(it, &format!("{place}.{name}"))).collect()
        }
        Value::Array(items) => items.iter().enumerate().flat_map(item).collect(),
        Value::String(_) => [format!("{place}: text")].into(),
        Value::Number(_) => [format!("{place}: number")].into(),
        Value::Bool(_) => [format!("{place}: switch")].into(),
        Value::Null => BTreeSet::new(),
    }
}

#[test]
fn the_same_play_writes_the_released_shape_and_adds_only_fields_that_the_release_ignores() {
    let contents = play_a_week().browser.contents();
    for (key, text) in week_saves() {
        let (ours, released) = (json(&contents[&key]), json(&text));
        assert_eq!(ours["version"], released["version"]);
        let (ours, released) = (shape(&ours, &key), shape(&released, &key));
        assert!(ours.is_superset(&released), "{:?}", released.difference(&ours));
        for added in ours.difference(&released) {
            let is_field =
                [".id", ".opened", ".history", ".record"].iter().any(|name| added.contains(name));
            assert!(is_field, "{added}");
        }
    }
}

#[test]
fn the_released_saves_export_as_the_released_backups() {
    assert_extends(&json(&with_saves_1().open("").export()), &json(BACKUP_1), "backup-1");
    let browser = Browser::new();
    browser.0.borrow_mut().keys = week_saves();
    assert_extends(&json(&browser.open("").export()), &json(WEEK_BACKUP), "week-backup-1");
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
