//! Late starts: practice of the last few hundred moves before a big tile.

use std::collections::HashSet;

use mulberry_app::view::CardKind;
use mulberry_app::{
    Panel,
    intent::{Action, MenuIntent, PlayIntent, ReviewIntent, ShareForm},
    view::{DialogView, Mode},
};
use mulberry_engine::{Board, hint::Advice, technique::Home};

use crate::{
    browser::Browser,
    support::{
        person::{MIDDLING, Person},
        player::Player,
    },
    tab::{Tab, asks},
};

/// The rate of success of each start, from 2048 up.
pub(crate) fn rates(tab: &mut Tab) -> Vec<String> {
    let DialogView::Boards(chooser) = tab.panel(Panel::Boards) else { unreachable!() };
    chooser.late_starts.into_iter().map(|start| start.detail).collect()
}

/// Follows the quick hint until a card shows.
fn play_well(tab: &mut Tab) {
    while tab.screen().card.is_none() {
        tab.send(Action::Slide(Advice::quick(&tab.board()).unwrap().best));
    }
}

#[test]
fn a_link_deals_another_board_each_time_and_a_reload_keeps_it() {
    let (mut tab, mut boards) = (Browser::new().open(""), HashSet::<Board>::new());
    for aim in [2048, 4096, 8192, 16_384].repeat(3) {
        tab.go(&format!("#stretch={aim}"));
        let screen = tab.screen();
        assert!(boards.insert(screen.board));
        assert_eq!((screen.mode, screen.board.biggest().value()), (Mode::Practice, aim / 2));
        assert_eq!(screen.title, format!("Practice · Late start to {aim}"));
        assert!(tab.first_line().ends_with(&format!("({aim})")), "{}", screen.line);
        tab.reload();
        assert_eq!(tab.screen(), screen);
    }
    let games = tab.browser.contents().into_keys().filter(|key| key.contains(".game."));
    assert_eq!(games.count(), 2, "starts that were never begun do not pile up");
    assert_eq!(rates(&mut tab), ["Not tried yet"; 4]);

    let friend = Browser::with_seed(1).open(&tab.fragment);
    assert_eq!(friend.screen().title, "Practice · Late start to 16384");
}

#[test]
fn another_aim_is_refused_with_the_four_that_there_are() {
    let tab = Browser::new().open("#stretch=1024");
    assert!(tab.notice().contains("aims for 2048, 4096, 8192 or 16384, not \"1024\""));
    assert_eq!(tab.screen().mode, Mode::Own);
}

#[test]
fn it_is_dealt_in_the_corner_of_the_players_latest_game() {
    let mut tab = Browser::new().open("#stretch=4096");
    assert_eq!(Home::of(&tab.board()), Some(Home::BOTTOM_LEFT));
    for (orientation, corner) in [(1, "top right"), (3, "bottom right"), (0, "top left")] {
        tab.go("#size=4");
        tab.new_game();
        let mut person = Person::new(MIDDLING, orientation, 1);
        for _ in 0..120 {
            tab.send(Action::Slide(person.choose(&tab.board()).unwrap()));
        }
        tab.go("#size=3");
        tab.play(2);
        tab.go("#stretch=4096");
        assert_eq!(Home::of(&tab.board()).unwrap().to_string(), corner);
    }
}

#[test]
fn each_start_keeps_its_own_rate_and_no_record() {
    let mut tab = Browser::new().open("#stretch=4096");
    tab.lose();
    let card = tab.screen().card.unwrap();
    assert_eq!(
        (card.headline.as_str(), card.verdict.as_str()),
        ("Not this time", "Made it: 0 of 1")
    );

    let mut tries = 1;
    while tab.screen().card.unwrap().kind != CardKind::Win {
        tab.send(Action::NewGame);
        play_well(&mut tab);
        tries += 1;
    }
    let rate = format!("Made it: 1 of {tries}");
    assert_eq!((tab.board().biggest().value(), tab.verdict()), (4096, rate.clone()));
    tab.reload();
    assert_eq!(tab.verdict(), rate);
    assert_eq!((tab.records(), tab.biggest_bake().value()), (vec![[0; 4]; 4], 2));

    let mut elsewhere = Browser::with_seed(1).open("#stretch=2048");
    elsewhere.play(1);
    assert_eq!(rates(&mut elsewhere)[0], "Not tried yet");
    elsewhere.lose();
    for _ in 0..2 {
        elsewhere.import(&tab.export(), false);
        assert_eq!(rates(&mut elsewhere)[..3], ["Made it: 0 of 1", &rate, "Not tried yet"]);
    }
}

