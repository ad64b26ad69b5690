use mulberry_app::{
    Effect, Panel, Setting,
    intent::{Action, BackupIntent, Confirmation, MenuIntent, PlayIntent, Seek},
    view::DialogView,
};
use mulberry_engine::{Date, Direction, Game, Link, Start, hint::Advice};
use proptest::prelude::*;
use serde_json::json;

use crate::{
    browser::Browser,
    seeded,
    tab::{CLASSIC, DAILY, Tab, list},
};

const SAVES_1: &str = include_str!("../../../../tests/fixtures/saves-1.json");
const GAMES: [&str; 5] = ["#size=3", "#size=4", "#size=5", "#daily", "#size=3&seed=42"];

/// A browser that holds the frozen saves of format 1.
pub(crate) fn with_saves_1() -> Browser {
    Browser::holding(SAVES_1)
}

/// Asserts that all that was frozen in the fixtures of format 1 is in `browser`.
pub(crate) fn assert_holds_format_1(browser: &Browser) {
    let games = GAMES.map(|link| browser.copy().open(link).screen());
    assert_eq!(
        games.clone().map(|game| (game.board.to_string(), game.score)),
        [
            ("4,4,8/2,2,4/4,0,2", 28),
            ("0,0,2,32/0,0,16,8/0,8,4,4/4,2,2,2", 216),
            ("0,2,8,32,64/0,0,2,8,8/0,0,0,2,4/2,0,0,0,2/0,0,0,0,0", 480),
            ("2,8,16,16/0,2,4,8/2,0,0,0/0,0,0,0", 120),
            ("0,0,0/2,0,8/2,4,2", 20)
        ]
        .map(|(board, score)| (board.to_owned(), score))
    );
    assert_eq!(games.map(|game| game.can_redo), [false, true, false, false, false]);
    let mut tab = browser.copy().open("#daily");
    assert_eq!(
        tab.records(),
        [[3800, 3800, 8, 0], [3800, 3800, 6, 0], [1772, 1772, 2, 1], [480, 480, 1, 0]]
    );
    assert_eq!((tab.streaks(), tab.notice().as_str()), ([5, 5], ""));
    assert_eq!(tab.app.settings().get(Setting::named("theme").unwrap()), "evening");
    assert_eq!(tab.help(), [1, 1]);
    let games = tab.games();
    assert_eq!((games.unfinished.len(), games.replays.len()), (7, 9));
}

#[test]
fn saves_of_format_1_open_whole() {
    assert_holds_format_1(&with_saves_1());
}

#[test]
fn refused_storage_is_mentioned_once_and_saving_resumes() {
    for is_denied in [true, false] {
        let browser = Browser::new();
        browser.0.borrow_mut().is_denied = is_denied;
        browser.allow_writes(0);
        let mut tab = browser.open("");
        assert!(tab.notice().contains("not being saved"));
        tab.send(PlayIntent::AcceptOffer);
        assert!(matches!(tab.dialog(), Some(DialogView::Backup(page)) if page.warning.is_some()));
        tab.send(MenuIntent::Close);
        tab.play(10);
        assert_eq!(tab.notice(), "");

        browser.0.borrow_mut().is_denied = false;
        browser.allow_writes(usize::MAX);
        tab.play(1);
        assert_eq!(
            (browser.open("").board(), browser.open("").records()),
            (tab.board(), tab.records())
        );
    }
}

#[test]
fn storage_that_comes_back_keeps_both_its_game_and_the_one_played_meanwhile() {
    let browser = with_saves_1();
    let (stored, played) =
        (browser.open("#size=4").board(), browser.open("").records()[CLASSIC][2]);
    browser.0.borrow_mut().is_denied = true;
    let mut tab = browser.open("#size=4");
    tab.play(5);
    browser.0.borrow_mut().is_denied = false;
    tab.play(1);
    let meanwhile = tab.board();
    tab.reload();
    assert_eq!((tab.board(), tab.records()[CLASSIC][2]), (meanwhile, played + 1));
    tab.send(PlayIntent::TakeBack);
    assert_eq!(tab.board(), stored);
}

/// The frozen saves of format 1, once this build has moved them to its own keys.
pub(crate) fn with_migrated_saves() -> Browser {
    let browser = with_saves_1();
    browser.open("");
    browser
}

