//! Orders across reloads, tabs, midnights, damage and backups.

use std::collections::BTreeMap;

use mulberry_app::{
    Effect, Panel,
    intent::{Action, BackupIntent, MenuIntent, OrderIntent, PlayIntent},
    view::{DailyState, DialogView, MoveSlot},
};
use mulberry_engine::{
    Date, Direction,
    order::{Grade, Outcome},
};
use proptest::prelude::*;

use crate::{
    browser::Browser,
    orders::{FIRST, PERFECT, order_of},
    seeded,
    tab::Tab,
};

const KEY: &str = "mulberry.orders.2026-12";
const SAVES_2: &str = include_str!("../../../../tests/fixtures/orders-saves-2.json");
const BACKUP_2: &str = include_str!("../../../../tests/fixtures/orders-backup-2.json");

fn preview(tab: &mut Tab, file: &str) -> String {
    tab.send(BackupIntent::Read(file.into()));
    let Some(DialogView::Backup(page)) = tab.dialog() else { unreachable!() };
    tab.send(MenuIntent::Close);
    page.changes
}

#[test]
fn two_tabs_play_one_attempt() {
    let (browser, order) = (Browser::new(), order_of(FIRST, Grade::Easy));
    let (mut first, mut second) = (browser.open("#order"), browser.open("#order"));
    first.slide_all(&order.solution()[..2]);
    second.send(PlayIntent::Wake);
    assert_eq!(second.screen(), first.screen());
    // This tab has heard nothing of the next move, and plays on from the newest tray.
    second.slide_all(&order.solution()[2..3]);
    first.slide_all(&order.solution()[3..]);
    assert_eq!(first.order().outcome, Outcome::AtPar);
    first.send(OrderIntent::GoOn);
    second.send(OrderIntent::GoOn);
    assert_eq!((second.order().grade, second.slates()[1]), (Grade::Middle, 3));

    second.send(BackupIntent::Erase);
    first.send(PlayIntent::Wake);
    assert_eq!(first.board(), order.board());
}

#[test]
fn orders_that_have_begun_stay_open_past_midnight_and_the_new_year() {
    let (browser, date) = (Browser::new(), "2026-12-31");
    browser.set_date(date);
    let mut tab = browser.open("#order");
    tab.serve(date, &PERFECT[..1]);
    browser.set_date("2027-01-01");
    let DialogView::Day(today) = browser.open("").panel(Panel::Today) else { unreachable!() };
    assert_eq!(today.yesterday.as_deref(), Some("#order=2026-12-31"));
    tab.reload();
    assert_eq!(tab.screen().title, "Day 7 · Order 2 of 3, middle");
    tab.serve(date, &PERFECT[1..]);
    assert_eq!(tab.day(date).orders.unwrap().state, DailyState::Closed);
    assert_eq!(tab.screen().orders, Some(DailyState::Fresh));
}

#[test]
fn untouched_orders_give_way_at_midnight_and_no_move_is_made_unseen() {
    for wakes_first in [true, false] {
        let browser = Browser::new();
        let mut tab = browser.open("#order");
        if wakes_first {
            tab.play_past_midnight();
        } else {
            browser.set_date("2026-12-26");
            tab.play(1);
        }
        assert_eq!(tab.board(), order_of("2026-12-26", Grade::Easy).board());
        assert_eq!(tab.notice(), "A new day has begun, with new orders.");
        assert!(!browser.contents().contains_key(KEY));
    }
}

#[test]
fn a_full_store_says_so_and_saves_the_orders_once_there_is_room() {
    let browser = Browser::new();
    let mut tab = browser.open("#order");
    browser.leave_room(Some(0));
    tab.serve(FIRST, &PERFECT[..2]);
    assert!(tab.screen().is_unsaved);
    assert!(tab.export().contains("orders.2026-12"));
    browser.leave_room(None);
    tab.send(PlayIntent::Wake);
    assert_eq!(browser.open("#order").order().grade, Grade::Hard);
}

#[test]
fn the_browser_is_asked_to_keep_the_saves_after_a_first_move_in_an_order() {
    let mut tab = Browser::new().open("#order");
    let effects = tab.slide_all(&order_of(FIRST, Grade::Easy).solution()[..1]);
    assert!(effects.contains(&Effect::Persist { may_prompt: false }));
}

