use mulberry_app::{
    Effect, ListKind,
    baker::{Answer, Baker, Question},
    intent::{
        Action, Control, Intent, MenuIntent, PlayIntent, PlaybackIntent, ReviewIntent, Seek,
        ShareForm,
    },
    view::{DialogView, Findings, ReviewView},
};
use mulberry_engine::{Direction, players::Habit};

use crate::{
    browser::Browser,
    tab::{Input, Tab, answer, list},
};

fn progress(tab: &Tab) -> (usize, usize) {
    tab.screen().transport.unwrap().progress.unwrap()
}

#[test]
fn a_replay_steps_seeks_and_plays_to_its_end() {
    let mut tab = Browser::new().open("");
    let mut boards = vec![tab.board()];
    for _ in 0..10 {
        tab.play(1);
        boards.push(tab.board());
    }
    tab.send(PlaybackIntent::Replay);
    tab.reload();
    for (intent, played) in [
        (Input::from(PlayIntent::Seek(Seek::Back)), 0),
        (Input::from(Action::Slide(Direction::Right)), 1),
        (Input::from(PlayIntent::Seek(Seek::To(7))), 7),
        (Input::from(Action::Slide(Direction::Left)), 6),
        (Input::from(PlaybackIntent::Tick), 6),
        (Input::from(PlaybackIntent::Control(Control::PlayPause)), 7),
        (Input::from(PlaybackIntent::Tick), 8),
        (Input::from(PlaybackIntent::Tick), 9),
        (Input::from(PlaybackIntent::Tick), 10),
    ] {
        tab.send(intent);
        assert_eq!((progress(&tab), tab.board()), ((played, 10), boards[played]));
    }
    assert!(!tab.screen().transport.unwrap().is_playing);
}

#[test]
fn recent_games_the_best_and_the_dailies_can_be_replayed() {
    let mut tab = Browser::new().open("#size=3");
    tab.make(128);
    let best = tab.screen().score;
    for _ in 0..30 {
        tab.new_game();
        tab.play(2);
    }
    tab.go("#daily");
    tab.lose();
    tab.reload();
    let listings = tab.games().replays;
    let count = |list| listings.iter().filter(|listing| listing.kind == list).count();
    assert_eq!([ListKind::Best, ListKind::Recent, ListKind::Dailies].map(count), [2, 0, 1]);
    assert_eq!(tab.games().unfinished.len(), 31);
    tab.send(PlayIntent::OpenLink(listings[0].link.clone()));
    tab.send(PlayIntent::Seek(Seek::To(usize::MAX)));
    assert_eq!(tab.screen().score, best);
}

#[test]
fn watching_and_taking_over_leave_the_own_game_and_records() {
    for habit in [None, Some(Habit::Zigzag)] {
        let mut tab = Browser::new().open("");
        tab.play(3);
        let (own, records) = (tab.board(), tab.records());
        assert!(
            tab.with_baker(PlaybackIntent::Watch(habit))
                .contains(&Effect::Wait(300, PlaybackIntent::Tick.into()))
        );
        tab.send(PlaybackIntent::Control(Control::CycleSpeed));
        for _ in 0..20 {
            assert!(
                tab.with_baker(PlaybackIntent::Tick)
                    .contains(&Effect::Wait(120, PlaybackIntent::Tick.into()))
            );
        }
        let watched = tab.board();
        tab.play(1);
        assert!(tab.screen().is_practice && tab.screen().transport.is_none());
        assert!(own.sum() + 40 < watched.sum() && watched.sum() < tab.board().sum());
        tab.send(PlayIntent::GoHome);
        assert_eq!((tab.board(), tab.records()), (own, records));
    }
}

#[test]
fn a_turning_point_opens_as_practice_with_the_same_tiles() {
    let mut tab = Browser::new().open("#size=3");
    let mut boards = vec![tab.board()];
    while !tab.board().is_stuck() {
        tab.play(1);
        boards.push(tab.board());
    }
    tab.with_baker(ReviewIntent::Open);
    let Some(DialogView::Findings(Findings { turning_points, .. })) = tab.dialog() else {
        panic!()
    };
    let point = &turning_points[0];
    tab.send(ReviewIntent::TryFrom(point.moves_before as usize));
    tab.with_baker(Action::Hint);
    let better = tab.screen().hint.unwrap();
    tab.with_baker(Action::Slide(point.played));
    assert!(tab.screen().line.contains(&format!("would slide {better}")));
    assert_eq!(
        (tab.board(), tab.screen().is_practice),
        (boards[point.moves_before as usize + 1], true)
    );
}

