//! No game is pushed out, and an import cannot hurt.

use mulberry_app::{
    Panel,
    intent::{Action, BackupIntent, GameListIntent, MenuIntent, PlayIntent, PlaybackIntent, Seek},
    view::DialogView,
};
use mulberry_engine::players::Habit;

use crate::{
    browser::Browser,
    storage::with_saves_1,
    tab::{CLASSIC, Tab, list},
};

const CHALLENGE: &str = "#size=4&seed=7&beat=900";

#[test]
fn an_import_of_earlier_dailies_leaves_todays_attempt_on_the_screen() {
    let other = Browser::with_seed(1);
    for day in 21..=24 {
        other.set_date(&format!("2026-12-{day}"));
        other.open("#daily").lose();
    }
    let mut tab = Browser::new().open("#daily");
    tab.play(60);
    let before = tab.screen();
    assert_eq!(tab.import(&other.open("").export(), false), []);
    assert_eq!((tab.board(), tab.screen().title), (before.board, before.title));
    tab.lose();
    assert_eq!(tab.streaks(), [5, 5]);
}

#[test]
fn a_daily_that_was_carried_and_finished_comes_back_finished_with_no_question() {
    let (mut phone, mut laptop) = (Browser::new().open("#daily"), Browser::with_seed(1).open(""));
    phone.play(20);
    laptop.import(&phone.export(), false);
    laptop.go("#daily");
    laptop.send(Action::Undo);
    laptop.play_otherwise(10_000);
    assert_eq!(phone.import(&laptop.export(), false), []);
    assert_eq!(phone.result(), laptop.result());
    assert_eq!((phone.calendar(), phone.unfinished()), (laptop.calendar(), vec![]));
}

#[test]
fn of_two_first_attempts_the_chosen_one_stands_whole_and_the_other_is_kept() {
    for from_backup in [false, true] {
        let (mut here, mut there) =
            (Browser::new().open("#daily"), Browser::with_seed(1).open("#daily"));
        here.play(30);
        there.play_otherwise(10_000);
        let (file, boards) = (there.export(), [here.board(), there.board()]);
        let results = [&mut here, &mut there].map(Tab::result);
        here.send(BackupIntent::Read(file.clone()));
        let Some(DialogView::Backup(page)) = here.dialog() else { unreachable!() };
        assert!(page.choices[0].here.detail.ends_with("30 moves · unfinished"));
        assert_eq!(page.choices[0].in_backup.biggest, boards[1].biggest());

        assert_eq!(here.import(&file, from_backup).len(), 1);
        assert_eq!(here.result(), results[usize::from(from_backup)]);
        assert_eq!(here.streaks(), [1, 1]);
        assert_eq!(here.import(&file, !from_backup), [], "the choice is remembered");

        if from_backup {
            here.resume(0);
            here.reload();
        } else {
            let kept = here.games().replays.pop().unwrap();
            here.send(PlayIntent::OpenLink(kept.link));
            here.send(MenuIntent::Confirm);
            here.send(PlayIntent::Seek(Seek::To(usize::MAX)));
        }
        assert_eq!(
            (here.board(), here.screen().is_practice),
            (boards[usize::from(!from_backup)], true)
        );
    }
}

#[test]
fn a_game_that_went_two_ways_survives_as_both_even_after_undos() {
    let (mut phone, mut laptop) = (Browser::new().open(""), Browser::with_seed(1).open(""));
    phone.play(20);
    laptop.import(&phone.export(), false);
    phone.play(2);
    for _ in 0..5 {
        laptop.send(Action::Undo);
        laptop.send(Action::Redo);
    }
    laptop.play_otherwise(30);
    let board = phone.board();
    phone.import(&laptop.export(), false);
    assert_eq!(
        (phone.board(), phone.unfinished().len(), phone.records()[CLASSIC][2]),
        (board, 2, 1)
    );
}

#[test]
fn a_second_import_changes_nothing_after_the_carried_game_is_over() {
    let mut other = Browser::with_seed(1).open("#size=3");
    other.play(5);
    let file = other.export();
    let mut tab = Browser::new().open("#size=3");
    tab.import(&file, false);
    tab.send(Action::Undo);
    tab.play_otherwise(10_000);
    tab.new_game();
    let before = (tab.screen(), tab.games(), tab.panel(Panel::Menu));
    tab.import(&file, false);
    assert_eq!((tab.screen(), tab.games(), tab.panel(Panel::Menu)), before);
}

#[test]
fn the_previous_game_arrives_on_a_new_device() {
    let mut old = Browser::with_seed(1).open("");
    old.play(20);
    let previous = old.board();
    old.new_game();
    old.play(2);
    let mut tab = Browser::new().open("");
    tab.import(&old.export(), false);
    tab.send(PlayIntent::TakeBack);
    assert_eq!(tab.board(), previous);
}

#[test]
fn scratch_games_past_days_and_imports_never_displace_a_challenge() {
    let mut other = Browser::with_seed(1).open("");
    let mut tab = Browser::new().open(CHALLENGE);
    tab.play(40);
    let screen = tab.screen();
    for index in 1..=12 {
        for link in [
            format!("#board=2,2,0/0,0,0/0,0,0&seed={index}&game=new"),
            format!("#daily=2026-11-{index}"),
        ] {
            tab.go(&link);
            tab.play(2);
        }
        other.go(&format!("#size=3&seed={index}"));
        other.play(2);
    }
    tab.import(&other.export(), false);
    assert_eq!(tab.browser.open(CHALLENGE).screen(), screen);
    assert_eq!(tab.unfinished().len(), 37);
}

