//! The daily across midnight, and its links on other days.

use mulberry_app::{
    Panel,
    intent::{Action, MenuIntent, PlayIntent, PlaybackIntent},
    view::{CardButton, DialogView, Mode},
};
use mulberry_engine::{Date, Game, Start};

use crate::{
    browser::Browser,
    tab::{SITE, Tab},
};

const CHRISTMAS: &str = "#daily=2026-12-25";

fn finished() -> Tab {
    let mut tab = Browser::new().open("#daily");
    tab.lose();
    tab
}

#[test]
fn the_dailys_cards_lead_to_todays_board_or_to_classic() {
    let mut tab = finished();
    let card = tab.screen().card.unwrap();
    assert!(
        card.buttons().any(|it| it == CardButton::Classic)
            && !card.buttons().any(|it| it == CardButton::NewGame)
    );
    tab.play_past_midnight();
    let card = tab.screen().card.unwrap();
    assert_eq!(
        (card.main, card.verdict.as_str()),
        (CardButton::Today, "1-day streak.\nA new daily board is ready.")
    );
    tab.go("#daily");
    tab.play(1);
    tab.go(CHRISTMAS);
    assert_eq!(tab.screen().card.unwrap().verdict, "1-day streak.\nToday's board is still open.");
}

#[test]
fn a_friends_link_shows_who_won_however_long_after() {
    let mut tab = finished();
    let (board, score, result) = (tab.board(), tab.screen().score, tab.result());
    // The best game always keeps its moves, so a better game is played to take that role from the
    // daily.
    tab.go("#size=4");
    tab.make(1024);
    tab.end_game();
    let days = std::iter::successors(Date::new(2026, 12, 26), |date| date.next());
    for (index, date) in days.take(70).enumerate() {
        tab.browser.set_date(&date.to_string());
        // By the last of these days, only the daily's summary is left.
        if [0, 45, 69].contains(&index) {
            let mut visit = tab.browser.open(&format!("{CHRISTMAS}&beat={}", score - 8));
            visit.reload();
            let screen = visit.screen();
            assert_eq!((screen.mode, screen.score, screen.board), (Mode::Daily, score, board));
            assert_eq!(visit.verdict(), "Place 1 of 2. You win!");
            assert_eq!(visit.result(), result);
            let DialogView::Picture(picture) = visit.panel(Panel::Picture) else { unreachable!() };
            assert_eq!((picture.board, picture.score.as_str()), (board, "5,324 points"));
            let DialogView::Sharing(forms) = visit.panel(Panel::Sharing) else { unreachable!() };
            assert_eq!((forms.board.is_some(), forms.has_replay), (true, index < 69));
            visit.send(Action::TryAgain);
            assert_eq!((visit.screen().mode, visit.screen().score), (Mode::Practice, 0));
        }
        tab.go("#daily");
        tab.play(1);
        tab.end_game();
    }
}

#[test]
fn a_daily_finished_after_midnight_reloads_as_its_result_and_opens_from_the_calendar() {
    let mut tab = Browser::new().open("#daily");
    tab.play(5);
    tab.play_past_midnight();
    tab.lose();
    let screen = tab.screen();
    tab.reload();
    tab.send(PlayIntent::DismissNotice);
    assert_eq!(tab.screen(), screen);
    let day = tab.calendar().days.remove(24);
    tab.go("#size=3");
    tab.send(PlayIntent::OpenLink(day.link.unwrap()));
    assert_eq!((day.score, day.is_open, tab.screen()), (Some(screen.score), false, screen));
}

#[test]
fn new_game_on_an_open_daily_leads_to_classic_and_ends_nothing() {
    let mut tab = Browser::new().open("#daily");
    tab.play(5);
    let screen = tab.screen();
    tab.new_game();
    assert_eq!((tab.screen().title.as_str(), tab.screen().daily.name()), ("Classic 4×4", "begun"));
    tab.go("#daily");
    assert_eq!(tab.screen(), screen);
}

