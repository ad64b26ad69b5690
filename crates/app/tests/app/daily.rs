use mulberry_app::intent::{Action, PlayIntent, ShareForm};
use mulberry_engine::{Date, Game, Start};

use crate::{
    browser::Browser,
    tab::{CLASSIC, DAILY, Tab},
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
    tab.play_past_midnight();
    tab.reload();
    assert_eq!((tab.screen().daily.name(), tab.screen().is_practice), ("new", false));
    tab.lose();
    assert_eq!(tab.screen().card.unwrap().verdict, "1-day streak.\nA new daily board is ready.");
    let calendar = tab.calendar();
    assert_eq!([24, 25].map(|index| calendar.days[index].counts), [true, false]);
    assert_eq!((tab.streaks(), calendar.countdown.as_str()), ([1, 1], "23 h 59 min"));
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
fn a_date_that_has_not_begun_anywhere_is_practice_and_leaves_its_attempt() {
    let browser = Browser::new();
    let mut tab = browser.open("#daily=2026-12-27&beat=500");
    assert_eq!(tab.notice(), "The board of 27 Dec 2026 is not open yet, so this is practice.");
    tab.play(5);
    assert!(tab.screen().is_practice);
    browser.set_date("2026-12-27");
    tab.go("#daily");
    assert_eq!((tab.screen().is_today, tab.board().tiles().count()), (true, 2));
    assert_eq!((tab.first_line().as_str(), tab.help()), ("Score to beat: 500", [0, 0]));
}

#[test]
fn a_date_that_has_begun_further_east_is_played_at_once_and_counts() {
    let by_seed = format!("#size=4&seed={}", date("2026-12-26").seed());
    for link in ["#daily=2026-12-26", &by_seed] {
        let browser = Browser::new();
        let mut tab = browser.open(&format!("{link}&beat=50000"));
        assert_eq!((tab.screen().is_practice, tab.dialog()), (false, None));
        assert_eq!(tab.first_line(), "Score to beat: 50,000");
        tab.reload();
        tab.lose();
        assert_eq!(
            (tab.verdict().as_str(), tab.streaks()),
            ("Place 2 of 2. A friend wins.", [1, 1])
        );
        let result = tab.result();
        assert_eq!(finish(&browser, "2026-12-25").streaks(), [2, 2]);
        browser.set_date("2026-12-26");
        assert_eq!(browser.open("#daily").result(), result);
    }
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
    assert_eq!(tab.screen().line, "Next star: Mulberry pie (512)\n49 more moves for your streak");
    tab.make(512);
    tab.play(1);
    assert_eq!(tab.screen().line, "Next star: Layer cake (1024)");
    tab.lose();
    assert_eq!(tab.screen().line, "Your result is final.\nAny more play is practice.");
    assert_eq!(tab.screen().card.unwrap().verdict, "2-day streak.\nNext board at midnight.");
}
