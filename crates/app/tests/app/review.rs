//! The review's page, and second tries at its turning points.

use mulberry_app::{
    Effect, Panel,
    intent::{Action, MenuIntent, PlayIntent, PlaybackIntent, ReviewIntent, SchoolIntent, Seek},
    view::{DialogView, Mode, TurningPoint},
};
use mulberry_engine::{Direction, hint::Search, players::Habit};

use crate::{
    browser::Browser,
    puzzles::{findings, lose_and_review, waiting},
    tab::{Tab, list},
};

fn better(point: &TurningPoint) -> Direction {
    Search::new().best_move(&point.board).unwrap()
}

fn answers(tab: &mut Tab) -> Vec<Option<Direction>> {
    tab.send(ReviewIntent::Reopen);
    findings(tab).turning_points.into_iter().map(|it| Some(it.answer?.direction)).collect()
}

#[test]
fn an_answer_is_hidden_until_it_is_tried_or_asked_for() {
    let ways: [fn(&mut Tab, &TurningPoint); 3] = [
        |tab, point| drop(tab.send(ReviewIntent::Reveal(point.board))),
        |tab, point| {
            tab.send(SchoolIntent::LearnFromReview);
            tab.send(Action::Slide(point.played));
        },
        |tab, point| {
            tab.send(ReviewIntent::TryFrom(point.moves_before as usize));
            tab.with_baker(Action::Slide(point.played));
        },
    ];
    for reveal in ways {
        let mut tab = Browser::new().open("");
        let review = lose_and_review(&mut tab);
        for point in &review.turning_points {
            let shown = [point.heading.as_str(), &point.cost].join(" ");
            assert!(point.answer.is_none() && !shown.contains(better(point).name()), "{shown}");
        }
        let first = &review.turning_points[0];
        reveal(&mut tab, first);
        let answers = answers(&mut tab);
        assert_eq!(answers[0], Some(better(first)));
        assert!(answers[1..].iter().all(Option::is_none));
    }
}

#[test]
fn a_second_try_keeps_its_task_through_a_reload_and_before_the_coach() {
    let mut tab = Browser::new().open("");
    tab.set("coach", "on");
    let point = lose_and_review(&mut tab).turning_points.remove(0);
    tab.with_baker(ReviewIntent::TryFrom(point.moves_before as usize));
    tab.reload();
    let (task, better) = (
        format!("Sliding {} was a mistake here. Find a better move.", point.played),
        better(&point),
    );
    assert_eq!(
        (tab.screen().line, tab.screen().hint, tab.screen().can_undo),
        (task.clone(), None, false)
    );

    tab.with_baker(Action::Slide(point.played));
    let correction = format!("The baker would slide {better} there.");
    assert_eq!(
        (tab.screen().line, tab.notice()),
        (format!("{correction} Undo to try it."), "".into())
    );
    (0..3).for_each(|_| drop(tab.send(Action::Undo)));
    assert_eq!((tab.board(), tab.screen().line), (point.board, task.clone()));
    tab.with_baker(Action::Slide(better));
    assert!(tab.screen().line.starts_with("Yes, "), "{}", tab.screen().line);

    tab.set("undo", "off");
    tab.new_game();
    assert_eq!((tab.screen().line, tab.notice()), (task, "".into()));
    tab.with_baker(Action::Slide(point.played));
    assert_eq!(tab.screen().line, format!("{correction} Choose New game to try it."));
    tab.with_baker(Action::Back);
    assert_eq!(findings(&tab).turning_points[0].board, point.board);
}

#[test]
fn my_game_leads_from_a_second_try_and_its_replay_to_the_players_game() {
    let mut tab = Browser::new().open("");
    let point = lose_and_review(&mut tab).turning_points.remove(0);
    let lost = tab.board();
    tab.send(ReviewIntent::TryFrom(point.moves_before as usize));
    tab.with_baker(ReviewIntent::Open);
    tab.send(ReviewIntent::ReplayFrom(point.moves_before as usize));
    assert_eq!((tab.screen().mode, tab.board()), (Mode::Replay, point.board));
    tab.send(PlayIntent::GoHome);
    assert_eq!((tab.screen().mode, tab.board()), (Mode::Own, lost));
}

#[test]
fn undo_and_new_game_stop_where_a_replay_was_taken_over() {
    let mut tab = Browser::new().open("");
    tab.play(30);
    tab.send(PlaybackIntent::Replay);
    tab.send(PlayIntent::Seek(Seek::To(20)));
    tab.send(PlayIntent::TakeOver(None));
    let taken_over = tab.board();
    tab.play_otherwise(3);
    tab.reload();
    (0..6).for_each(|_| drop(tab.send(Action::Undo)));
    assert_eq!((tab.board(), tab.screen().can_undo), (taken_over, false));
    for _ in 0..2 {
        tab.play(2);
        tab.new_game();
        assert_eq!(tab.board(), taken_over);
    }
}

#[test]
fn the_moves_of_a_watched_player_are_not_the_players_mistakes() {
    let mut tab = Browser::new().open("");
    tab.make(256);
    let mut effects = tab.send(PlaybackIntent::Watch(Some(Habit::Random)));
    while effects.iter().any(|effect| matches!(effect, Effect::Wait(..))) {
        effects = tab.send(PlaybackIntent::Tick);
    }
    for is_taken_over in [false, true] {
        if is_taken_over {
            tab.send(PlayIntent::TakeOver(None));
        }
        tab.with_baker(ReviewIntent::Open);
        let review = findings(&tab);
        assert!(!review.turning_points.is_empty() && !review.has_puzzles, "{review:?}");
        assert!(waiting(&mut tab).starts_with("Review a game"));
    }
}

#[test]
fn an_exercise_is_not_reviewed_as_a_game_and_back_leads_to_its_page() {
    let mut tab = Browser::new().open("");
    let (review, lost) = (lose_and_review(&mut tab), tab.board());
    let can_review =
        |tab: &mut Tab| matches!(tab.panel(Panel::Menu), DialogView::Menu(it) if it.can_review);
    tab.send(PlayIntent::OpenLink(review.to_work_on.clone().unwrap().lesson.unwrap()));
    tab.play(1);
    assert!(can_review(&mut tab));
    tab.send(Action::Back);
    assert_eq!((findings(&tab), tab.board()), (review, lost));

    tab.send(MenuIntent::Open(Panel::Lessons));
    tab.send(SchoolIntent::LearnFromMistakes);
    let (puzzle, task) = (tab.board(), tab.screen().line);
    tab.play(1);
    assert!(!can_review(&mut tab));
    tab.reload();
    assert_eq!((tab.board(), tab.screen().line), (puzzle, task));

    tab.send(MenuIntent::Open(Panel::Strategy));
    for intent in
        list![PlayIntent::OpenLink("#lesson=row".into()), SchoolIntent::Next, SchoolIntent::Leave]
    {
        tab.send(intent);
    }
    assert_eq!((tab.dialog(), tab.board()), (Some(DialogView::Strategy), lost));
}
