//! The player's own mistakes, as puzzles.

use mulberry_app::{
    Effect, Panel,
    intent::{Action, MenuIntent, PlayIntent, ReviewIntent, SchoolIntent, ShareForm},
    view::{DialogView, Findings, Mark},
};
use mulberry_engine::{Direction, hint::Search};
use serde_json::json;

use crate::{
    browser::Browser,
    school::mark,
    tab::{Tab, list},
};

/// Loses a game with some care and some slips, and reviews it.
pub(crate) fn lose_and_review(tab: &mut Tab) -> Findings {
    tab.make(128);
    tab.lose();
    tab.with_baker(ReviewIntent::Open);
    findings(tab)
}

pub(crate) fn findings(tab: &Tab) -> Findings {
    let DialogView::Findings(findings) = tab.app.dialog().unwrap().view else { panic!() };
    findings
}

pub(crate) fn waiting(tab: &mut Tab) -> String {
    let DialogView::School(school) = tab.panel(Panel::Lessons) else { unreachable!() };
    school.puzzles
}

/// A backup with `count` puzzles that were added on `date`. Each has a board of its own.
fn backup_with_puzzles(numbers: std::ops::Range<u32>, date: &str) -> String {
    let puzzle = |number: u32| {
        let board = format!("0,0,0/{},{},0/0,0,0", 2 << (number % 10), 2 << (number / 10));
        json!({"board": board, "played": "up", "good": ["down"], "added": date, "due": date, "tries": 0})
    };
    let mut file: serde_json::Value = Browser::new().open("").export().parse().unwrap();
    file["data"]["puzzles"] = numbers.map(puzzle).collect();
    file.to_string()
}

#[test]
fn a_round_hides_each_answer_marks_each_move_and_returns_to_its_review() {
    let (mut tab, mut search) = (Browser::new().open(""), Search::new());
    let review = lose_and_review(&mut tab);
    let (lost, records) = (tab.board(), tab.browser.contents()["mulberry.bests"].clone());
    assert!(!review.turning_points.is_empty());
    tab.send(SchoolIntent::LearnFromReview);
    for point in &review.turning_points {
        let task = format!("Sliding {} was a mistake here. Find a better move.", point.played);
        assert_eq!((tab.board(), tab.screen().line, tab.screen().hint), (point.board, task, None));
        for (direction, rating) in search.advise(&point.board).unwrap().ratings() {
            tab.send(Action::TryAgain);
            tab.send(Action::Slide(direction));
            assert_eq!(
                mark(&tab) == Mark::Passed,
                rating.is_good(),
                "{direction} on {}",
                point.board
            );
            assert_eq!(tab.screen().line.starts_with("Yes!"), rating.is_good());
        }
        tab.send(SchoolIntent::Next);
    }
    assert_eq!((findings(&tab).verdict, tab.board()), (review.verdict, lost));
    assert_eq!(tab.browser.contents()["mulberry.bests"], records);
}

#[test]
fn the_baker_shows_what_follows_a_solved_puzzle() {
    let mut tab = Browser::new().open("");
    let review = lose_and_review(&mut tab);
    tab.send(SchoolIntent::LearnFromReview);
    assert_eq!(tab.with_baker(SchoolIntent::SeeSequel), []);
    tab.send(Action::Slide(Search::new().best_move(&review.turning_points[0].board).unwrap()));
    let sum = tab.board().sum();
    let mut effects = tab.with_baker(SchoolIntent::SeeSequel);
    // The ticks must go on while the menu is open, because each tick schedules the next.
    tab.send(MenuIntent::Open(Panel::Menu));
    while let Some(Effect::Wait(_, tick)) = effects.iter().find(|it| matches!(it, Effect::Wait(..)))
    {
        effects = tab.with_baker(tick.clone());
    }
    assert!(tab.screen().line.starts_with("After 8 more moves") && tab.board().sum() >= sum + 16);
}

#[test]
fn a_missed_puzzle_comes_round_on_later_days_until_it_is_solved() {
    let browser = Browser::new();
    let mut tab = browser.open("");
    tab.import(&backup_with_puzzles(0..3, "2026-12-25"), false);
    tab.send(SchoolIntent::LearnFromMistakes);
    let (solve, miss) = (Action::Slide(Direction::Down), Action::Slide(Direction::Up));
    // The first is solved, the second only after a miss, and the third only with a hint.
    for intent in
        list![solve, SchoolIntent::Next, miss, Action::TryAgain, solve, SchoolIntent::Next,]
    {
        tab.send(intent);
    }
    tab.with_baker(Action::Hint);
    tab.send(solve);
    tab.send(PlayIntent::GoHome);
    assert!(waiting(&mut tab).starts_with("None is due today."));

    browser.set_date("2026-12-27");
    tab.reload();
    tab.send(PlayIntent::Wake);
    assert_eq!(tab.notice(), "2 of your mistakes are ready to try again.");
    for intent in
        list![PlayIntent::AcceptOffer, solve, SchoolIntent::Next, solve, SchoolIntent::Next]
    {
        tab.send(intent);
    }
    browser.set_date("2026-12-28");
    tab.reload();
    assert!(waiting(&mut tab).starts_with("None is due today.") && tab.notice().is_empty());
}

#[test]
fn the_last_fifty_are_kept_and_a_second_import_changes_nothing() {
    let mut tab = Browser::new().open("");
    let files =
        [backup_with_puzzles(0..30, "2026-12-01"), backup_with_puzzles(30..70, "2026-12-02")];
    files.iter().for_each(|file| drop(tab.import(file, false)));
    let kept = tab.browser.contents()["mulberry.puzzles"].clone();
    assert_eq!(waiting(&mut tab), "50 of your mistakes are ready to try again.");
    assert_eq!(kept.matches("2026-12-02").count(), 2 * 40);
    files.iter().for_each(|file| drop(tab.import(file, false)));
    assert_eq!(tab.browser.contents()["mulberry.puzzles"], kept);
}

#[test]
fn only_the_players_own_mistakes_are_kept() {
    let mut friend = Browser::with_seed(0).open("");
    let count = lose_and_review(&mut friend).turning_points.len();
    friend.send(MenuIntent::Close);
    assert!(waiting(&mut friend).starts_with(&format!("{count} of your mistakes")));

    let mut tab = Browser::with_seed(1).open("");
    let replay = friend.shared(ShareForm::Replay);
    // The player has a game of their own on the same tiles.
    tab.send(PlayIntent::OpenLink(friend.shared(ShareForm::Challenge)));
    tab.play(3);
    tab.send(PlayIntent::OpenLink(replay));
    tab.with_baker(ReviewIntent::Open);
    assert_eq!(findings(&tab).turning_points.len(), count);
    assert!(waiting(&mut tab).starts_with("Review a game"));
}
