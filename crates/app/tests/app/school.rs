//! The lessons, proved by the engine.

use mulberry_app::{
    Panel,
    baker::Baker,
    intent::{Action, Confirmation, EditorIntent, MenuIntent, PlayIntent, SchoolIntent},
    view::{DialogView, LessonEntry, Mark},
};
use mulberry_engine::Direction::{self, Down, Left, Right, Up};

use crate::{
    browser::Browser,
    support::oracle,
    tab::{Tab, announced, answer},
};

pub(crate) fn mark(tab: &Tab) -> Mark {
    tab.app.exercise().unwrap().mark
}

fn lessons(tab: &mut Tab) -> Vec<LessonEntry> {
    let DialogView::School(school) = tab.panel(Panel::Lessons) else { unreachable!() };
    school.lessons
}

fn passed(tab: &mut Tab) -> Vec<String> {
    lessons(tab).into_iter().filter(|lesson| lesson.is_passed).map(|lesson| lesson.link).collect()
}

/// Follows the hint until the lesson is decided.
fn play_well(tab: &mut Tab, baker: &mut Baker) {
    while mark(tab) == Mark::Open {
        let asked = tab.send(Action::Hint);
        tab.send(answer(baker, &asked).unwrap());
        tab.send(Action::Slide(tab.screen().hint.unwrap()));
    }
}

fn play(tab: &mut Tab, moves: &str) -> String {
    let slides = moves.chars().map(|letter| Action::Slide(letter.to_string().parse().unwrap()));
    slides.map(|slide| announced(&tab.send(slide))).last().unwrap()
}

#[test]
fn following_the_hint_passes_every_lesson_with_or_without_the_exact_odds() {
    let mut tab = Browser::new().open("");
    for lesson in lessons(&mut tab) {
        tab.go(&lesson.link);
        play_well(&mut tab, &mut Baker::default());
        assert_eq!(mark(&tab), Mark::Passed, "{}: {}", lesson.link, tab.screen().line);

        tab.send(Action::TryAgain);
        let mut baker = Baker::default();
        while mark(&tab) == Mark::Open {
            let mut effects = tab.send(Action::Hint);
            while let Some(answer) = answer(&mut baker, &effects) {
                effects = tab.send(answer);
            }
            tab.send(Action::Slide(tab.screen().hint.unwrap()));
        }
        assert_eq!(mark(&tab), Mark::Passed, "{}: {}", lesson.link, tab.screen().line);
    }
    assert_eq!(passed(&mut tab).len(), 17);
}

#[test]
fn a_failure_is_announced_with_its_cause_and_the_lessons_tip() {
    let mut tab = Browser::new().open("#lesson=corner");
    let said = play(&mut tab, "u");
    let line =
        "The 128 is out of its corner. Left and down can never move the corner. Use them most.";
    assert!(tab.screen().line == line && said.ends_with(line), "{said}");
    assert_eq!(passed(&mut tab), [""; 0]);
}

/// Plays on from `moves` in every way that is taught: toward the corner if that is possible, and
/// otherwise along a line that keeps it. Returns how many ways there are.
fn count_passes_as_taught(tab: &mut Tab, moves: &[Direction]) -> usize {
    tab.send(Action::TryAgain);
    moves.iter().for_each(|&direction| drop(tab.send(Action::Slide(direction))));
    let board = tab.board();
    if mark(tab) != Mark::Open {
        assert_eq!(mark(tab), Mark::Passed, "{}: {moves:?}", tab.fragment);
        return 1;
    }
    let keeps =
        |&to: &Direction| board.slide(to).is_some_and(|it| oracle::stays(&board, &it.board));
    let taught =
        [[Left, Down], [Right, Up]].map(|ways| Vec::from_iter(ways.into_iter().filter(keeps)));
    let ways = taught.into_iter().find(|ways| !ways.is_empty()).unwrap();
    ways.into_iter().map(|way| count_passes_as_taught(tab, &[moves, &[way]].concat())).sum()
}

#[test]
fn doing_as_taught_passes_each_lesson_on_keeping_the_corner() {
    for name in ["corner", "row", "third", "too-soon", "chase"] {
        let mut tab = Browser::new().open(&format!("#lesson={name}"));
        assert!(count_passes_as_taught(&mut tab, &[]) > 0);
    }
}

#[test]
fn one_direction_over_and_over_passes_no_lesson_past_the_rules() {
    let mut tab = Browser::new().open("");
    for lesson in lessons(&mut tab).into_iter().filter(|lesson| lesson.part != "The rules") {
        for direction in Direction::ALL {
            tab.go(&lesson.link);
            (0..60).for_each(|_| drop(tab.send(Action::Slide(direction))));
            assert_ne!(mark(&tab), Mark::Passed, "{direction} in {}", lesson.link);
        }
    }
}

