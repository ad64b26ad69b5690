//! The page of games: what it lists, in what order, and what it asks.

use mulberry_app::{
    BoardKey, ListKind, Panel,
    intent::{Action, EditorIntent, GameListIntent, MenuIntent, PlayIntent, Seek},
    view::DialogView,
};
use mulberry_engine::Size;

use crate::{
    browser::Browser,
    tab::{announced, list},
};

#[test]
fn an_old_game_that_ends_today_is_the_latest_result() {
    let mut tab = Browser::new().open("#size=3");
    tab.play(5);
    tab.new_game();
    tab.browser.set_date("2026-12-26");
    for _ in 0..20 {
        tab.lose();
        tab.new_game();
    }
    tab.resume(0);
    tab.lose();
    let latest = tab.games().replays.into_iter().find(|it| it.kind == ListKind::Recent).unwrap();
    assert_eq!(
        (latest.title.as_str(), tab.results(BoardKey::Size(Size::Three))),
        ("Tight 3×3 · 25 Dec 2026", 21)
    );
}

#[test]
fn a_game_with_no_move_is_not_kept_and_pushes_none_out() {
    let browser = Browser::new();
    let mut tab = browser.open("#seed=1&game=new");
    tab.make(64);
    let (screen, stored) = (tab.screen(), browser.contents());
    for seed in 2..40 {
        browser.open(&format!("#seed={seed}&game=new")).go(&format!("#seed={seed}"));
    }
    tab.send(PlayIntent::Wake);
    assert_eq!((tab.screen(), browser.contents()), (screen, stored));
}

#[test]
fn an_untouched_take_over_reloads_but_is_not_listed_and_goes_after_a_month() {
    let mut tab = Browser::new().open("#size=3&seed=42&moves=1.7.AUC1");
    tab.send(PlayIntent::Seek(Seek::To(5)));
    tab.send(PlayIntent::TakeOver(None));
    let board = tab.board();
    tab.reload();
    assert_eq!((tab.board(), tab.unfinished()), (board, vec![]));
    tab.browser.set_date("2027-01-26");
    tab.browser.open("");
    assert!(tab.browser.contents().values().all(|text| !text.contains("seed=42")));
}

#[test]
fn a_game_that_was_undone_to_its_start_does_not_wait() {
    let mut tab = Browser::new().open("");
    tab.play(3);
    for intent in [Action::Undo, Action::Undo, Action::Undo, Action::NewGame] {
        tab.send(intent);
    }
    assert!(!tab.is_asking() && !tab.screen().can_redo);
    assert_eq!((tab.unfinished(), tab.games().replays), (vec![], vec![]));
}

#[test]
fn the_question_to_end_a_game_shows_that_game_and_cancel_goes_back() {
    let mut tab = Browser::new().open("#size=3");
    for moves in [4, 6] {
        tab.new_game();
        tab.play(moves);
    }
    let board = tab.board();
    tab.go("#size=5");
    tab.play(2);
    let games = tab.games().unfinished;
    let moves = games.iter().map(|game| game.detail.rsplit(" · ").next().unwrap());
    assert_eq!(Vec::from_iter(moves), ["2 moves", "6 moves", "4 moves"]);
    tab.send(GameListIntent::AskToEnd(games[1].handle));
    let Some(DialogView::Confirm(question)) = tab.dialog() else { unreachable!() };
    let asked = question.game.unwrap();
    assert_eq!(
        (&asked.title, &asked.detail, asked.board),
        (&games[1].title, &games[1].detail, Some(board))
    );
    tab.send(MenuIntent::Cancel);
    assert!(matches!(tab.dialog(), Some(DialogView::Games(list)) if list.unfinished == games));
}

#[test]
fn every_game_that_was_really_played_can_be_found_again() {
    let mut tab = Browser::new().open("#daily");
    tab.lose();
    tab.send(Action::Undo);
    tab.play_otherwise(10_000);
    tab.go("#seed=7");
    tab.play(9);
    tab.end_game();
    tab.send(EditorIntent::Paste("2,2,0/0,0,0/0,0,0".into()));
    tab.play(3);
    let mut elsewhere = Browser::with_seed(1).open("");
    elsewhere.import(&tab.export(), false);
    for mut tab in [tab.browser.open(""), elsewhere] {
        let games = tab.games();
        let recent = games.replays.iter().filter(|game| game.kind == ListKind::Recent);
        let titles = games.unfinished.iter().map(|it| &it.title).chain(recent.map(|it| &it.title));
        let expected = [
            "Practice · Tight 3×3 · 25 Dec 2026",
            "Challenge · Classic 4×4 · 25 Dec 2026",
            "Practice · Daily 25 Dec 2026",
        ];
        assert_eq!(Vec::from_iter(titles), expected);
    }
}

#[test]
fn a_long_list_shows_its_latest_games_until_all_are_asked_for() {
    let mut tab = Browser::new().open("");
    for _ in 0..30 {
        tab.play(1);
        tab.new_game();
    }
    let (all, DialogView::Games(short)) = (tab.games(), tab.panel(Panel::Games)) else {
        unreachable!()
    };
    assert_eq!((all.unfinished.len(), all.shortened), (30, vec![]));
    assert_eq!(short.unfinished, all.unfinished[..short.unfinished.len()]);
    assert_eq!(short.shortened, [(ListKind::Unfinished, "Show all 30".into())]);
}

#[test]
fn a_resumed_game_must_beat_the_record_that_was_made_meanwhile() {
    let mut tab = Browser::new().open("#size=5");
    tab.make(1024);
    tab.go("#size=4");
    tab.play(6);
    tab.new_game();
    tab.play(3);
    tab.new_game();
    tab.play(50);
    let record = tab.screen().score;
    tab.resume(1);
    let mut announced_at = Vec::new();
    while let Some(direction) = tab.board().legal_moves().next() {
        let said = announced(&tab.send(Action::Slide(direction)));
        announced_at.extend(said.contains("A new best score!").then(|| tab.screen().score));
    }
    assert!(matches!(announced_at[..], [score] if score > record), "{announced_at:?} for {record}");
    assert_eq!(
        tab.screen().card.unwrap().verdict,
        format!("Game over. Your old best was {record}.")
    );
}

#[test]
fn a_win_that_is_left_has_had_its_card() {
    for leave in [
        &list![Action::NewGame, MenuIntent::Confirm][..],
        &list![PlayIntent::OpenLink("#size=5".into())],
    ] {
        let mut tab = Browser::new().open("#size=3");
        tab.make(256);
        leave.iter().for_each(|intent| drop(tab.send(intent.clone())));
        tab.reload();
        tab.resume(0);
        assert_eq!((tab.board().biggest().value(), tab.screen().card), (256, None));
    }
}
