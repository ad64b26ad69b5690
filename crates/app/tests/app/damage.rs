//! Damage to any one stored row costs that row, and the player is told.

use std::collections::BTreeSet;

use mulberry_app::{
    BoardKey, Panel,
    intent::{MenuIntent, PlayIntent},
    view::DialogView,
};
use mulberry_engine::Size;
use proptest::{prelude::*, sample::Index};
use serde_json::{Value, json};

use crate::{
    browser::Browser,
    released::SEASON_SAVES_1,
    season::LAST_DAY,
    seeded,
    storage::{with_migrated_saves, with_saves_1},
    tab::{CLASSIC, Tab},
};

/// Turns one number or string inside `value` into an object, which no field of that kind reads.
pub(crate) fn corrupt(value: &mut Value, which: Index) {
    fn leaves<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| leaves(item, found)),
            Value::Object(fields) => fields.values_mut().for_each(|field| leaves(field, found)),
            Value::Number(_) | Value::String(_) => found.push(value),
            Value::Null | Value::Bool(_) => {}
        }
    }
    let mut found = Vec::new();
    leaves(value, &mut found);
    if !found.is_empty() {
        *found.swap_remove(which.index(found.len())) = json!({ "spoilt": true });
    }
}

/// What the lists, the calendar, the charts and the school hold.
#[derive(Debug, PartialEq)]
pub(crate) struct Holdings {
    games: BTreeSet<String>,
    days: BTreeSet<String>,
    results: u64,
    puzzles: u64,
    best_scores: Vec<u64>,
}

impl Holdings {
    pub(crate) fn of(tab: &mut Tab) -> Self {
        let mut games = BTreeSet::from_iter(tab.unfinished());
        let replays = tab.games().replays.into_iter();
        games.extend(replays.map(|game| format!("{}: {}", game.title, game.detail)));
        let mut days = BTreeSet::new();
        tab.send(MenuIntent::Open(Panel::Calendar));
        for _ in 0..3 {
            let Some(DialogView::Calendar(month)) = tab.dialog() else { unreachable!() };
            days.extend(month.days.into_iter().filter(|it| it.score.is_some()).map(|it| it.label));
            tab.send(MenuIntent::TurnCalendar(-1));
        }
        let DialogView::School(school) = tab.panel(Panel::Lessons) else { unreachable!() };
        Self {
            games,
            days,
            results: [
                BoardKey::Size(Size::Four),
                BoardKey::Size(Size::Three),
                BoardKey::Size(Size::Five),
            ]
            .map(|it| tab.results(it))
            .iter()
            .sum(),
            puzzles: school.puzzles.split(' ').next().unwrap().parse().unwrap_or(0),
            best_scores: tab.records().iter().map(|figures| figures[0]).collect(),
        }
    }

    /// Asserts that no list has lost more than one entry of `whole`.
    pub(crate) fn assert_lacks_at_most_one_of(&self, whole: &Self) {
        for (whole, left) in [(&whole.games, &self.games), (&whole.days, &self.days)] {
            let lost = Vec::from_iter(whole.difference(left));
            assert!(lost.len() <= 1, "{} were lost, such as {:?}", lost.len(), &lost[..2]);
        }
        assert!(self.results + 1 >= whole.results, "{} of {} results", self.results, whole.results);
        assert!(self.puzzles + 1 >= whole.puzzles, "{} of {} puzzles", self.puzzles, whole.puzzles);
        assert_eq!(self.best_scores, whole.best_scores, "the other rows prove the best scores");
    }
}

fn season(is_opened: bool) -> Browser {
    let browser = Browser::holding(SEASON_SAVES_1);
    browser.set_date(LAST_DAY);
    if is_opened {
        browser.open("").send(PlayIntent::Wake);
    }
    browser
}

#[test]
fn damage_to_any_one_row_costs_at_most_that_row() {
    let saves = [false, true].map(season);
    let whole = Holdings::of(&mut saves[0].copy().open(""));
    proptest!(seeded(250), |(is_opened: bool, kind: Index, key: Index, leaf: Index)| {
        let browser = saves[usize::from(is_opened)].copy();
        let keys = Vec::from_iter(browser.contents().into_iter().filter(|(_, it)| it.contains("data")));
        // Every kind of key is as likely as any other, though most keys are games.
        let kinds = BTreeSet::from_iter(keys.iter().map(|(key, _)| key.split('.').nth(1)));
        let kind = *kind.get(&Vec::from_iter(kinds));
        let keys = Vec::from_iter(keys.iter().filter(|(key, _)| key.split('.').nth(1) == kind));
        let (key, text) = key.get(&keys);
        let mut stored: Value = text.parse().unwrap();
        corrupt(&mut stored["data"], leaf);
        browser.put(key, &stored.to_string());

        let mut tab = browser.open("");
        let left = Holdings::of(&mut tab);
        left.assert_lacks_at_most_one_of(&whole);
        let is_set_aside = |(key, text): (String, String)| key.contains(".damaged.") && text.contains("spoilt");
        let is_set_aside = browser.contents().into_iter().any(is_set_aside);
        prop_assert_eq!(tab.notice().contains("set aside"), is_set_aside, "{}", tab.notice());
        prop_assert!(is_set_aside || left == whole, "{key} lost something in silence");

        tab.reload();
        prop_assert_eq!((Holdings::of(&mut tab), tab.notice()), (left, String::new()));
    });
}

