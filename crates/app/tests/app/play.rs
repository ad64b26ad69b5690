use mulberry_app::view::CardKind;
use mulberry_app::{
    Cue, Effect, Setting,
    baker::Baker,
    intent::{Action, PlayIntent, SettingsIntent},
};
use mulberry_engine::Direction::{Left, Right, Up};

use crate::{
    browser::Browser,
    tab::{CLASSIC, TIGHT, announced, answer},
};

fn set(name: &str, choice: &str) -> SettingsIntent {
    SettingsIntent::Set(Setting::named(name).unwrap(), choice.into())
}

#[test]
fn a_first_visit_is_a_classic_board_with_a_prompt_that_goes_at_the_first_move() {
    let mut tab = Browser::new().open("");
    let screen = tab.screen();
    assert_eq!((screen.board.size().side(), screen.board.tiles().count()), (4, 2));
    assert_eq!((screen.card, screen.notice, tab.dialog()), (None, None, None));
    assert!(screen.line.contains("\nSwipe"));
    tab.reload();
    assert_eq!((tab.board(), tab.records()[CLASSIC]), (screen.board, [0; 4]));
    tab.play(1);
    assert!(!tab.screen().line.contains("\nSwipe"));
}

#[test]
fn each_board_keeps_its_game_and_the_last_one_opens_next_time() {
    let browser = Browser::new();
    let mut tab = browser.open("");
    let boards = ["#size=4", "#size=3", "#daily", "#size=5"].map(|link| {
        tab.go(link);
        tab.play(6);
        (link, tab.board())
    });
    assert_eq!(browser.open("").board(), boards[3].1);
    for (link, board) in boards {
        assert_eq!(browser.open(link).board(), board);
    }
}

#[test]
fn undo_and_redo_outlast_a_reload_and_deal_the_same_tiles() {
    let mut tab = Browser::new().open("");
    let start = tab.board();
    tab.play(5);
    let end = tab.board();
    for _ in 0..7 {
        tab.reload();
        tab.send(Action::Undo);
    }
    assert_eq!((tab.board(), tab.screen().can_undo), (start, false));
    for _ in 0..5 {
        tab.reload();
        tab.send(Action::Redo);
    }
    assert_eq!((tab.board(), tab.screen().can_redo), (end, false));
    assert_eq!(tab.records()[CLASSIC][2], 1);
}

#[test]
fn settings_turn_off_undo_and_the_hint_and_turn_on_sound() {
    let mut tab = Browser::new().open("#board=2,2,0/0,0,0/0,0,0");
    for (name, choice) in [("undo", "off"), ("hints", "off"), ("sound", "on"), ("vibration", "off")]
    {
        tab.send(set(name, choice));
    }
    tab.reload();
    let effects = tab.send(Action::Slide(Left));
    assert!(effects.iter().any(|effect| matches!(effect, Effect::Sound(Cue::Merge(_)))));
    assert!(!effects.iter().any(|effect| matches!(effect, Effect::Vibrate(_))));
    assert_eq!([tab.send(Action::Undo), tab.send(Action::Hint)], [[], []]);
    assert_eq!(tab.screen().score, 4);
}

#[test]
fn a_move_is_announced_and_a_blocked_one_nudges() {
    let mut tab = Browser::new().open("#board=2,2,0/0,0,0/0,0,0");
    assert_eq!(
        tab.send(Action::Slide(Up)),
        [Effect::Nudge(Up), Effect::Announce("Cannot slide up.".into())]
    );
    let said = announced(&tab.send(Action::Slide(Left)));
    let (square, tile) = tab.board().tiles().nth(1).unwrap();
    let (row, col) = (square.row + 1, square.col + 1);
    assert_eq!(
        said,
        format!("Merged Bread roll (4). New {tile} at row {row}, column {col}. Score 4.")
    );
}

#[test]
fn the_goal_is_celebrated_and_counted_once() {
    let mut tab = Browser::new().open("#size=3");
    let last = tab.make(256);
    tab.reload();
    assert!(tab.screen().card.unwrap().kind == CardKind::Win);
    let won = tab.board();
    tab.play(1);
    assert_eq!(tab.board(), won, "the card holds the board still");

    tab.send(PlayIntent::KeepGoing);
    tab.send(Action::Undo);
    tab.reload();
    tab.send(Action::Slide(last));
    assert_eq!((tab.board(), tab.screen().card), (won, None));
    let records = tab.records();
    assert_eq!((records[TIGHT][0], records[TIGHT][3]), (tab.screen().score, 1));

    tab.new_game();
    tab.reload();
    assert_eq!((tab.screen().score, tab.records()), (0, records));
}

