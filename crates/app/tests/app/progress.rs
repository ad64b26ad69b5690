//! The results of games, and the progress page.

use mulberry_app::{
    BoardKey,
    intent::{Action, Confirmation, MenuIntent, PlayIntent, ReviewIntent},
};
use mulberry_engine::Size;
use serde_json::json;

use crate::{browser::Browser, puzzles::lose_and_review, tab::Tab};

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
    let none = with_scores(0..0).progress(BoardKey::Size(Size::Four));
    assert!(none.games.starts_with("No game") && none.scores.is_none() && none.endings.is_empty());

    let one = with_scores(900..901).progress(BoardKey::Size(Size::Four)).scores.unwrap();
    assert!(one.summary.starts_with("Your first game scored 900.") && one.points.is_empty());

    let five =
        with_scores([100, 200, 600, 1000, 2000].into_iter()).progress(BoardKey::Size(Size::Four));
    let endings = five.endings.iter().map(|ending| (ending.tile.value(), ending.games));
    assert_eq!(Vec::from_iter(endings), [(1024, 3), (512, 0), (256, 2)]);
    let scores = five.scores.unwrap();
    assert_eq!(scores.summary, "Your last 2 games average 1,500, up from 300 before.");
    assert_eq!((scores.points, scores.recent_points), (vec![100, 200, 600, 1000, 2000], 2));

    let many = with_scores((1..=5000).rev()).progress(BoardKey::Size(Size::Four));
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
    assert_eq!(
        tab.results(BoardKey::Size(Size::Three)),
        0,
        "a game that is put away has not ended"
    );
    tab.end_game();
    tab.lose();
    tab.send(Action::Undo);
    tab.lose();
    tab.reload();
    for link in ["#daily", "#size=3&seed=5"] {
        other.go(link);
        other.lose();
    }
    let file = tab.export();
    tab.import(&file, false);
    let counts = [
        BoardKey::Size(Size::Three),
        BoardKey::Daily,
        BoardKey::Size(Size::Four),
        BoardKey::Size(Size::Five),
    ];
    assert_eq!(counts.map(|series| tab.results(series)), [2, 1, 1, 0]);

    let mut elsewhere = Browser::with_seed(1).open("#size=3");
    elsewhere.lose();
    for _ in 0..2 {
        elsewhere.import(&file, false);
        assert_eq!(elsewhere.results(BoardKey::Size(Size::Three)), 3);
    }
}

#[test]
fn no_result_is_dropped_however_many_there_are() {
    let mut tab = with_scores(1..=9_990);
    tab.go("#size=3");
    for _ in 0..70 {
        tab.lose();
        tab.new_game();
    }
    tab.reload();
    assert_eq!(
        [BoardKey::Size(Size::Three), BoardKey::Size(Size::Four)].map(|it| tab.results(it)),
        [70, 9_990]
    );
    let replays = tab.games().replays;
    let (best, recent) = replays.split_first().unwrap();
    assert_eq!(recent.iter().filter(|game| game.link != best.link).count(), 60);
}

#[test]
fn saves_from_before_results_were_kept_fill_them_in() {
    let mut tab = Browser::new().open("");
    tab.import(include_str!("../../../../tests/fixtures/backup-1.json"), false);
    let counts = [BoardKey::Size(Size::Four), BoardKey::Daily, BoardKey::Size(Size::Three)]
        .map(|it| tab.results(it));
    assert_eq!(counts, [6, 5, 1], "five dailies and a classic game had ended, and a 3x3 was won");
}

#[test]
fn a_won_game_counts_from_its_win() {
    let mut tab = Browser::new().open("#size=3");
    for _ in 0..5 {
        tab.lose();
        tab.new_game();
    }
    tab.make(256);
    tab.new_game();
    let page = tab.progress(BoardKey::Size(Size::Three));
    assert_eq!((page.endings[0].tile.value(), page.endings[0].games), (256, 1));
    assert!(page.games.ends_with("1 game has been won and is still open."), "{}", page.games);
    assert!(page.scores.unwrap().summary.contains("up from"));
}