#[test]
fn a_key_that_cannot_be_read_at_all_is_set_aside_and_the_others_stay() {
    for saves in [with_saves_1, with_migrated_saves] {
        let whole = saves().contents();
        for (key, text) in whole.iter().filter(|(_, text)| text.contains("data")) {
            for damage in [&text[..text.len() / 2], "", "null"] {
                let browser = saves();
                browser.put(key, damage);
                assert!(browser.open("").notice().starts_with("Damaged data"), "{key} = {damage}");
                assert_eq!(browser.open("#daily").notice(), "");
                let after = browser.contents();
                assert_eq!(after[&format!("{}.1", key.replacen('.', ".damaged.", 1))], damage);
                let mut games = whole.iter().filter(|(it, _)| it.contains(".game.") && *it != key);
                assert!(games.all(|(other, text)| after[other] == *text), "{key} = {damage}");
            }
        }
    }
}

/// The key and the text of the game that has `link` as its start.
fn stored_game(browser: &Browser, link: &str) -> (String, String) {
    browser
        .contents()
        .into_iter()
        .find(|(key, it)| key.contains(".game.") && it.contains(link))
        .unwrap()
}

#[test]
fn damaged_text_stays_in_place_until_it_can_be_set_aside() {
    let browser = Browser::new();
    let mut tab = browser.open("#size=4");
    tab.play(1);
    let (key, _) = stored_game(&browser, "#size=4");
    browser.put(&key, "first");
    browser.allow_writes(0);
    tab.play(2);
    assert_eq!(browser.contents()[&key], "first");
    browser.allow_writes(usize::MAX);
    tab.play(1);
    browser.put(&key, "second");
    tab.play(1);
    let aside = [1, 2].map(|copy| {
        browser.contents()[&format!("{}.{copy}", key.replacen('.', ".damaged.", 1))].clone()
    });
    assert_eq!(
        (aside, browser.open("").board()),
        (["first", "second"].map(String::from), tab.board())
    );
}

#[test]
fn moves_that_do_not_fit_their_start_are_found_when_the_game_is_opened() {
    let mut tab = Browser::new().open("#size=3");
    tab.play(30);
    let (file, board) = (tab.export(), tab.board());
    let (key, text) = stored_game(&tab.browser, "#size=3");
    let seed = text.split("seed=").nth(1).unwrap().split('"').next().unwrap();
    tab.browser.put(&key, &text.replace(seed, "1"));
    tab.reload();
    assert_eq!(tab.notice(), "Damaged data was set aside: Tight 3×3 of 25 Dec 2026.");
    assert_eq!((tab.screen().score, tab.unfinished()), (0, vec![]));
    tab.import(&file, false);
    assert_eq!(tab.board(), board, "a backup brings it back");
}

#[test]
fn a_finished_daily_keeps_its_result_when_only_its_moves_are_damaged() {
    let mut tab = Browser::new().open("#daily");
    tab.lose();
    let (file, result) = (tab.export(), tab.result());
    let (key, text) = stored_game(&tab.browser, "#daily");
    tab.browser.put(&key, &text.replace(r#""moves":"1."#, r#""moves":"0."#));
    tab.reload();
    assert_eq!((tab.result(), tab.streaks(), tab.games().replays), (result, [1, 1], vec![]));
    assert_eq!((tab.import(&file, false), tab.games().replays.len()), (vec![], 2));
}

#[test]
fn a_damaged_daily_in_the_old_library_is_set_aside_even_if_it_was_the_home() {
    let browser = Browser::holding(include_str!("../../../../tests/fixtures/library-saves-1.json"));
    let mut library: Value = browser.contents()["mulberry.library"].parse().unwrap();
    library["data"][0]["attempt"]["undos"] = "none".into();
    browser.put("mulberry.library", &library.to_string());
    browser.0.borrow_mut().keys.remove("mulberry.games.daily");
    let mut tab = browser.open("");
    assert_eq!(tab.notice(), "Damaged data was set aside: Daily 25 Dec 2026.");
    assert_eq!((tab.screen().is_today, tab.records()[CLASSIC][2]), (true, 4));
}

#[test]
fn a_board_that_forgets_its_game_finds_it_again() {
    let mut tab = Browser::new().open("");
    tab.play(9);
    tab.browser.put("mulberry.boards", "oops");
    assert_eq!(tab.browser.open("").board(), tab.board());
}
