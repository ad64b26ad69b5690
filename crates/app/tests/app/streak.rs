//! Which days count, which are forgiven, and how the player is told.

use std::iter::successors;

use mulberry_app::{
    Panel,
    intent::{Action, GameListIntent, PlayIntent, ShareForm},
    view::DialogView,
};
use mulberry_engine::{Date, order::Outcome};
use proptest::prelude::*;

use crate::{browser::Browser, seeded, tab::Tab};

fn days_from(first: &str) -> impl Iterator<Item = String> {
    successors(first.parse().ok(), |date: &Date| date.next()).map(|date| date.to_string())
}

/// Goes through a day for each letter from 1 March 2027, and opens the game on the day after. `x`
/// plays 50 moves, `o` plays 5, `v` only visits, and `.` stays away.
fn live(days: &str) -> Tab {
    let (browser, mut dates) = (Browser::new(), days_from("2027-03-01"));
    for day in days.chars() {
        browser.set_date(&dates.next().unwrap());
        match day {
            'x' => browser.open("#daily").play(50),
            'o' => browser.open("#daily").play(5),
            'v' => drop(browser.open("#daily").send(Action::Dismiss)),
            _ => {}
        }
    }
    browser.set_date(&dates.next().unwrap());
    browser.open("#size=4")
}

fn days_off(tab: &mut Tab) -> Vec<u32> {
    tab.calendar().days.iter().filter(|day| day.is_day_off).map(|day| day.day).collect()
}

#[test]
fn a_day_counts_from_fifty_moves_and_an_undo_does_not_take_that_back() {
    let mut tab = Browser::new().open("#daily");
    tab.play(49);
    tab.reload();
    assert_eq!(tab.streaks(), [0, 0]);
    assert!(tab.screen().line.ends_with("\n1 more move for your streak"));
    tab.play(1);
    tab.send(Action::Undo);
    tab.send(Action::Undo);
    tab.end_game();
    tab.reload();
    assert_eq!(tab.streaks(), [1, 1]);
}

#[test]
fn finished_orders_count_however_they_went_and_practice_does_not() {
    let browser = Browser::new();
    for date in ["2026-12-30", "2026-12-31"] {
        browser.set_date(date);
        let mut tab = browser.open("#order");
        tab.serve(date, &[Outcome::Missed; 8]);
        let before = tab.screen().streak;
        tab.serve(date, &[Outcome::Missed]);
        assert_eq!(tab.screen().streak, before + 1);
    }
    browser.set_date("2027-01-01");
    let mut tab = browser.open("#order=2026-12-29");
    tab.serve("2026-12-29", &[Outcome::AtPar; 3]);
    tab.go("#daily=2026-12-29");
    tab.lose();
    assert_eq!(browser.open("").screen().streak, 2, "a start knows of last month's orders");
}

#[test]
fn one_missed_day_in_seven_is_a_day_off() {
    for (days, streaks, off) in [
        ("xxx", [3, 3], &[][..]),
        ("xxx.", [3, 3], &[4]),
        ("xxxox", [4, 4], &[4]),
        ("xxx..", [0, 3], &[]),
        ("xxx..x", [1, 3], &[]),
        ("x.xxxxx.x", [1, 6], &[2]),
        ("x.xxxxxx.x", [8, 8], &[2, 9]),
        ("x.x.x.x", [2, 2], &[2, 6]),
    ] {
        let mut tab = live(days);
        assert_eq!((tab.streaks(), &days_off(&mut tab)[..]), (streaks, off), "{days}");
    }
}

#[test]
fn a_streak_runs_over_a_leap_day_and_survives_a_clock_that_is_set_back() {
    let browser = Browser::new();
    for date in days_from("2028-02-27").take(4) {
        browser.set_date(&date);
        browser.open("#daily").lose();
    }
    for (today, streaks) in [("2028-03-02", [4, 4]), ("2028-02-28", [4, 4]), ("2020-01-01", [0, 4])]
    {
        browser.set_date(today);
        assert_eq!(browser.open("").streaks(), streaks, "{today}");
    }
}

#[test]
fn flying_east_costs_neither_the_streak_nor_the_day_off() {
    // Los Angeles to Auckland loses one date, and Pago Pago to Kiritimati can lose two.
    for (from, to, arrival, streak) in
        [(-8, 13, 12, 4), (-11, 14, 13, 4), (13, -8, 12, 1), (1, 1, 12, 1)]
    {
        let browser = Browser::new();
        let play = |day: u32| {
            browser.set_date(&format!("2027-01-{day:02}"));
            browser.open("#daily").play(50);
        };
        browser.set_zone(from);
        [7, 9, 10].into_iter().for_each(play);
        browser.set_zone(to);
        play(arrival);
        let mut elsewhere = Browser::with_seed(1).open("");
        elsewhere.browser.set_date(&format!("2027-01-{arrival}"));
        elsewhere.import(&browser.open("").export(), false);
        assert_eq!(
            [browser.open("").streaks()[0], elsewhere.streaks()[0]],
            [streak; 2],
            "{from} to {to}"
        );
    }
}