#[test]
fn each_try_it_opens_the_pictured_board_where_the_hint_is_the_pictured_arrow() {
    let after = |text: &'static str, open| Some(text.split_once(open)?.1.split_once('"')?.0);
    let (mut tab, mut count) = (Browser::new().open(""), 0);
    for example in include_str!("../../../../web/lazy/guide.html").split("<section") {
        let Some(link) = after(example, "data-link=\"") else { continue };
        tab.send(PlayIntent::OpenLink(link.into()));
        assert_eq!(Some(tab.board().to_string().as_str()), after(example, "data-board=\""));
        tab.with_baker(Action::Hint);
        let hint = tab.screen().hint.unwrap().name();
        assert!(
            after(example, "pointer better ").is_none_or(|arrow| arrow == hint),
            "{link}: {hint}"
        );
        count += 1;
    }
    assert_eq!(count, 11);
}

#[test]
fn a_link_opens_a_lesson_afresh_however_it_is_written_and_after_a_reload() {
    let mut tab = Browser::new().open("#lesson=corner");
    tab.send(PlayIntent::Wake);
    let board = tab.board();
    assert_eq!(tab.screen().title, "Lesson 4 of 17: Pick a corner");
    for link in ["#lesson=corner", "Try https://example.org/#Lesson=CORNER&via=chat, it is fun"] {
        play(&mut tab, "l");
        assert_eq!(tab.screen().line, "Keep the 128 in its corner. 9 moves left.");
        tab.send(EditorIntent::Paste(link.into()));
        assert_eq!((tab.board(), tab.fragment.as_str()), (board, "#lesson=corner"));
    }
    play(&mut tab, "u");
    tab.reload();
    tab.send(PlayIntent::Wake);
    assert_eq!((tab.board(), mark(&tab)), (board, Mark::Open));

    tab.go("#lesson=juggling");
    assert_eq!(tab.app.dialog().unwrap().remark, "There is no lesson called \"juggling\".");
}

#[test]
fn next_goes_through_them_all_and_none_touches_a_record_or_a_game() {
    let mut tab = Browser::new().open("#size=3");
    tab.play(5);
    let (board, records) = (tab.board(), tab.records());
    let others = |tab: &Tab| {
        let mut keys = tab.browser.contents();
        keys.remove("mulberry.lessons");
        keys.remove("mulberry.revision");
        keys
    };
    let before = others(&tab);
    tab.go("#lesson=slide");
    for _ in 0..17 {
        play_well(&mut tab, &mut Baker::default());
        let decided = tab.board();
        tab.play(1);
        assert_eq!(tab.board(), decided);
        tab.send(SchoolIntent::Next);
    }
    assert!(matches!(tab.dialog(), Some(DialogView::School(_))));
    assert_eq!((tab.board(), others(&tab), tab.records()), (board, before, records));
}

#[test]
fn lessons_passed_outlast_a_reload_join_across_tabs_and_travel_in_backups() {
    let browser = Browser::new();
    let (mut one, mut other) = (browser.open(""), browser.open(""));
    for (tab, link) in [(&mut one, "#lesson=snake"), (&mut other, "#lesson=corner")] {
        tab.go(link);
    }
    play_well(&mut one, &mut Baker::default());
    play_well(&mut other, &mut Baker::default());
    one.reload();
    assert_eq!(passed(&mut one), ["#lesson=corner", "#lesson=snake"]);

    let mut elsewhere = Browser::with_seed(1).open("");
    elsewhere.go("#lesson=row");
    play_well(&mut elsewhere, &mut Baker::default());
    elsewhere.import(&one.export(), false);
    assert_eq!(passed(&mut elsewhere), ["#lesson=corner", "#lesson=row", "#lesson=snake"]);
    for intent in [MenuIntent::Ask(Confirmation::Erase), MenuIntent::Confirm] {
        elsewhere.send(intent);
    }
    assert_eq!(passed(&mut elsewhere), [""; 0]);
}

#[test]
fn a_pass_that_storage_refuses_says_so_and_is_saved_later() {
    let browser = Browser::new();
    let mut tab = browser.open("");
    tab.go("#lesson=snake");
    browser.allow_writes(0);
    play_well(&mut tab, &mut Baker::default());
    assert!(tab.screen().is_unsaved);
    browser.allow_writes(usize::MAX);
    tab.send(PlayIntent::Wake);
    assert!(!tab.screen().is_unsaved);
    assert_eq!(passed(&mut browser.open("")), ["#lesson=snake"]);
}