#[test]
fn a_take_over_of_an_untouched_daily_reloads_as_practice() {
    let mut tab = Browser::new().open("#daily");
    tab.send(PlaybackIntent::Watch(None));
    tab.send(PlayIntent::TakeOver(None));
    let screen = tab.screen();
    tab.reload();
    assert_eq!((screen.mode, tab.screen()), (Mode::Practice, screen));
}

#[test]
fn midnight_says_that_the_board_has_gone_and_offers_it_with_its_friends() {
    let mut tab = Browser::new().open(&format!("{CHRISTMAS}&beat=1764"));
    tab.play_past_midnight();
    assert_eq!(
        tab.notice(),
        "A new day has begun, and this is its board. The last one is now practice."
    );
    tab.send(PlayIntent::AcceptOffer);
    let opening = Game::new(Start::Daily(Date::new(2026, 12, 25).unwrap())).board();
    assert_eq!((tab.board(), tab.first_line().as_str()), (opening, "Score to beat: 1,764"));
}

#[test]
fn a_link_opens_from_the_middle_of_a_message() {
    for words in ["it is fun", "\nit is fun!", ", it's fun #2048", "\u{a0}ok"] {
        let mut tab = Browser::new().open("");
        tab.send(PlayIntent::OpenLink(format!("try #1: {SITE}#size=3&seed=42 {words}")));
        assert_eq!(tab.fragment, "#size=3&seed=42", "{words}");
    }
}

#[test]
fn the_position_of_a_finished_game_is_not_offered() {
    for (mut tab, is_offered) in [(finished(), false), (Browser::new().open(""), true)] {
        tab.send(MenuIntent::Open(Panel::Sharing));
        let view = tab.app.dialog().unwrap().view;
        assert!(matches!(view, DialogView::Sharing(it) if it.has_position == is_offered));
    }
}

#[test]
fn the_next_morning_today_leads_and_the_unfinished_daily_waits_under_games() {
    for left_open in [true, false] {
        let mut tab = Browser::new().open("#daily");
        tab.play(5);
        let board = tab.board();
        tab.browser.set_time("2026-12-26", 7 * 60);
        if left_open {
            tab.send(PlayIntent::Wake);
        } else {
            tab = tab.browser.open("");
        }
        assert_eq!((tab.screen().is_today, tab.notice().as_str()), (true, ""));
        assert_eq!(tab.unfinished(), ["Daily 25 Dec 2026: 8 points · 5 moves"]);
        let DialogView::Day(today) = tab.panel(Panel::Today) else { unreachable!() };
        assert_eq!(today.yesterdays_board.as_deref(), Some(CHRISTMAS));
        tab.resume(0);
        tab.send(PlayIntent::Wake);
        assert_eq!((tab.board(), tab.screen().mode), (board, Mode::Daily));
    }
}

#[test]
fn a_daily_that_is_played_across_midnight_stays_until_the_player_takes_a_break() {
    let mut tab = Browser::new().open("#daily");
    tab.play_past_midnight();
    tab.play(1);
    tab.play_past_midnight();
    tab.play(1);
    assert_eq!(tab.browser.copy().open("").screen().title, "Daily 26 Dec 2026");
    for (minutes, title) in [(120, "Daily 26 Dec 2026"), (121, "Daily 27 Dec 2026")] {
        tab.browser.set_time("2026-12-27", minutes);
        tab.send(PlayIntent::Wake);
        assert_eq!(tab.screen().title, title);
    }
}

#[test]
fn the_next_morning_yesterdays_orders_give_way_but_an_open_dialog_does_not() {
    let mut tab = Browser::new().open("#order");
    tab.play(1);
    tab.send(MenuIntent::Open(Panel::Settings));
    tab.browser.set_time("2026-12-26", 7 * 60);
    tab.send(PlayIntent::Wake);
    assert!(tab.dialog().is_some() && !tab.screen().is_today);

    let mut tab = Browser::new().open("#order");
    tab.play(1);
    tab.browser.set_time("2026-12-26", 7 * 60);
    tab.send(PlayIntent::Wake);
    assert_eq!(
        (tab.screen().title.as_str(), tab.fragment.as_str()),
        ("Day 2 · Order 1 of 3, easy", "#order")
    );
}