#[test]
fn a_game_that_starts_at_its_goal_shows_no_card() {
    let mut tab = Browser::new().open("#board=256,256,0/0,0,0/0,0,0");
    tab.send(Action::Slide(Left));
    assert_eq!(tab.screen().card, None);
}

#[test]
fn new_game_asks_only_in_mid_game_and_can_be_taken_back() {
    let mut tab = Browser::new().open("");
    tab.play(20);
    let played = tab.board();
    tab.send(Action::NewGame);
    assert!(tab.is_asking());
    tab.send(Action::Dismiss);
    assert_eq!(tab.board(), played);

    tab.new_game();
    assert_eq!(tab.screen().notice.unwrap().offer, Some("Take it back"));
    tab.send(Action::NewGame);
    assert!(!tab.is_asking());
    tab.play(2);
    tab.reload();
    tab.send(PlayIntent::TakeBack);
    assert_eq!((tab.board(), tab.records()[CLASSIC][2]), (played, 2));

    tab.lose();
    tab.send(Action::NewGame);
    assert_eq!(tab.board().tiles().count(), 2);
}

#[test]
fn the_unaided_best_stops_at_the_first_undo_or_hint() {
    for help in [Action::Undo, Action::Hint] {
        let mut tab = Browser::new().open("");
        tab.play(20);
        let unaided = tab.screen().score;
        tab.with_baker(help);
        tab.play(20);
        assert_eq!(tab.records()[CLASSIC][..2], [tab.screen().score, unaided]);
        assert!(unaided < tab.screen().score);
    }
}

#[test]
fn a_bake_is_a_first_only_once_and_never_in_practice() {
    let mut tab = Browser::new().open("#size=4&seed=1");
    tab.make(16);
    assert_eq!((tab.screen().first_bake, tab.biggest_bake().value()), (None, 2));
    tab.send(PlayIntent::GoHome);
    tab.make(16);
    assert_eq!(tab.feats(), ["New in your bakery:\nCroissant!"]);
    tab.go("#size=5");
    tab.make(16);
    assert_eq!((tab.screen().first_bake, tab.biggest_bake().value()), (None, 16));
}

#[test]
fn a_linked_game_opens_beside_the_own_game_and_resumes() {
    let mut tab = Browser::new().open("#size=3");
    tab.play(4);
    let (own, records) = (tab.board(), tab.records());
    for link in ["#size=3&seed=42", "#board=64,64,0/0,0,0/0,0,0&seed=3", "#daily=2020-02-29"] {
        tab.go(link);
        tab.play(9);
        let screen = tab.screen();
        assert!(screen.is_practice && screen.title.starts_with("Practice"));
        tab.reload();
        assert_eq!((tab.screen(), tab.fragment.as_str()), (screen, link));
    }
    tab.send(PlayIntent::GoHome);
    assert_eq!((tab.board(), tab.records(), tab.fragment.as_str()), (own, records, "#size=3"));
}

#[test]
fn a_bad_link_says_why_and_leaves_the_own_game() {
    let browser = Browser::new();
    let mut tab = browser.open("#size=5");
    tab.play(3);
    let linked = browser.open("#board=3,0,0/0,0,0/0,0,0");
    assert!(linked.notice().contains("\"3\" in the row \"3,0,0\" is not a bake's number"));
    assert_eq!((linked.board(), linked.fragment.as_str()), (tab.board(), "#size=5"));
    assert_eq!(browser.open("#colour=red").notice(), "");
}

#[test]
fn a_hint_shows_until_a_move_an_undo_or_escape() {
    for intent in [Action::Slide(Left), Action::Slide(Right), Action::Undo, Action::Dismiss] {
        let mut tab = Browser::new().open("#board=0,2,0/0,4,0/0,8,0");
        tab.send(Action::Slide(Left));
        tab.send(Action::Undo);
        tab.play(1);
        tab.with_baker(Action::Hint);
        let screen = tab.screen();
        assert!(screen.line.starts_with(&format!("Slide {}: ", screen.hint.unwrap())));
        let moves = !matches!(intent, Action::Slide(way) if screen.board.slide(way).is_none());
        tab.send(intent);
        assert_eq!(tab.screen().hint.is_none(), moves);
    }
}

#[test]
fn a_late_answer_for_an_old_board_is_dropped() {
    let mut tab = Browser::new().open("");
    let late = answer(&mut Baker::default(), &tab.send(Action::Hint)).unwrap();
    tab.play(1);
    tab.send(Action::Hint);
    tab.send(late);
    assert_eq!(tab.screen().hint, None);
}