#[test]
fn a_damaged_row_costs_that_day_alone() {
    let good = r#"["2026-12-26","first","l-",""]"#;
    for bad in [
        r#"["2026-12-25","first"]"#,
        r#"["2026-12-25","best","l"]"#,
        r#"["2026-12-25","first","lxé"]"#,
        r#"["2026-12-25","first","*"]"#,
        r#"["2026-12-25","first","l","r"]"#,
        r#"["2026-12-25","first","l*","l*","l*",""]"#,
        r#"["2026-12-24","first","l"]"#,
        r#"["2027-01-25","first","l"]"#,
        r#"["2026-12-25","first",7]"#,
    ] {
        let browser = Browser::new();
        browser.put(KEY, &format!(r#"{{"version":2,"data":[{bad},{good}]}}"#));
        let tab = browser.open("#order=2026-12-26");
        assert!(tab.notice().starts_with("Damaged data was set aside: a result of "), "{bad}");
        assert_eq!(tab.slates()[1], 2);
        assert_eq!(browser.contents()["mulberry.damaged.orders.2026-12.1"], bad);
    }
}

#[test]
fn a_backup_carries_the_orders_and_never_gives_a_try_back() {
    let mut here = Browser::new().open("#order");
    here.serve(FIRST, &[Outcome::AtPar]);
    let early = here.export();
    here.serve(FIRST, &[Outcome::Missed, Outcome::Missed]);
    let late = here.export();

    let mut there = Browser::with_seed(1).open("#order");
    assert_eq!(preview(&mut there, &early), "Orders will be added or updated for 1 day.");
    for file in [&early, &late, &early, &late] {
        there.import(file, false);
    }
    assert_eq!((there.order(), there.slates()[1]), (here.order(), 1));
    assert_eq!(there.browser.contents()[KEY], here.browser.contents()[KEY]);
    assert!(preview(&mut there, &late).contains("no game will change"));
}

#[test]
fn of_two_first_attempts_both_stay_and_the_player_can_choose() {
    let mut finished = Browser::new().open("#order");
    finished.serve(FIRST, &PERFECT);
    let mut begun = Browser::with_seed(1).open("#order");
    begun.serve(FIRST, &[Outcome::Missed]);
    let files = [finished.export(), begun.export()];
    assert!(preview(&mut begun, &files[0]).contains("further on and becomes the result"));
    let kept = "The orders of 25 Dec 2026 were played in two ways. The result stays";
    assert!(preview(&mut finished, &files[1]).contains(kept));

    for tab in [&mut finished, &mut begun] {
        files.iter().for_each(|file| _ = tab.import(file, false));
        assert_eq!(tab.marks(), ["🟩⭐"; 3]);
        let unchosen = tab.day(FIRST).orders.unwrap().unchosen;
        assert_eq!((unchosen.len(), &unchosen[0].1[0].tries[..]), (1, &[Outcome::Missed][..]));

        tab.send(OrderIntent::Choose(FIRST.parse().unwrap(), unchosen[0].0));
        files.iter().for_each(|file| _ = tab.import(file, false));
        tab.reload();
        assert_eq!(tab.marks(), ["🟥⬜", "⬜", "⬜"]);
        assert_eq!(tab.day(FIRST).orders.unwrap().unchosen.len(), 1);
    }
}

#[test]
fn the_orders_of_format_2_mean_what_they_did_and_are_written_as_they_were_frozen() {
    let imported = Browser::new();
    imported.set_date("2027-01-02");
    imported.open("").import(BACKUP_2, false);
    for browser in [Browser::holding(SAVES_2), imported] {
        browser.set_date("2027-01-02");
        assert_eq!(browser.open("#order=2026-12-25").marks(), ["🟩⭐", "🟥🟩", "🟥🟥🟥"]);
        assert_eq!(browser.open("#order=2026-12-26").marks(), ["🟩⭐", "⬜", "⬜"]);
        assert_eq!(browser.open("").day(FIRST).orders.unwrap().unchosen.len(), 1);
        let mut tab = browser.open("#order");
        assert_eq!((tab.notice().as_str(), tab.slates()), ("", [5, 2]));
        let orders = |file: &str| file[file.find("\"orders.").unwrap()..].to_owned();
        assert_eq!(orders(&tab.export()), orders(BACKUP_2));
    }
}

/// Writes the fixtures of the orders.
#[test]
#[ignore = "it writes fixtures, which is done once for each new format"]
fn freeze() {
    use Outcome::{AtPar, Filled, Missed};

    let (browser, mut other) = (Browser::new(), Browser::with_seed(1).open("#order"));
    other.serve(FIRST, &[Missed]);
    let mut tab = browser.open("#order");
    tab.serve(FIRST, &[AtPar, Missed, Filled, Missed, Missed, Missed]);
    tab.import(&other.export(), false);
    browser.set_date("2027-01-02");
    tab.go("#order=2026-12-26");
    tab.end_try("2026-12-26", AtPar);
    tab.go("#order");
    tab.serve("2027-01-02", &[Missed]);
    tab.slide_all(&order_of("2027-01-02", Grade::Easy).solution()[..2]);
    crate::season::write_fixtures("orders", &browser);
}

#[derive(Clone, Debug)]
enum Step {
    Slide(Direction),
    GoOn,
    Reload,
    OpenToday,
    /// The page is closed during a slide, after this many of its writes.
    CloseDuring(Direction, usize),
    Midnight,
    Export,
    /// Imports the backup with this index, counted round those that have been made.
    Import(usize),
}

fn any_step() -> impl Strategy<Value = Step> {
    let direction = || prop::sample::select(&Direction::ALL[..]);
    prop_oneof![
        30 => direction().prop_map(Step::Slide),
        12 => Just(Step::GoOn),
        3 => prop_oneof![Just(Step::Reload), Just(Step::OpenToday)],
        2 => (direction(), 0..3usize).prop_map(|(to, writes)| Step::CloseDuring(to, writes)),
        3 => prop_oneof![Just(Step::Midnight), Just(Step::Export), (0..9usize).prop_map(Step::Import)],
    ]
}

/// How far the first attempt at each date has got, as a fresh page would load it.
fn progress(browser: &Browser) -> BTreeMap<String, String> {
    let text = browser.contents().get(KEY).cloned().unwrap_or(r#"{"data":[]}"#.into());
    let stored: serde_json::Value = serde_json::from_str(&text).unwrap();
    let rows: Vec<Vec<String>> = serde_json::from_value(stored["data"].clone()).unwrap();
    assert!(rows.iter().all(|row| row[1] == "first"), "one device has one attempt a day: {text}");
    rows.into_iter().map(|row| (row[0].clone(), row[2..].join(" "))).collect()
}

#[test]
fn no_run_of_two_tabs_takes_back_a_move_or_shows_one_that_is_not_saved() {
    proptest!(seeded(40), |(steps in prop::collection::vec((0..2usize, any_step()), 1..60))| {
        let browser = Browser::new();
        let mut tabs = [browser.open("#order"), browser.open("#order")];
        let (mut files, mut earlier) = (vec![tabs[0].export()], BTreeMap::new());
        for (index, step) in steps {
            let tab = &mut tabs[index];
            match step {
                Step::Slide(direction) => _ = tab.send(Action::Slide(direction)),
                Step::GoOn => _ = tab.send(OrderIntent::GoOn),
                Step::Reload => tab.reload(),
                Step::OpenToday => tab.go("#order"),
                Step::CloseDuring(direction, writes) => {
                    browser.allow_writes(writes);
                    tab.send(Action::Slide(direction));
                    browser.allow_writes(usize::MAX);
                    tab.reload();
                }
                Step::Midnight => {
                    let today: Date = browser.0.borrow().today.parse().unwrap();
                    browser.set_date(&today.next().unwrap().to_string());
                    tab.send(PlayIntent::Wake);
                }
                Step::Export => files.push(tab.export()),
                Step::Import(at) => _ = tab.import(&files[at % files.len()], false),
            }
            let now = progress(&browser);
            for (date, tries) in &earlier {
                prop_assert!(now[date].starts_with(tries), "{tries} became {}", now[date]);
            }
            let (view, date) = (tab.order(), tab.fragment.strip_prefix("#order="));
            if let (Some(tries), false) = (date.and_then(|it| now.get(it)), view.shows_solution) {
                let made = view.slots.iter().filter_map(|slot| match slot {
                    MoveSlot::Made(to) | MoveSlot::Lost(to) => Some(&to.name()[..1]),
                    _ => None,
                });
                let saved = tries.rsplit(' ').next().unwrap().trim_end_matches(['-', '+', '*']);
                prop_assert_eq!(String::from_iter(made), saved);
            }
            earlier = now;
        }
    });
}
