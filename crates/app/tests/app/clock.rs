//! The setting that shows moves and time.

use mulberry_app::{
    Panel,
    intent::{Action, MenuIntent, PlayIntent},
};

use crate::{browser::Browser, tab::Tab};

fn timed(fragment: &str) -> Tab {
    let mut tab = Browser::new().open(fragment);
    tab.set("clock", "on");
    tab
}

/// What the clock shows after `seconds` in which the player does nothing.
fn after(tab: &mut Tab, seconds: u64) -> String {
    tab.browser.wait(seconds);
    tab.app.tick(tab.browser.now().uptime);
    tab.app.clock().unwrap().text
}

#[test]
fn it_is_off_until_it_is_asked_for_and_has_counted_all_the_same() {
    let mut tab = Browser::new().open("#size=3");
    tab.play(1);
    tab.browser.wait(7);
    tab.lose();
    assert_eq!(tab.app.clock(), None);

    tab.set("clock", "on");
    let result = format!("{} moves · 0:07", tab.moves());
    assert_eq!(after(&mut tab, 20), result);
}

#[test]
fn it_runs_from_the_first_move_and_stops_half_a_minute_after_the_last() {
    let mut tab = timed("");
    assert_eq!(after(&mut tab, 9), "0 moves · 0:00");
    tab.play(1);
    assert_eq!(after(&mut tab, 5), "1 move · 0:05");
    assert_eq!(tab.app.clock().unwrap().next_second, Some(1000));
    tab.send(PlayIntent::Wake);
    assert_eq!(after(&mut tab, 3_600), "1 move · 0:30");
    assert_eq!(tab.app.clock().unwrap().next_second, None);
    for _ in 0..120 {
        tab.play(1);
        tab.browser.wait(30);
        tab.send(Action::Undo);
    }
    assert_eq!(after(&mut tab, 1), "1 move · 1:00:31");
}

#[test]
fn it_stands_still_while_the_board_is_out_of_sight() {
    let ways: [fn(&mut Tab); 4] = [
        |tab| drop(tab.send(MenuIntent::Open(Panel::Menu))),
        |tab| tab.go("#size=5"),
        |tab| tab.go("#lesson=slide"),
        |tab| drop(tab.app.hide(tab.browser.now())),
    ];
    for leave in ways {
        let mut tab = timed("#size=4");
        tab.play(1);
        tab.browser.wait(4);
        leave(&mut tab);
        tab.browser.wait(20);
        tab.send(PlayIntent::Wake);
        tab.go("#size=4");
        assert_eq!(after(&mut tab, 2), "1 move · 0:06");
    }
}

#[test]
fn it_survives_a_reload_and_a_backup() {
    let mut tab = timed("");
    tab.play(1);
    let mut elsewhere = Browser::with_seed(1).open("");
    elsewhere.import(&tab.export(), false);
    tab.browser.wait(4);
    tab.play(1);
    tab.browser.wait(3);
    tab.app.hide(tab.browser.now());
    tab.reload();
    assert_eq!(after(&mut tab, 10), "2 moves · 0:07");
    elsewhere.import(&tab.export(), false);
    assert_eq!(after(&mut elsewhere, 0), "2 moves · 0:07");
}

#[test]
fn it_adds_no_write_to_a_move_and_makes_none_while_it_runs() {
    let writes = |seconds| {
        let mut tab = timed("");
        tab.play(1);
        tab.browser.allow_writes(10_000);
        for _ in 0..20 {
            after(&mut tab, seconds);
            tab.send(PlayIntent::Wake);
            tab.play(1);
        }
        10_000 - tab.browser.0.borrow().writes_left
    };
    assert_eq!(writes(3), writes(0));
}

#[test]
fn a_look_at_the_menu_writes_nothing_and_loses_no_time() {
    let mut tab = timed("");
    tab.play(1);
    let stored = tab.browser.contents();
    tab.browser.wait(3);
    tab.panel(Panel::Menu);
    assert_eq!(tab.browser.contents(), stored);
    tab.browser.wait(2);
    tab.play(1);
    tab.reload();
    assert_eq!(after(&mut tab, 0), "2 moves · 0:05");
}

#[test]
fn a_game_from_before_has_moves_and_no_time() {
    let saves = include_str!("../../../../tests/fixtures/season-saves-1.json");
    let mut tab = Browser::holding(saves).open("");
    tab.set("clock", "on");
    tab.resume(0);
    tab.play(1);
    tab.browser.wait(5);
    tab.play(1);
    assert_eq!(after(&mut tab, 5), format!("{} moves", tab.moves()));
    tab.go("#size=6");
    tab.play(1);
    assert_eq!(after(&mut tab, 5), "1 move · 0:05");
}