#[test]
fn the_rate_outlives_the_moves() {
    let mut tab = Browser::new().open("");
    for _ in 0..65 {
        tab.go("#stretch=16384");
        tab.lose();
    }
    assert!(tab.browser.contents().keys().any(|key| key.contains("summaries")));
    tab.reload();
    assert_eq!(tab.verdict(), "Made it: 0 of 65");
}

#[test]
fn new_game_deals_another_and_the_one_that_was_begun_waits() {
    let mut tab = Browser::new().open("#stretch=8192");
    tab.play(2);
    let begun = tab.board();
    tab.send(Action::NewGame);
    assert!(tab.is_asking());
    tab.send(MenuIntent::Confirm);
    assert!(tab.board() != begun && tab.moves() == 0);
    assert!(tab.unfinished()[0].starts_with("Practice · Late start to 8192 · 25 Dec 2026"));
    tab.send(PlayIntent::TakeBack);
    assert_eq!(tab.board(), begun);
}

#[test]
fn it_has_the_hint_the_coach_and_a_review_whose_second_try_keeps_the_aim() {
    let mut tab = Browser::new().open("#stretch=8192");
    tab.with_baker(Action::Hint);
    let hint = tab.screen().hint.unwrap();
    tab.set("coach", "on");
    assert!(asks(&tab.send(Action::Slide(hint))));
    tab.lose();
    tab.with_baker(ReviewIntent::Open);
    tab.send(ReviewIntent::TryFrom(0));
    tab.play(1);
    assert_eq!(tab.screen().title, "Practice · Late start to 8192");
    assert_eq!(rates(&mut tab)[2], "Made it: 0 of 1");
}

#[test]
fn the_review_of_a_lost_game_offers_the_start_that_fits() {
    let offer = |tab: &mut Tab| {
        tab.with_baker(ReviewIntent::Open);
        let Some(DialogView::Findings(findings)) = tab.dialog() else { panic!("no findings") };
        tab.send(MenuIntent::Close);
        findings.late_start
    };
    let mut tab = Browser::new().open("#board=2048,1024,512,256/8,16,32,64/2,4,0,0/0,0,0,0");
    tab.play(1);
    assert_eq!(offer(&mut tab), None);
    tab.lose();
    let (label, link) = offer(&mut tab).unwrap();
    assert_eq!((label.as_str(), link.as_str()), ("Practise the way to 4096", "#stretch=4096"));
}

#[test]
fn a_friend_gets_the_same_board_and_task_and_no_rate() {
    let mut tab = Browser::new().open("#stretch=4096");
    let board = tab.board();
    tab.lose();
    let text = tab.shared(ShareForm::Result);
    assert!(text.contains("Not this time"), "{text}");

    let mut friend = Browser::with_seed(1).open(text.lines().last().unwrap());
    for _ in 0..2 {
        let screen = friend.screen();
        assert_eq!((screen.board, screen.title.as_str()), (board, "Practice · Late start to 4096"));
        friend.reload();
    }
    friend.lose();
    assert_eq!(friend.screen().card.unwrap().headline, "Not this time");
    assert_eq!(rates(&mut friend), ["Not tried yet"; 4]);

    for link in ["#size=4&seed=1&aim=4096", "#board=4096,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2&aim=4096"] {
        friend.go(link);
        assert_eq!(friend.screen().title, "Practice · Classic 4×4");
    }
}
