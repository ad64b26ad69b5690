//! The lessons, proved by the engine.

use mulberry_app::{
    Panel,
    baker::Baker,
    intent::{Action, Confirmation, EditorIntent, MenuIntent, PlayIntent, SchoolIntent},
    view::{DialogView, LessonEntry, Mark},
};
use mulberry_engine::{Direction, hint::Search};

use crate::{
    browser::Browser,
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

/// Plays the search's move until the lesson is decided.
fn play_well(tab: &mut Tab, search: &mut Search) {
    while mark(tab) == Mark::Open {
        tab.send(Action::Slide(search.best_move(&tab.board()).unwrap()));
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
        play_well(&mut tab, &mut Search::new());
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
    assert_eq!(passed(&mut tab).len(), 15);
}

#[test]
fn each_lessons_mistake_fails_it_with_its_own_words() {
    let mistakes = [
        ("slide", "udududududududududud", "No 32 yet."),
        ("merge", "ududu", "Out of moves. Keep sliding along the bottom row"),
        ("crowded", "rururururururu", "Full, with no pair"),
        ("corner", "u", "That pulled the 128 out. Only left and down"),
        ("row", "r", "That pulled the 128 out. A row with a gap or a pair"),
        ("third", "r", "The bottom row had a gap"),
        ("snake", "u", "That pulled the 512 out."),
        ("too-soon", "u", "Up lifted the 256"),
        ("chase", "r", "That pulled the 256 out. Left merges"),
        ("trap", "d", "Now a small bake is trapped"),
        ("hurry", "u", "That filled the board"),
        ("recover", "udududud", "Still out."),
        ("finish", "u", "That pulled the 1024 out."),
        ("beyond", "u", "That pulled the 2048 out."),
        ("small", "ur", "No room left."),
    ];
    let mut tab = Browser::new().open("");
    assert_eq!(lessons(&mut tab).len(), mistakes.len());
    for (name, moves, words) in mistakes {
        tab.go(&format!("#lesson={name}"));
        let said = play(&mut tab, moves);
        let line = tab.screen().line;
        assert!(mark(&tab) == Mark::Failed && line.starts_with(words), "{name}: {line}");
        assert!(said.ends_with(&line), "{name}: {said}");
    }
    assert_eq!(passed(&mut tab), [""; 0]);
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
fn the_hint_never_fails_a_lesson_that_another_move_would_not() {
    let mut tab = Browser::new().open("");
    let mut overruled = 0;
    for moves in ["d", "r", "rd", "ld", "rr", "dr", "drl", "rrd", "dd", "dld", "ddl", "rrl"] {
        for link in ["#lesson=snake", "#lesson=finish", "#lesson=recover", "#lesson=corner"] {
            tab.go(link);
            play(&mut tab, moves);
            if mark(&tab) == Mark::Open {
                tab.with_baker(Action::Hint);
                overruled += usize::from(tab.screen().line.starts_with("For this task"));
                tab.send(Action::Slide(tab.screen().hint.unwrap()));
                assert!(!tab.screen().line.contains("Another move kept it"), "{moves} in {link}");
            }
        }
    }
    assert!(overruled > 0);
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
    let (board, task) = (tab.board(), tab.screen().line);
    assert_eq!(tab.screen().title, "Lesson 4 of 15: Pick a corner");
    for link in ["#lesson=corner", "Try https://example.org/#Lesson=CORNER&via=chat, it is fun"] {
        play(&mut tab, "l");
        assert_eq!(tab.screen().line, format!("{task} 9 moves left."));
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
    for _ in 0..15 {
        play_well(&mut tab, &mut Search::new());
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
    play_well(&mut one, &mut Search::new());
    play_well(&mut other, &mut Search::new());
    one.reload();
    assert_eq!(passed(&mut one), ["#lesson=corner", "#lesson=snake"]);

    let mut elsewhere = Browser::with_seed(1).open("");
    elsewhere.go("#lesson=row");
    play_well(&mut elsewhere, &mut Search::new());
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
    play_well(&mut tab, &mut Search::new());
    assert!(tab.screen().is_unsaved);
    browser.allow_writes(usize::MAX);
    tab.send(PlayIntent::Wake);
    assert!(!tab.screen().is_unsaved);
    assert_eq!(passed(&mut browser.open("")), ["#lesson=snake"]);
}
