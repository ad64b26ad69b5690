//! Each bake's page in the collection.

use mulberry_app::{
    Effect,
    intent::{Action, MenuIntent, PlayIntent},
    view::DialogView,
};
use mulberry_engine::Tile;

use crate::{
    browser::Browser,
    released::SEASON_SAVES_1,
    tab::{Tab, list},
};

fn history(tab: &mut Tab, value: u32) -> Vec<String> {
    tab.send(MenuIntent::OpenBake(Tile::from_value(value).unwrap()));
    let Some(DialogView::Bake(bake)) = tab.dialog() else { panic!("no bake is open") };
    tab.send(MenuIntent::Close);
    bake.history
}

/// Plays up to `moves` moves, and counts the merges that make `value`.
fn count_merges(tab: &mut Tab, value: u32, moves: usize) -> usize {
    let mut count = 0;
    for _ in 0..moves {
        let Some(direction) = tab.board().legal_moves().next() else { break };
        for effect in tab.send(Action::Slide(direction)) {
            if let Effect::Animate(turn) = effect {
                count += turn.merges().filter(|(_, tile)| tile.value() == value).count();
            }
        }
    }
    count
}

#[test]
fn a_4_that_was_dealt_was_not_baked() {
    let mut tab = Browser::new().open("");
    let count = count_merges(&mut tab, 4, 10_000);
    assert_eq!(history(&mut tab, 4)[1], format!("Baked {count} times."));
}

#[test]
fn a_bake_counts_every_time_that_a_game_which_counts_made_it() {
    let mut tab = Browser::new().open("#size=3");
    assert_eq!(history(&mut tab, 16), [""; 0]);
    let mut count = 0;
    for (link, moves) in [("#size=3", 10_000), ("#daily", 10_000), ("#size=4", 40), ("#size=5", 60)]
    {
        tab.go(link);
        count += count_merges(&mut tab, 16, moves);
    }
    tab.go("#size=4&seed=7");
    tab.play(80);
    // A finished game that is reopened and finished again still counts once.
    tab.go("#size=3");
    let expected = ["First baked on 25 Dec 2026.".into(), format!("Baked {count} times.")];
    for intent in list![PlayIntent::Wake, Action::Undo, Action::Redo] {
        let is_undone = intent == Action::Undo.into();
        tab.send(intent);
        assert!(is_undone || history(&mut tab, 16) == expected, "{:?}", history(&mut tab, 16));
    }
    let mut other = Browser::with_seed(1).open("");
    let file = tab.export();
    for _ in 0..2 {
        other.import(&file, false);
        assert_eq!(history(&mut other, 16), expected);
    }
}

#[test]
fn the_date_is_that_of_the_move_and_the_earliest_of_two_devices() {
    let mut tab = Browser::new().open("");
    tab.make(16);
    tab.browser.set_date("2026-12-27");
    tab.make(32);
    tab.reload();
    assert_eq!(history(&mut tab, 16)[0], "First baked on 25 Dec 2026.");
    assert_eq!(history(&mut tab, 32), ["First baked on 27 Dec 2026.", "Baked 1 time."]);

    let other = Browser::with_seed(1);
    other.set_date("2026-12-26");
    let mut other = other.open("");
    other.make(32);
    tab.import(&other.export(), false);
    assert_eq!(history(&mut tab, 32), ["First baked on 26 Dec 2026.", "Baked 2 times."]);
}

#[test]
fn a_bake_that_is_dealt_is_dated_with_the_move() {
    let mut dealt = 0;
    for seed in 0..20 {
        let mut tab = Browser::with_seed(seed).open("");
        tab.play(1);
        let has_roll = tab.board().biggest().value() > 2;
        let is_dated = tab.browser.0.borrow().keys.contains_key("mulberry.firsts");
        assert_eq!(is_dated, has_roll, "{}", tab.board());
        dealt += usize::from(has_roll && tab.screen().score == 0);
    }
    assert!(dealt > 0);
}

#[test]
fn what_older_saves_cannot_tell_is_not_claimed() {
    let browser = Browser::holding(SEASON_SAVES_1);
    for key in ["mulberry.results", "mulberry.firsts"] {
        browser.0.borrow_mut().keys.remove(key);
    }
    let said = history(&mut browser.open(""), 16);
    assert_eq!(said[0], "First baked on 12 Oct 2026, or before.");
    assert!(said[1].starts_with("Baked at least "), "{said:?}");
}
