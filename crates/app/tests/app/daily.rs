use mulberry_app::intent::{
    Action, MenuIntent, PlayIntent, PlaybackIntent, ReviewIntent, ShareForm,
};
use mulberry_engine::{Date, Game, Start};

use crate::{
    browser::Browser,
    tab::{CLASSIC, DAILY, Tab, list},
};

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn finish(browser: &Browser, day: &str) -> Tab {
    browser.set_date(day);
    let mut tab = browser.open("#daily");
    tab.lose();
    tab
}

#[test]
fn every_way_to_today_leads_to_the_one_attempt() {
    let browser = Browser::new();
    let mut tab = browser.open("#daily");
    assert_eq!(tab.board(), Game::new(Start::Daily(date("2026-12-25"))).board());
    assert_eq!(
        (tab.screen().daily.name(), tab.screen().title.as_str()),
        ("new", "Daily 25 Dec 2026")
    );
    tab.play(8);
    let by_seed = format!("#size=4&seed={}", date("2026-12-25").seed());
    for link in ["#daily", "#daily=2026-12-25", &by_seed] {
        assert_eq!(browser.open(link).screen().board, tab.board());
        assert!(browser.open(link).screen().is_today);
    }
    let records = tab.records();
    assert_eq!(
        (records[DAILY], records[DAILY][2], tab.screen().daily.name()),
        (records[CLASSIC], 1, "begun")
    );
}

#[test]
fn a_game_across_midnight_counts_for_the_day_it_began() {
    let browser = Browser::new();
    let mut tab = browser.open("#daily");
    tab.play(5);
    browser.set_date("2026-12-26");
    tab.send(PlayIntent::Wake);
    tab.reload();
    assert_eq!((tab.screen().daily.name(), tab.screen().is_practice), ("new", false));
    tab.lose();
    assert_eq!(tab.screen().card.unwrap().verdict, "A new daily board is ready.");
    let calendar = tab.calendar();
    assert_eq!([24, 25].map(|index| calendar.days[index].counts), [true, false]);
    assert_eq!((tab.streaks(), calendar.countdown.as_str()), ([1, 1], "2 h 5 min"));
}

#[test]
fn an_untouched_board_gives_way_at_midnight() {
    let browser = Browser::new();
    let mut tab = browser.open("#daily");
    browser.set_date("2026-12-26");
    tab.send(PlayIntent::Wake);
    assert_eq!(
        (tab.screen().title.as_str(), tab.fragment.as_str()),
        ("Daily 26 Dec 2026", "#daily")
    );
}

#[test]
fn the_result_is_final_at_a_dead_end_or_when_the_player_ends_it() {
    let endings: [fn(&mut Tab); 2] = [
        |tab| {
            tab.lose();
            tab.send(Action::Undo);
        },
        |tab| {
            tab.end_game();
            tab.send(Action::TryAgain);
        },
    ];
    for end in endings {
        let browser = Browser::new();
        let mut tab = browser.open("#daily");
        tab.play(30);
        end(&mut tab);
        let (records, result) = (tab.records(), browser.open("#daily").shared(ShareForm::Result));
        let practice = tab.board();
        tab.reload();
        assert_eq!(
            (tab.board(), tab.screen().title.as_str()),
            (practice, "Practice · Daily 25 Dec 2026")
        );
        tab.make(512);
        assert_eq!((tab.records(), tab.screen().daily.name()), (records, "done"));
        assert_eq!(browser.open("#daily").shared(ShareForm::Result), result);
    }
}

#[test]
fn a_day_counts_from_512_but_not_for_being_ended() {
    let browser = Browser::new();
    let mut tab = browser.open("#daily");
    tab.make(256);
    assert_eq!(tab.streaks(), [0, 0]);
    tab.make(512);
    tab.send(Action::Undo);
    assert_eq!(tab.streaks(), [1, 1]);
    browser.set_date("2026-12-26");
    tab.go("#daily");
    tab.play(3);
    tab.end_game();
    assert_eq!(tab.streaks(), [1, 1]);
}

