//! Pins the formats that release 356a9b4 wrote: what they mean, and that we still write them.

use std::collections::BTreeMap;

use mulberry_app::{Intent, Panel, Setting, ShareForm, view::DialogView};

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
        let (screen, result) = (tab.screen(), tab.shared(ShareForm::Result));
        let help = result.lines().find(|line| line.contains("undo")).unwrap();
        lines.push(format!(
            "{link}: {}, {} points, {help}, redo {}, card {}, {}",
            screen.board,
            screen.score,
            screen.can_redo,
            screen.card.is_some(),
            screen.line
        ));
    }
    let mut tab = browser.copy().open("#size=4");
    lines.push(format!("records: {:?}", tab.records()));
    let calendar = tab.calendar();
    lines.push(format!("streaks: {:?}", calendar.streaks));
    lines
        .extend(calendar.days.into_iter().filter(|day| day.biggest.is_some()).map(|day| day.label));
    let DialogView::Replays(listings) = tab.panel(Panel::Replays) else { unreachable!() };
    lines.extend(listings.iter().map(|game| format!("{}: {}", game.title, game.detail)));
    lines.push(format!("{:?}", Setting::ALL.map(|setting| tab.app.settings().get(setting))));
    lines
}

fn released_meaning() -> Vec<&'static str> {
    include_str!("../../../../tests/fixtures/week-meaning.txt").lines().collect()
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
    let released = released_meaning().into_iter().map(String::from).collect();
    assert_eq!(sorted(meaning(&browser)), sorted(released));
}

#[test]
fn the_same_play_writes_the_same_saves_and_backup_as_the_release() {
    let mut tab = play_a_week();
    assert_eq!(tab.browser.contents(), week_saves());
    assert_eq!(tab.export(), WEEK_BACKUP.replace("\r\n", "\n"));
}

#[test]
fn the_released_saves_export_as_the_released_backup() {
    assert_eq!(with_saves_1().open("").export(), BACKUP_1.replace("\r\n", "\n"));
}