#[test]
fn data_from_a_newer_version_is_never_overwritten() {
    const NEWER: &str = r#"{"version":3,"anything":[1.5]}"#;
    let keys = with_migrated_saves().contents().into_keys();
    for key in keys.filter(|key| key != "mulberry.revision") {
        let browser = with_migrated_saves();
        browser.put(&key, NEWER);
        let mut tab = browser.open("");
        assert!(tab.notice().contains("newer version"), "{key}");
        for link in GAMES {
            tab.go(link);
            tab.new_game();
            tab.play(3);
        }
        tab.set("undo", "off");
        assert_eq!(browser.contents()[&key], NEWER);
    }
}

#[test]
fn the_browser_is_asked_to_keep_the_saves_once_there_is_something_to_lose() {
    let asks = |effects: Vec<Effect>| effects.contains(&Effect::Persist { may_prompt: false });
    let mut tab = Browser::new().open("#board=2,2,0/0,0,0/0,0,0");
    let intents = list![PlayIntent::Wake, Action::Slide(Direction::Left), PlayIntent::Wake];
    assert_eq!(intents.map(|intent| asks(tab.send(intent))), [false, true, false]);
    tab.reload();
    assert!(asks(tab.send(PlayIntent::Wake)), "a later visit asks again");
}

#[test]
fn where_the_browser_would_prompt_the_player_is_offered_it_once_between_games() {
    let mut tab = Browser::new().open("#size=3");
    tab.set("coach", "off");
    for expected in ["This browser may delete your games to free space.", ""] {
        tab.play(3);
        tab.send(BackupIntent::PersistenceNeedsConsent);
        assert_eq!(tab.notice(), "");
        tab.lose();
        tab.new_game();
        assert_eq!(tab.notice(), expected);
        let prompts =
            tab.send(PlayIntent::AcceptOffer).contains(&Effect::Persist { may_prompt: true });
        assert_eq!(prompts, !expected.is_empty());
        tab.reload();
    }
}

#[test]
fn two_tabs_that_could_not_save_keep_both_ways_of_a_game() {
    let browser = Browser::new();
    browser.open("").play(10);
    let (mut first, mut second) = (browser.open(""), browser.open(""));
    browser.allow_writes(0);
    first.play(3);
    second.play_otherwise(4);
    browser.allow_writes(usize::MAX);
    let boards = [&mut first, &mut second].map(|tab| {
        tab.send(PlayIntent::Wake);
        tab.board()
    });
    let mut fresh = browser.open("");
    for _ in boards {
        fresh.resume(1);
        assert!(boards.contains(&fresh.board()));
    }
}

#[test]
fn a_second_tab_plays_on_from_the_newer_board() {
    let browser = Browser::new();
    let (mut first, mut second) = (browser.open(""), browser.open(""));
    first.play(10);
    let direction = first.board().legal_moves().next().unwrap();
    let mut alone = browser.copy().open("");
    alone.send(Action::Slide(direction));
    second.send(Action::Slide(direction));
    first.send(PlayIntent::Wake);
    assert_eq!([first.board(), second.board()], [alone.board(); 2]);
    assert_eq!(first.records(), alone.records());
}

#[test]
fn erasing_asks_first_and_clears_only_what_is_ours() {
    let browser = with_saves_1();
    browser.put("another.project", "kept");
    browser.put("mulberry.damaged.records.1", "old");
    let (mut tab, mut other) = (browser.open(""), browser.open("#size=3"));
    tab.send(MenuIntent::Ask(Confirmation::Erase));
    assert!(tab.is_asking());
    assert_holds_format_1(&browser);
    tab.send(MenuIntent::Confirm);
    other.send(PlayIntent::Wake);
    assert_eq!([tab.records(), other.records()], [[[0; 4]; 4]; 2]);
    let keys = browser.contents();
    assert!(keys["another.project"] == "kept" && !keys.contains_key("mulberry.damaged.records.1"));
}

fn bytes_moved_by_a_move(tab: &mut Tab) -> usize {
    tab.browser.0.borrow_mut().bytes_moved = 0;
    tab.play(1);
    tab.browser.0.borrow().bytes_moved
}

