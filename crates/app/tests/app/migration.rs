//! The move from format 1 survives a closed page, a full store and a tab of the old build.

use mulberry_app::intent::{Confirmation, MenuIntent, PlayIntent};
use proptest::prelude::*;
use serde_json::Value;

use crate::{
    browser::Browser,
    damage::Holdings,
    released::{SEASON_BACKUP_1, SEASON_SAVES_1},
    season::{self, LAST_DAY},
    seeded,
};

const RETIRED: &str = r#"{"version":2}"#;

fn old_saves() -> Browser {
    let browser = Browser::holding(SEASON_SAVES_1);
    browser.set_date(LAST_DAY);
    browser
}

/// Whether every key that only format 1 has is retired.
fn is_migrated(browser: &Browser) -> bool {
    let (old, now) = (old_saves().contents(), browser.contents());
    let is_shared = |key: &&String| key.ends_with("settings") || key.ends_with("firsts");
    old.keys().filter(|key| !is_shared(key)).all(|key| now[key] == RETIRED)
}

#[test]
fn a_page_that_closes_after_any_write_loses_nothing() {
    let expected = season::meaning(&old_saves());
    for writes in 0.. {
        let browser = old_saves();
        browser.allow_writes(writes);
        browser.open("");
        let was_finished = is_migrated(&browser);
        browser.allow_writes(usize::MAX);
        assert_eq!(browser.open("#size=4").notice(), "A new day for your 74-day streak.");
        assert!(is_migrated(&browser));
        assert_eq!(season::meaning(&browser), expected, "after {writes} writes");
        if was_finished {
            return assert!(writes > 80, "it took only {writes} writes");
        }
    }
}

#[test]
fn in_a_nearly_full_store_everything_shows_and_play_is_saved() {
    let visit = |browser: &Browser, link: &str| {
        let mut tab = browser.open(link);
        match link {
            "#size=3" => tab.lose(),
            "#size=4" => tab.second_guess(2),
            "#size=5" => {
                tab.play(1);
                tab.end_game();
            }
            _ => tab.play(3),
        }
        assert!(!tab.screen().is_unsaved, "{link}");
        Holdings::of(&mut browser.open(""))
    };
    let link = prop::sample::select(&["#size=3", "#size=4", "#size=5", "#daily"][..]);
    let visits = prop::collection::vec((link, 4_000..70_000usize), 1..4);
    proptest!(seeded(40), |(visits in visits)| {
        let (full, roomy) = (old_saves(), old_saves());
        for (link, room) in visits {
            full.leave_room(Some(room));
            prop_assert_eq!(visit(&full, link), visit(&roomy, link));
        }
        full.leave_room(None);
        prop_assert_eq!(Holdings::of(&mut full.open("")), Holdings::of(&mut roomy.open("")));
        prop_assert!(is_migrated(&full));
    });
}

#[test]
fn a_store_with_no_room_at_all_is_left_as_it_was() {
    let browser = old_saves();
    browser.leave_room(Some(0));
    let holdings = Holdings::of(&mut browser.open(""));
    assert_eq!(browser.contents(), old_saves().contents());
    assert_eq!(holdings, Holdings::of(&mut old_saves().open("")));
}

#[test]
fn what_a_tab_of_the_old_build_still_writes_is_taken_up() {
    let browser = old_saves();
    let mut tab = browser.open("#size=4");
    let (unfinished, moves) = (tab.unfinished().len(), tab.moves());
    // The old tab redoes two moves, and wins a race to write them.
    let mut rack: Value = old_saves().contents()["mulberry.games.4"].parse().unwrap();
    rack["data"][0]["game"][2] = (moves + 2).into();
    browser.put("mulberry.games.4", &rack.to_string());
    tab.send(PlayIntent::Wake);
    assert_eq!((tab.moves(), tab.unfinished().len()), (moves + 2, unfinished));
    assert!(is_migrated(&browser));
}

#[test]
fn the_backup_that_an_old_tab_offers_adds_nothing_twice() {
    let mut tab = old_saves().open("#size=4");
    tab.second_guess(3);
    tab.end_game();
    let before = (Holdings::of(&mut tab), tab.records());
    assert_eq!(tab.import(SEASON_BACKUP_1, false), []);
    assert_eq!((Holdings::of(&mut tab), tab.records()), before);
}

#[test]
fn erasing_in_one_tab_also_clears_what_another_could_not_yet_move() {
    let browser = old_saves();
    browser.leave_room(Some(2_000));
    let (mut tab, mut other) = (browser.open(""), browser.open(""));
    tab.send(MenuIntent::Ask(Confirmation::Erase));
    tab.send(MenuIntent::Confirm);
    assert_eq!([other.records(), browser.open("").records()], [[[0; 4]; 4]; 2]);
}

#[test]
fn a_backup_made_in_a_full_store_leaves_the_room_for_play() {
    let browser = old_saves();
    browser.leave_room(Some(5_000));
    let mut tab = browser.open("#size=5");
    let mut elsewhere = old_saves().open("");
    tab.play(3);
    elsewhere.import(&tab.export(), false);
    assert_eq!(Holdings::of(&mut elsewhere), Holdings::of(&mut tab));
    tab.play(20);
    assert_eq!(browser.open("#size=5").board(), tab.board());
}

#[test]
fn an_old_tab_is_left_no_key_to_save_half_of_a_game_under() {
    let browser = old_saves();
    browser
        .0
        .borrow_mut()
        .keys
        .retain(|key, _| key.ends_with("games.4") || key.ends_with("library"));
    browser.open("");
    assert!(is_migrated(&browser));
}