#[test]
fn closing_a_review_stops_it() {
    let mut tab = Browser::new().open("");
    tab.make(512);
    let progress = answer(&mut Baker::default(), &tab.send(ReviewIntent::Open)).unwrap();
    assert!(matches!(tab.send(progress.clone())[..], [Effect::Ask(Question::More(_))]));
    tab.send(MenuIntent::Close);
    assert_eq!(tab.send(progress), []);
}

#[test]
fn without_the_baker_there_is_still_a_hint_and_the_review_says_so() {
    let mut tab = Browser::new().open("");
    tab.play(5);
    for intent in list![Action::Hint, ReviewIntent::Open] {
        let [Effect::Ask(question)] = &tab.send(intent)[..] else { panic!() };
        tab.send(Intent::from(Answer::without_baker(question).unwrap()));
    }
    assert!(tab.board().slide(tab.screen().hint.unwrap()).is_some());
    assert_eq!(tab.dialog(), Some(DialogView::Review(ReviewView::Failed)));
}

#[test]
fn a_watched_player_starts_a_lost_game_over() {
    let mut tab = Browser::new().open("#size=3");
    let opening = tab.board();
    tab.lose();
    tab.send(PlaybackIntent::Watch(None));
    assert_eq!((tab.board(), tab.screen().transport.unwrap().is_playing), (opening, true));
}

#[test]
fn a_game_with_no_moves_has_no_replay() {
    let mut tab = Browser::new().open("");
    tab.send(PlaybackIntent::Replay);
    assert_eq!(tab.screen().transport, None);
    assert_eq!(tab.notice(), "This game has no moves to replay yet.");
}

#[test]
fn a_game_with_no_moves_has_nothing_to_review() {
    let mut tab = Browser::new().open("");
    tab.send(ReviewIntent::Open);
    assert_eq!(tab.dialog(), None);
    assert_eq!(tab.notice(), "Nothing to review: no move has been made.");
}

#[test]
fn a_second_try_keeps_its_turning_point_and_its_review_even_after_a_reload() {
    let mut tab = Browser::new().open("");
    tab.lose();
    tab.with_baker(ReviewIntent::Open);
    let review = tab.dialog();
    tab.send(ReviewIntent::TryFrom(20));
    let turning_point = tab.board();
    for _ in 0..2 {
        tab.play_otherwise(3);
        tab.reload();
        tab.with_baker(ReviewIntent::Open);
        assert_eq!(tab.dialog(), review);
        tab.send(MenuIntent::Close);
        tab.new_game();
        assert_eq!(tab.board(), turning_point);
    }
}

#[test]
fn a_watched_game_says_when_it_is_paused_and_starts_over_after_its_end() {
    let mut tab = Browser::new().open("#size=3");
    let opening = tab.board();
    tab.send(PlaybackIntent::Watch(Some(Habit::Greedy)));
    tab.send(PlaybackIntent::Control(Control::PlayPause));
    assert_eq!(tab.screen().line, "Paused. Press Play, or move to take over.");
    tab.send(PlaybackIntent::Control(Control::PlayPause));
    while tab.screen().transport.unwrap().is_playing {
        tab.send(PlaybackIntent::Tick);
    }
    assert!(tab.board().is_stuck());
    tab.send(PlaybackIntent::Control(Control::PlayPause));
    assert!(tab.screen().transport.unwrap().is_playing && tab.board().sum() <= opening.sum() + 4);
}

#[test]
fn up_stops_at_the_fastest_speed_and_an_old_notice_leaves_a_replay_alone() {
    let mut tab = Browser::new().open("");
    tab.play(3);
    let link = tab.shared(ShareForm::Replay);
    tab.new_game();
    assert_ne!(tab.notice(), "");
    tab.send(PlayIntent::OpenLink(link));
    (0..6).for_each(|_| drop(tab.send(Action::Slide(Direction::Up))));
    assert_eq!((tab.screen().transport.unwrap().speed, tab.notice().as_str()), ("20×", ""));
}
