//! The results of games, and the progress page.

use mulberry_app::{
    Intent,
    view::{DialogView, ProgressView, Series},
};
use serde_json::json;

use crate::{
    browser::{Browser, Tab},
    puzzles::lose_and_review,
};

fn progress(tab: &mut Tab, series: Series) -> ProgressView {
    tab.send(Intent::ShowProgress(series));
    let Some(DialogView::Progress(progress)) = tab.dialog() else { unreachable!() };
    tab.send(Intent::Close);
    progress
}

fn games(tab: &mut Tab, series: Series) -> u64 {
    progress(tab, series).endings.iter().map(|ending| ending.games).sum()
}

/// A tab whose 4x4 games had these scores, and ended at 256 and 1024 in turn.
fn with_scores(scores: impl Iterator<Item = u64>) -> Tab {
    let row = |(id, score): (u64, u64)| json!(["2026-01-01", 4, id, score, 8 + id % 2 * 2, {}]);
    let browser = Browser::new();
    let data = Vec::from_iter((1..).zip(scores).map(row));
    browser.put("mulberry.results", &json!({"version": 1, "data": data}).to_string());
    browser.open("")
}

#[test]
fn the_page_is_sensible_at_none_one_five_and_five_thousand_games() {
    let none = progress(&mut with_scores(0..0), Series::Classic);
    assert!(none.games.starts_with("No game") && none.scores.is_none() && none.endings.is_empty());

    let one = progress(&mut with_scores(900..901), Series::Classic).scores.unwrap();
    assert!(one.summary.starts_with("Your first game scored 900.") && one.points.is_empty());

    let five = progress(&mut with_scores([100, 200, 600, 1000, 2000].into_iter()), Series::Classic);
    let endings = five.endings.iter().map(|ending| (ending.tile.value(), ending.games));
    assert_eq!(Vec::from_iter(endings), [(1024, 3), (512, 0), (256, 2)]);
    let scores = five.scores.unwrap();
    assert_eq!(scores.summary, "Your last 2 games average 1,500, up from 300 before.");
    assert_eq!((scores.points, scores.recent_points), (vec![100, 200, 600, 1000, 2000], 2));

    let many = progress(&mut with_scores((1..=5000).rev()), Series::Classic);
    assert_eq!(many.games, "5,000 games have ended on this board.");
    let scores = many.scores.unwrap();
    assert_eq!(scores.summary, "Your last 20 games average 11, down from 2,511 before.");
    assert_eq!((scores.points.len(), scores.points[0]), (40, 4938));
}

#[test]
fn a_game_counts_once_when_it_ends_whatever_happens_around_it() {
    let browser = Browser::new();
    let (mut tab, mut other) = (browser.open("#size=3"), browser.open("#size=3"));
    tab.play(5);
    tab.new_game();
    assert_eq!(games(&mut tab, Series::Tight), 0, "a game that is put away has not ended");
    tab.end_game();
    tab.lose();
    tab.send(Intent::Undo);
    tab.lose();
    tab.reload();
    for link in ["#daily", "#size=3&seed=5"] {
        other.go(link);
        other.lose();
    }
    let file = tab.export();
    tab.import(&file, false);
    let counts = [Series::Tight, Series::Daily, Series::Classic, Series::Roomy];
    assert_eq!(counts.map(|series| games(&mut tab, series)), [2, 1, 1, 0]);

    let mut elsewhere = Browser::with_luck(1).open("#size=3");
    elsewhere.lose();
    for _ in 0..2 {
        elsewhere.import(&file, false);
        assert_eq!(games(&mut elsewhere, Series::Tight), 3);
    }
}

#[test]
fn results_outlast_the_archive_and_stop_at_ten_thousand() {
    let mut tab = with_scores(1..=9_990);
    tab.go("#size=3");
    for _ in 0..25 {
        tab.lose();
        tab.new_game();
    }
    assert_eq!([Series::Tight, Series::Classic].map(|it| games(&mut tab, it)), [25, 9_975]);
    assert!(tab.browser.contents()["mulberry.results"].len() < 500_000);
}

#[test]
fn saves_from_before_results_were_kept_fill_them_in() {
    let mut tab = Browser::new().open("");
    tab.import(include_str!("../../../../tests/fixtures/backup-1.json"), false);
    let counts = [Series::Classic, Series::Daily, Series::Tight].map(|it| games(&mut tab, it));
    assert_eq!(counts, [6, 5, 0], "five dailies and one classic game had ended");

    tab.browser.0.borrow_mut().keys.remove("mulberry.results");
    tab.reload();
    assert_eq!(
        [Series::Classic, Series::Daily, Series::Tight].map(|it| games(&mut tab, it)),
        counts
    );
}

#[test]
fn a_review_adds_its_figure_and_its_skill_and_the_skill_has_a_lesson() {
    let mut tab = Browser::new().open("");
    let review = lose_and_review(&mut tab);
    tab.reload();
    let page = progress(&mut tab, Series::Classic);
    assert!(page.good_moves.unwrap().summary.contains(&review.good_moves.unwrap()));
    let (habit, named) = (page.habit.unwrap(), review.to_work_on.unwrap());
    assert_eq!((&habit.name, &habit.lesson), (&named.name, &named.lesson));
    tab.send(Intent::OpenLink(habit.lesson.unwrap()));
    assert!(tab.app.exercise().is_some());
}

#[test]
fn a_tab_does_not_bring_back_the_results_that_another_has_erased() {
    let browser = Browser::new();
    let (mut tab, mut other) = (browser.open("#size=3"), browser.open(""));
    tab.lose();
    other.send(Intent::Erase);
    other.send(Intent::Confirm);
    assert_eq!(games(&mut tab, Series::Tight), 0);
}