#[test]
fn streaks_run_over_leap_days_and_break_at_a_missed_day() {
    let browser = Browser::new();
    for day in ["2028-02-27", "2028-02-28", "2028-02-29", "2028-03-01"] {
        finish(&browser, day);
    }
    for (today, streaks) in [("2028-03-02", [4, 4]), ("2028-03-03", [0, 4]), ("2028-02-28", [4, 4])]
    {
        browser.set_date(today);
        assert_eq!(browser.open("").streaks(), streaks, "{today}");
    }
    assert_eq!(finish(&browser, "2028-03-03").streaks(), [1, 4]);
}

#[test]
fn a_clock_set_back_gives_no_second_attempt_and_loses_no_game() {
    let browser = Browser::new();
    for day in 10..20 {
        finish(&browser, &format!("2026-12-{day}"));
    }
    browser.set_date("2026-12-20");
    let mut tab = browser.open("#daily");
    tab.play(7);
    let (open, records) = (tab.board(), tab.records());
    for day in ["2026-12-19", "2026-12-10"] {
        browser.set_date(day);
        tab.go("#daily");
        tab.send(Action::Undo);
        tab.play(3);
        assert_eq!((tab.screen().is_practice, tab.screen().daily.name()), (true, "done"));
    }
    browser.set_date("2026-12-20");
    tab.go("#daily");
    assert_eq!((tab.board(), tab.records()), (open, records));
}

#[test]
fn a_date_that_has_not_begun_is_practice_and_leaves_its_attempt() {
    let browser = Browser::new();
    let mut tab = browser.open("#daily=2026-12-26");
    tab.send(MenuIntent::Confirm);
    tab.play(5);
    assert!(tab.screen().is_practice);
    browser.set_date("2026-12-26");
    tab.go("#daily");
    assert_eq!((tab.screen().is_today, tab.board().tiles().count()), (true, 2));
}

#[test]
fn a_look_at_an_open_attempts_tiles_asks_first_and_counts_as_a_hint() {
    let mut friend = Browser::new().open("#daily");
    friend.play(12);
    let replay = PlayIntent::OpenLink(friend.shared(ShareForm::Replay));
    for peek in
        list![PlaybackIntent::Watch(None), ReviewIntent::Open, PlaybackIntent::Replay, replay]
    {
        let mut tab = Browser::new().open("#daily");
        tab.play(2);
        tab.send(peek.clone());
        assert!(tab.is_asking() && tab.screen().transport.is_none());
        tab.send(MenuIntent::Close);
        assert_eq!(tab.help(), [0, 0]);

        tab.send(peek);
        tab.with_baker(MenuIntent::Confirm);
        assert!(!tab.is_asking() && (tab.dialog().is_some() || tab.screen().transport.is_some()));
        tab.send(PlayIntent::TakeOver(None));
        tab.go("#daily");
        assert_eq!((tab.moves(), tab.help()), (2, [0, 1]));
    }
    friend.lose();
    friend.send(PlaybackIntent::Replay);
    assert!(friend.screen().transport.is_some());
}

#[test]
fn the_daily_explains_itself_from_the_first_move_to_the_card() {
    let browser = Browser::new();
    finish(&browser, "2026-12-24");
    browser.set_date("2026-12-25");
    let mut tab = browser.open("#daily");
    assert_eq!(
        tab.screen().line,
        "Next star: Mulberry pie (512)\nOne board for all. Your first try counts."
    );
    tab.play(1);
    assert_eq!(
        tab.screen().line,
        "Next star: Mulberry pie (512)\nBake it, or play to the end, for your streak."
    );
    tab.make(512);
    tab.play(1);
    assert_eq!(tab.screen().line, "Next star: Layer cake (1024)\nGoal: Wedding cake (2048)");
    tab.lose();
    assert_eq!(tab.screen().line, "Your result is final.\nAny more play is practice.");
    assert_eq!(tab.screen().card.unwrap().verdict, "2-day streak.\nNext board at midnight.");
}