#[test]
fn games_are_in_the_order_in_which_they_ended() {
    let mut tab = Browser::new().open("");
    tab.play(5);
    tab.new_game();
    tab.browser.set_date("2026-12-26");
    let mut scores = Vec::new();
    for link in ["#size=4", "#size=4", "#daily", "#size=4", "yesterday's"] {
        match link.strip_prefix('#') {
            Some(_) => tab.go(link),
            None => tab.resume(0),
        }
        tab.lose();
        scores.push(tab.screen().score);
        tab.new_game();
    }
    let mut elsewhere = Browser::with_seed(1).open("");
    elsewhere.import(&tab.export(), false);
    for mut tab in [tab.browser.open(""), elsewhere] {
        assert_eq!(tab.progress(BoardKey::Size(Size::Four)).scores.unwrap().points, scores);
    }
}

#[test]
fn a_loss_that_is_undone_has_one_result_and_every_list_agrees() {
    let mut tab = Browser::new().open("");
    lose_and_review(&mut tab);
    tab.send(MenuIntent::Close);
    let first = tab.screen().score;
    for _ in 0..15 {
        tab.send(Action::Undo);
    }
    assert_eq!((tab.results(BoardKey::Size(Size::Four)), tab.games().unfinished.len()), (0, 1));
    tab.play_otherwise(10_000);
    let score = mulberry_app::Words::english().number(tab.screen().score);
    assert_ne!(tab.screen().score, first);
    assert_eq!(
        tab.progress(BoardKey::Size(Size::Four)).good_moves,
        None,
        "that review was of other moves"
    );
    tab.with_baker(ReviewIntent::Open);
    let (page, games) = (tab.progress(BoardKey::Size(Size::Four)), tab.games());
    assert!(page.scores.unwrap().summary.starts_with(&format!("Your first game scored {score}.")));
    assert!(page.good_moves.is_some() && games.unfinished.is_empty());
    assert!(games.replays.iter().all(|game| game.detail.starts_with(&score)), "{games:?}");
}

#[test]
fn a_review_adds_its_figure_and_its_skill_and_the_skill_has_a_lesson() {
    let mut tab = Browser::new().open("");
    let review = lose_and_review(&mut tab);
    tab.reload();
    let page = tab.progress(BoardKey::Size(Size::Four));
    assert!(page.good_moves.unwrap().summary.contains(&review.good_moves.unwrap()));
    let (habit, named) = (page.habit.unwrap(), review.to_work_on.unwrap());
    assert_eq!((&habit.name, &habit.lesson), (&named.name, &named.lesson));
    tab.send(PlayIntent::OpenLink(habit.lesson.unwrap()));
    assert!(tab.app.exercise().is_some());
}

#[test]
fn a_tab_does_not_bring_back_the_results_that_another_has_erased() {
    let browser = Browser::new();
    let (mut tab, mut other) = (browser.open("#size=3"), browser.open(""));
    tab.lose();
    other.send(MenuIntent::Ask(Confirmation::Erase));
    other.send(MenuIntent::Confirm);
    assert_eq!(tab.results(BoardKey::Size(Size::Three)), 0);
}

#[test]
fn a_page_that_closes_while_old_moves_are_dropped_leaves_each_game_once() {
    let mut tab = Browser::new().open("#size=3");
    for _ in 0..64 {
        tab.play(3);
        tab.end_game();
    }
    tab.play(3);
    for writes in 0..10 {
        let browser = tab.browser.copy();
        let (mut closing, mut other) = (browser.open(""), browser.open(""));
        other.results(BoardKey::Size(Size::Three));
        browser.allow_writes(writes);
        closing.end_game();
        browser.allow_writes(usize::MAX);
        other.send(PlayIntent::Wake);
        for tab in [&mut other, &mut browser.open("")] {
            let games = tab.results(BoardKey::Size(Size::Three)) + tab.unfinished().len() as u64;
            assert_eq!(games, 65, "after {writes} writes");
        }
    }
}
