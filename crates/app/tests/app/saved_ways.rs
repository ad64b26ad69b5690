//! The frozen saves of a big board, late starts and the time played.

use crate::{browser::Browser, late_starts::rates, season::write_fixtures};

const SAVES_2: &str = include_str!("../../../../tests/fixtures/ways-saves-2.json");
const BACKUP_2: &str = include_str!("../../../../tests/fixtures/ways-backup-2.json");

#[test]
fn big_boards_late_starts_and_times_of_format_2_mean_what_they_did() {
    let imported = Browser::new();
    imported.open("").import(BACKUP_2, false);
    for browser in [Browser::holding(SAVES_2), imported] {
        let mut tab = browser.open("#size=8");
        assert_eq!((tab.notice().as_str(), tab.board().size().side()), ("", 8));
        assert_eq!(tab.app.clock().unwrap().text, "41 moves · 0:12");
        assert_eq!(rates(&mut tab)[..3], ["Not tried yet", "Made it: 0 of 1", "Not tried yet"]);
        assert!(tab.unfinished().iter().any(|it| it.starts_with("Practice · Late start to 4096")));
    }
}

/// Writes those fixtures.
#[test]
#[ignore = "it writes fixtures, which is done once for each new format"]
fn freeze() {
    let browser = Browser::new();
    let mut tab = browser.open("#stretch=4096");
    tab.set("clock", "on");
    tab.lose();
    tab.go("#stretch=4096");
    tab.play(3);
    tab.go("#size=8");
    tab.play(40);
    browser.wait(12);
    tab.play(1);
    write_fixtures("ways", &browser);
}