#[test]
fn a_take_over_does_not_answer_to_the_challenges_link() {
    let mut friend = Browser::with_seed(1).open(CHALLENGE);
    friend.play_otherwise(9);
    let replay = PlayIntent::OpenLink(friend.replay());
    for look in list![PlaybackIntent::Watch(Some(Habit::Greedy)), replay] {
        let mut tab = Browser::new().open(CHALLENGE);
        tab.play(5);
        let own = tab.screen();
        tab.send(look.clone());
        tab.send(PlayIntent::GoHome);
        assert_eq!(tab.screen(), own, "leaving returns to where it began");
        tab.send(look);
        tab.send(PlayIntent::TakeOver(None));
        tab.play_otherwise(3);
        let taken = tab.board();
        tab.reload();
        assert_eq!(tab.board(), taken);
        tab.go(CHALLENGE);
        assert_eq!(tab.screen(), own);
    }
}

#[test]
fn every_game_that_new_game_put_away_can_be_resumed() {
    let mut tab = Browser::new().open("");
    let mut boards = Vec::new();
    for moves in 1..=60 {
        tab.play(1 + moves % 7);
        boards.push(tab.board());
        tab.new_game();
    }
    tab.reload();
    for game in tab.games().unfinished {
        tab.send(PlayIntent::Resume(game.handle));
        tab.reload();
        assert_eq!(Some(tab.board()), boards.pop(), "the latest game is listed first");
    }
    assert_eq!((boards, tab.records()[CLASSIC][2]), (vec![], 60));
}

#[test]
fn a_game_leaves_the_list_only_on_a_yes() {
    let mut tab = Browser::new().open("");
    tab.play(20);
    let (handle, records) = (tab.games().unfinished[0].handle, tab.records());
    tab.send(GameListIntent::AskToEnd(handle));
    assert!(tab.is_asking());
    tab.send(MenuIntent::Close);
    assert_eq!(tab.unfinished().len(), 1);
    tab.end_game();
    tab.reload();
    assert_eq!((tab.unfinished(), tab.screen().score, tab.records()), (vec![], 0, records));
}

#[test]
fn with_the_list_full_new_game_says_that_this_game_cannot_wait() {
    let mut tab = Browser::new().open("#size=3");
    for _ in 0..200 {
        tab.play(1);
        tab.new_game();
    }
    let waiting = tab.games().unfinished;
    tab.play(1);
    tab.send(Action::NewGame);
    assert!(
        matches!(tab.dialog(), Some(DialogView::Confirm(it)) if it.explanation.contains("is full"))
    );
    tab.send(MenuIntent::Confirm);
    assert_eq!((waiting.len(), tab.games().unfinished), (200, waiting));
}

#[test]
fn new_game_is_not_offered_in_a_replay() {
    let mut tab = with_saves_1().open("#daily");
    let classic = tab.games().replays.remove(0).link;
    tab.send(PlayIntent::OpenLink(classic));
    assert!(matches!(tab.panel(Panel::Menu), DialogView::Menu(menu) if !menu.can_start_over));
    tab.send(Action::NewGame);
    assert!(!tab.is_asking() && tab.screen().transport.is_some());
}

#[test]
fn a_sign_lasts_while_anything_is_unsaved() {
    let browser = with_saves_1();
    assert!(!browser.open("").screen().is_unsaved);
    browser.put("mulberry.games.4", r#"{"version":99}"#);
    let mut tab = browser.open("#size=4");
    tab.with_baker(Action::Hint);
    tab.play(20);
    assert!(tab.screen().is_unsaved);
    let DialogView::Backup(page) = tab.panel(Panel::Backup) else { unreachable!() };
    assert!(page.warning.unwrap().contains("newer version"));
}

#[test]
fn the_frozen_library_opens_whole_from_saves_and_from_a_backup() {
    let saved = Browser::new();
    saved.0.borrow_mut().keys =
        serde_json::from_str(include_str!("../../../../tests/fixtures/library-saves-1.json"))
            .unwrap();
    let lesson = saved.open("#board=2,2,0/0,0,0/0,0,0&game=3886427611");
    assert_eq!(lesson.board().to_string(), "2,0,4/0,0,2/0,2,0");
    let mut imported = Browser::new().open("");
    imported.import(include_str!("../../../../tests/fixtures/library-backup-1.json"), false);
    for (mut tab, scratch_games) in [(lesson, 1), (imported, 0)] {
        let expected = [
            "Daily 25 Dec 2026: 52 points · 15 moves",
            "Classic 4×4 · 25 Dec 2026: 20 points · 6 moves",
            "Classic 4×4 · 25 Dec 2026: 44 points · 11 moves",
            "Classic 4×4 · 25 Dec 2026: 88 points · 21 moves",
            "Challenge · Classic 4×4 · 25 Dec 2026: 20 points · 8 moves",
        ];
        assert_eq!(tab.unfinished()[scratch_games..], expected);
        tab.go("#daily");
        assert_eq!(tab.first_line(), "Score to beat: 500 (practice)");
        tab.go("#size=4&seed=7");
        assert_eq!(tab.help()[1], 1);
    }
}
