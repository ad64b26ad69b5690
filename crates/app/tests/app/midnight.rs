//! The daily across midnight, and its links on other days.

use mulberry_app::{
    Panel,
    intent::{Action, MenuIntent, PlayIntent, PlaybackIntent, ShareForm},
    view::{CardButton, DialogView, Mode},
};
use mulberry_engine::{Date, Game, Start};

use crate::{
    browser::Browser,
    tab::{SITE, Tab},
};

const CHRISTMAS: &str = "#daily=2026-12-25";

fn next_morning(tab: &mut Tab) {
    tab.browser.set_date("2026-12-26");
    tab.send(PlayIntent::Wake);
}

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
        card.buttons.contains(&CardButton::Classic) && !card.buttons.contains(&CardButton::NewGame)
    );
    next_morning(&mut tab);
    let card = tab.screen().card.unwrap();
    assert_eq!(
        (card.main, card.verdict.as_str()),
        (CardButton::Today, "A new daily board is ready.")
    );
    tab.go("#daily");
    tab.play(1);
    tab.go(CHRISTMAS);
    assert_eq!(tab.screen().card.unwrap().verdict, "Today's board is still open.");
}

#[test]
fn a_friends_link_shows_who_won_however_long_after() {
    let mut tab = finished();
    let (board, score, result) = (tab.board(), tab.screen().score, tab.shared(ShareForm::Result));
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
            let (screen, theirs) =
                (visit.screen(), mulberry_app::Words::english().number(score - 8));
            assert_eq!((screen.mode, screen.score, screen.board), (Mode::Daily, score, board));
            assert_eq!(
                screen.card.unwrap().verdict,
                format!("You beat your friend's {theirs} by 8.")
            );
            assert_eq!(visit.shared(ShareForm::Result), result);
            let DialogView::Picture(picture) = visit.panel(Panel::Picture) else { unreachable!() };
            assert_eq!((picture.board, picture.score.as_str()), (board, "5,324 points"));
            let DialogView::Sharing(forms) = visit.panel(Panel::Sharing) else { unreachable!() };
            assert_eq!((forms.has_picture, forms.has_replay), (true, index < 69));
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
    next_morning(&mut tab);
    tab.lose();
    let screen = tab.screen();
    tab.reload();
    assert_eq!(tab.screen(), screen);
    let day = tab.calendar().days.remove(24);
    tab.go("#size=3");
    tab.send(PlayIntent::OpenLink(day.link.unwrap()));
    assert_eq!((day.score, day.is_open, tab.screen()), (Some(screen.score), false, screen));
}

#[test]
fn yesterdays_open_attempt_is_offered_and_holds_the_streak() {
    let browser = Browser::new();
    browser.set_date("2026-12-24");
    browser.open("#daily").lose();
    browser.set_date("2026-12-25");
    let mut evening = browser.open("#daily");
    evening.play(5);
    browser.set_date("2026-12-26");
    let mut tab = browser.open("#daily");
    let calendar = tab.calendar();
    assert_eq!((calendar.days[24].is_open, tab.streaks()), (true, [1, 1]));
    assert_eq!(
        tab.screen().notice.map(|notice| (notice.text, notice.offer)),
        Some(("Yesterday's board is still open.".into(), Some("Finish it")))
    );
    tab.send(PlayIntent::AcceptOffer);
    assert_eq!((tab.board(), tab.screen().mode), (evening.board(), Mode::Daily));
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
fn a_look_at_tomorrow_asks_first_and_counts_as_a_hint() {
    let by_seed = format!("#size=4&seed={}", Date::new(2026, 12, 26).unwrap().seed());
    for (link, answer, help) in [
        ("#daily=2026-12-26", MenuIntent::Confirm, [0, 1]),
        (&by_seed, MenuIntent::Confirm, [0, 1]),
        ("#daily=2026-12-26", MenuIntent::Close, [0, 0]),
    ] {
        let mut tab = Browser::new().open(&format!("{link}&beat=500"));
        assert!(matches!(
            tab.dialog(),
            Some(DialogView::Confirm(it)) if it.heading == "This board opens tomorrow"
        ));
        assert_eq!(tab.screen().title, "Classic 4×4");
        tab.send(answer);
        tab.play(5);
        next_morning(&mut tab);
        tab.go("#daily");
        assert_eq!((tab.screen().score, tab.first_line().as_str()), (0, "Score to beat: 500"));
        assert_eq!(tab.help(), help);
    }
}

#[test]
fn a_take_over_of_an_untouched_daily_reloads_as_practice() {
    let mut tab = Browser::new().open("#daily");
    tab.send(PlaybackIntent::Watch(None));
    tab.with_baker(MenuIntent::Confirm);
    tab.send(PlayIntent::TakeOver(None));
    let screen = tab.screen();
    tab.reload();
    assert_eq!((screen.mode, tab.screen()), (Mode::Practice, screen));
    let friend = Browser::with_seed(1).open(&tab.fragment);
    assert_eq!(friend.screen().mode, Mode::Daily, "its address gives nobody else a free look");
}

#[test]
fn the_players_own_link_keeps_the_friends_score() {
    let mut tab = Browser::new().open(&format!("{CHRISTMAS}&beat=4"));
    tab.play(30);
    let early = tab.shared(ShareForm::Result);
    tab.lose();
    let card = tab.screen().card;
    for link in [early, tab.shared(ShareForm::Result)] {
        tab.send(PlayIntent::OpenLink(link));
        assert_eq!(tab.screen().card, card);
    }
}

#[test]
fn midnight_says_that_the_board_and_the_score_to_beat_have_gone() {
    let mut tab = Browser::new().open(&format!("{CHRISTMAS}&beat=1764"));
    next_morning(&mut tab);
    assert_eq!(
        tab.notice(),
        "A new day, and a new board. Your friend's 1,764 was for 25 Dec 2026."
    );
    tab.send(PlayIntent::AcceptOffer);
    let opening = Game::new(Start::Daily(Date::new(2026, 12, 25).unwrap())).board();
    assert_eq!((tab.board(), tab.first_line().as_str()), (opening, "Score to beat: 1,764"));
}

#[test]
fn a_reloaded_replay_of_todays_daily_asks_and_counts_once() {
    let mut tab = Browser::new().open("#daily");
    tab.play(5);
    tab.send(PlaybackIntent::Replay);
    tab.send(MenuIntent::Confirm);
    tab.reload();
    assert_eq!((tab.is_asking(), tab.screen().mode), (false, Mode::Replay));
    tab.go("#daily");
    assert!(tab.shared(ShareForm::Result).contains("1 hint\n"));
}

#[test]
fn a_practice_score_is_marked_and_never_replaces_a_real_one() {
    let mut tab = finished();
    tab.send(Action::TryAgain);
    tab.play_otherwise(12);
    let (link, score) = (tab.shared(ShareForm::Result), tab.screen().score);
    let mut friend = Browser::with_seed(1).open("");
    friend.send(PlayIntent::OpenLink(link.clone()));
    assert_eq!(friend.first_line(), format!("Your friend's practice score: {score}"));
    friend.go(&format!("{CHRISTMAS}&beat=4"));
    friend.send(PlayIntent::OpenLink(link));
    assert_eq!(friend.first_line(), "Score to beat: 4");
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
