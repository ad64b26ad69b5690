//! Help is only what the player asked for in that game.

use mulberry_app::intent::{
    Action, EditorIntent, MenuIntent, PlayIntent, PlaybackIntent, ReviewIntent, ShareForm,
};
use mulberry_engine::players::Habit;

use crate::{
    browser::Browser,
    friends::player,
    tab::{CLASSIC, Input, list},
};

const BOARDS: [&str; 3] = ["#size=4", "#daily", "#size=4&seed=7"];

fn asked_for() -> [Input; 3] {
    list![Action::Hint, ReviewIntent::Open, PlaybackIntent::Watch(Some(Habit::Greedy))]
}

#[test]
fn a_hint_a_review_or_a_watch_counts_in_an_unfinished_game_without_a_question() {
    for board in BOARDS {
        for help in asked_for() {
            let mut tab = Browser::new().open(board);
            tab.play(8);
            tab.with_baker(help.clone());
            assert!(!tab.is_asking());
            tab.go(board);
            assert_eq!(tab.help(), [0, 1], "{board} {help:?}");
        }
    }
}

#[test]
fn one_review_counts_once_also_from_the_games_replay() {
    let mut tab = Browser::new().open("#daily");
    tab.play(8);
    tab.send(PlaybackIntent::Replay);
    assert_eq!(tab.help(), [0, 0]);
    for _ in 0..2 {
        tab.with_baker(ReviewIntent::Open);
        tab.go("#daily");
        assert_eq!(tab.help(), [0, 1]);
    }
}

#[test]
fn nothing_counts_in_a_game_that_is_over() {
    let mut tab = Browser::new().open("#daily");
    tab.play(8);
    tab.end_game();
    for help in asked_for() {
        tab.with_baker(help);
        tab.go("#daily");
    }
    assert_eq!(tab.help(), [0, 0]);
}

#[test]
fn no_link_and_no_other_game_changes_a_game() {
    for board in BOARDS {
        let (mut tab, mut friend) = (player(1, "Ann", board), player(2, "Bo", ""));
        tab.play(8);
        friend.receive(&tab.shared(ShareForm::Challenge));
        // The friend's replay has the very same moves.
        friend.play(8);
        let (result, open) = (tab.result(), |text| Input::from(PlayIntent::OpenLink(text)));
        let elsewhere = [
            vec![open(friend.shared(ShareForm::Replay))],
            vec![open(tab.shared(ShareForm::Position))],
            list![Action::TryAgain].into(),
            list![EditorIntent::Open, EditorIntent::OpenDraft].into(),
            list![PlaybackIntent::Replay, PlayIntent::TakeOver(None)].into(),
        ];
        for way in elsewhere {
            for help in asked_for() {
                way.iter().for_each(|step| drop(tab.with_baker(step.clone())));
                tab.with_baker(help);
                tab.send(MenuIntent::Close);
                tab.play(2);
                tab.go(board);
                assert_eq!(tab.result(), result, "{board} {way:?}");
            }
        }
        tab.play(20);
        let [best, unaided, ..] = tab.records()[CLASSIC];
        assert_eq!(unaided, best);
    }
}