#[test]
fn ten_years_of_play_stay_out_of_a_moves_way_and_mostly_out_of_a_starts() {
    let (browser, newcomer) = (with_saves_1(), Browser::new());
    let days = std::iter::successors(Date::new(2016, 12, 1), |date| date.next()).take(3653);
    let day = |date: Date| json!([date, 123456, 12345, 100, 100, true, [123456, 12345, 13]]);
    let game = |(id, date): (u32, Date)| json!([date, 4, id + 1, 123456, 13, {}]);
    let games = (0..).zip(days.clone().flat_map(|date| [date; 3])).map(game);
    for (key, rows) in [("days", Vec::from_iter(days.map(day))), ("results", games.collect())] {
        browser.put(&format!("mulberry.{key}"), &json!({"version": 1, "data": rows}).to_string());
    }
    let mut tab = browser.open("");
    assert!(tab.records()[DAILY][2] > 3653 && tab.streaks()[1] == 3653);

    browser.0.borrow_mut().bytes_moved = 0;
    let mut tabs = [&browser, &newcomer].map(|browser| browser.open("#size=3&seed=1"));
    assert!(browser.0.borrow().bytes_moved < browser.used() / 3, "a start reads only the dailies");
    let [veteran, newcomer] = tabs.each_mut().map(|tab| {
        tab.play(9);
        bytes_moved_by_a_move(tab)
    });
    assert!(veteran < 1000 && veteran.abs_diff(newcomer) < 10, "{veteran} against {newcomer}");
}

#[test]
fn a_long_game_is_saved_small_and_undoes_after_a_reload() {
    let Link::Replay { start, moves } =
        include_str!("../../../../tests/fixtures/long-game.txt").parse().unwrap()
    else {
        unreachable!()
    };
    assert!(matches!(start, Start::Seeded { .. }) && moves.len() == 100_000);
    let game = Game::replay(start, moves).unwrap();
    let mut tab = Browser::new().open(&game.replay_link().to_string());
    tab.send(PlayIntent::Seek(Seek::To(usize::MAX)));
    tab.send(PlayIntent::TakeOver(None));
    tab.send(Action::Slide(Advice::quick(&game.board()).unwrap().best));
    assert!(tab.browser.used() < 35_000);
    tab.reload();
    tab.send(Action::Undo);
    assert_eq!((tab.board(), tab.screen().score), (game.board(), game.score()));
}

/// `text` with a stretch of it replaced, most often by something that keeps it JSON.
pub(crate) fn mutated(text: String) -> impl Strategy<Value = String> {
    let noise = "[0-9]{0,3}|1844674407370955161[56]|-1|1e9|null|true|\\[\\]|\\PC{0,3}";
    (0..text.len(), 0..4usize, noise).prop_map(move |(at, length, noise)| {
        let bytes = text.as_bytes();
        let end = (at + length).min(bytes.len());
        String::from_utf8_lossy(&[&bytes[..at], noise.as_bytes(), &bytes[end..]].concat())
            .into_owned()
    })
}

/// Goes through every game and every page.
pub(crate) fn tour(tab: &mut Tab) {
    for link in GAMES {
        tab.go(link);
        tab.play(1);
        tab.send(Action::Undo);
    }
    for panel in [Panel::Records, Panel::Calendar, Panel::Games] {
        tab.panel(panel);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_stored_text_is_read_or_set_aside(
        (saves, key, text) in prop::sample::select(&[with_saves_1 as fn() -> Browser, with_migrated_saves][..])
            .prop_flat_map(|saves| (Just(saves), prop::sample::select(Vec::from_iter(saves().contents()))))
            .prop_flat_map(|(saves, (key, text))| (Just(saves), Just(key), mutated(text)))
    ) {
        let browser = saves();
        browser.put(&key, &text);
        let mut tab = browser.open("");
        let is_told = tab.notice().contains("Damaged");
        tour(&mut tab);
        let is_set_aside = |(name, kept): (String, String)| name.contains(".damaged.") && text.contains(&kept);
        prop_assert!(!is_told || browser.contents().into_iter().any(is_set_aside));
        prop_assert!(!browser.open("").notice().contains("Damaged"));
    }
}