#[test]
fn the_first_visit_of_a_day_tells_of_the_streak_once() {
    for (days, news) in [
        ("xxx", "A new day for your 3-day streak."),
        ("xxx.", "Yesterday was a day off. Your 3-day streak goes on."),
        ("xxxxx..xx...", "Welcome back! Your streak ended at 2 days, and your longest is 5."),
        ("xxxvv", "Welcome back! Your streak ended at 3 days, your longest yet."),
        ("x..", "Welcome back! Today can start a new streak."),
        ("xxx..v", ""),
        ("o", ""),
    ] {
        let mut tab = live(days);
        assert_eq!(tab.notice(), news, "{days}");
        tab.send(PlayIntent::Wake);
        tab.reload();
        assert_eq!(tab.notice(), news, "it may not have been read");
        tab.send(PlayIntent::AcceptOffer);
        assert_eq!(matches!(tab.dialog(), Some(DialogView::Day(_))), !news.is_empty());
        tab.reload();
        assert_eq!(tab.notice(), "");
    }
}

#[test]
fn the_news_goes_once_its_figure_is_out_of_date() {
    let mut tab = live("xxx.");
    tab.browser.open("#daily").play(50);
    tab.send(PlayIntent::Wake);
    assert_eq!((tab.screen().streak, tab.notice().as_str()), (4, ""));
}

#[test]
fn ending_a_daily_early_warns_first_and_says_what_would_still_count() {
    let mut tab = live("xxx");
    tab.go("#daily");
    tab.play(20);
    let handle = tab.games().unfinished[0].handle;
    tab.send(GameListIntent::AskToEnd(handle));
    let Some(DialogView::Confirm(question)) = tab.dialog() else { unreachable!() };
    assert!(question.explanation.ends_with("Make 30 more moves, or finish the day's orders."));
    tab.end_game();
    assert_eq!(tab.verdict(), "3-day streak.\nToday counts once you finish its orders.");
}

#[test]
fn every_screen_and_share_gives_the_same_figure() {
    let mut tab = live("xxxox");
    tab.go("#order");
    tab.serve("2027-03-06", &[Outcome::AtPar; 3]);
    let mut texts = vec![tab.verdict(), tab.shared(ShareForm::Result), tab.screen().today_label];
    tab.go("#daily=2027-03-02");
    tab.lose();
    let DialogView::Picture(picture) = tab.panel(Panel::Picture) else { unreachable!() };
    let DialogView::Day(today) = tab.panel(Panel::Today) else { unreachable!() };
    texts.extend([tab.verdict(), tab.shared(ShareForm::Result), picture.notes]);
    texts.push(today.streak.unwrap().title);
    assert!(texts.iter().all(|text| text.contains("5-day streak")), "{texts:#?}");
    assert_eq!((tab.screen().streak, tab.streaks()), (5, [5, 5]));
}

#[test]
fn finishing_an_earlier_day_never_shortens_the_streak() {
    proptest!(seeded(40), |(days in "[xxxo]{8,16}")| {
        let mut tab = live(&days);
        for (date, _) in days_from("2027-03-01").zip(days.chars()).filter(|it| it.1 == 'o') {
            let before = tab.streaks();
            tab.go(&format!("#daily={date}"));
            tab.play(45);
            let after = tab.streaks();
            prop_assert!(after[0] >= before[0] && after[1] >= before[1], "{before:?} fell to {after:?}");
        }
        prop_assert_eq!(tab.streaks(), [days.len() as u64; 2]);
    });
}

/// Version 1 counted the run that ends today or yesterday, or the day before if yesterday's
/// attempt is still open.
#[test]
fn no_streak_of_version_1_gets_shorter() {
    proptest!(seeded(200), |(days in "[xxx.]{1,20}", is_yesterday_open: bool)| {
        let (browser, mut dates) = (Browser::new(), days_from("2027-03-01"));
        let rows = days.chars().zip(&mut dates).filter(|it| it.0 == 'x');
        let rows = Vec::from_iter(rows.map(|(_, date)| format!(r#"["{date}",20,9,0,0,true,[20,20,3]]"#)));
        browser.put("mulberry.days", &format!(r#"{{"version":1,"data":[{}]}}"#, rows.join(",")));
        if is_yesterday_open {
            let date = dates.next().unwrap();
            browser.set_date(&date);
            let mut tab = browser.copy().open("#daily");
            tab.play(1);
            let moves = tab.replay().split("moves=").last().unwrap().to_owned();
            let attempt = format!(r##"{{"game":["#daily={date}","{moves}",1],"ticket":null}}"##);
            browser.put("mulberry.games.daily", &format!(r#"{{"version":1,"data":[{attempt}]}}"#));
        }
        browser.set_date(&dates.next().unwrap());
        let runs = || days.split('.').map(|run| run.len() as u64);
        let [current, longest] = browser.open("").streaks();
        prop_assert!(current >= runs().next_back().unwrap() && longest >= runs().max().unwrap());
    });
}
