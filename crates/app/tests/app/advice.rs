//! The hint's ratings, the coach, exact odds, and any position.

use mulberry_app::{
    Edit, Effect, Setting,
    baker::{Baker, Question},
    intent::{Action, EditorIntent, PlayIntent, PlaybackIntent, Seek, SettingsIntent, ShareForm},
    view::DialogView,
};
use mulberry_engine::{Direction, Size, Square, Tile, hint::Concern};

use crate::{
    browser::Browser,
    tab::{Tab, announced, answer},
};

const LATE_3X3: &str = "128,64,32/8,16,4/16,8,0";
const CROWDED: &str = "2,4,0,0/4,2,8,2/8,16,4,8/512,256,64,32";

fn coach() -> Setting {
    Setting::named("coach").unwrap()
}

fn labels(tab: &Tab) -> Vec<String> {
    let moves = tab.screen().advice.map(|advice| advice.moves).unwrap_or_default();
    moves.iter().map(|rated| format!("{} {}", rated.direction, rated.label)).collect()
}

fn asks(effects: &[Effect]) -> bool {
    effects.iter().any(|effect| matches!(effect, Effect::Ask(_)))
}

fn remark(tab: &Tab) -> String {
    tab.app.dialog().unwrap().remark.into()
}

#[test]
fn the_search_answers_first_and_the_exact_odds_take_its_place_as_one_hint() {
    let (mut tab, mut baker) =
        (Browser::new().open(&format!("#board={LATE_3X3}")), Baker::default());
    let asked = tab.send(Action::Hint);
    let mut effects = tab.send(answer(&mut baker, &asked).unwrap());
    assert_eq!(labels(&tab), ["right best", "down dangerous"]);
    assert!(announced(&effects).ends_with("unlike down. down: dangerous."));
    let moves = tab.screen().advice.unwrap().moves;
    let dangerous = moves.iter().filter(|it| it.rating == mulberry_engine::hint::Rating::Dangerous);
    assert_eq!(Vec::from_iter(dangerous.map(|it| it.direction)), [Direction::Down]);

    while let Some(answer) = answer(&mut baker, &effects) {
        effects = tab.send(answer);
    }
    assert_eq!(labels(&tab)[1], "down dangerous, 0%");
    assert!(tab.screen().line.contains("Chance of 256: "), "{}", tab.screen().line);
    assert!(tab.shared(ShareForm::Result).contains("1 hint"));
}

#[test]
fn the_study_follows_the_player_and_stops_for_a_dialog_or_another_board() {
    let (mut tab, mut baker) = (Browser::new().open("#size=3"), Baker::default());
    let asked = tab.send(Action::Hint);
    let studying = tab.send(answer(&mut baker, &asked).unwrap());
    let step = answer(&mut baker, &studying).unwrap();
    tab.play(1);
    assert_eq!(tab.send(step.clone()), [Effect::Ask(Question::Study(tab.board()))]);
    tab.send(EditorIntent::Open);
    assert!(!asks(&tab.send(step.clone())));
    tab.go("#size=4");
    assert!(!asks(&tab.send(step)));
}

#[test]
fn the_coach_is_off_at_first_and_speaks_only_with_cause_and_counts_as_help() {
    let mut tab = Browser::new().open(&format!("#board={CROWDED}"));
    assert!(!asks(&tab.send(PlayIntent::Wake)));
    tab.with_baker(SettingsIntent::Set(coach(), "on".into()));
    assert!(tab.screen().line.starts_with("Careful, it is crowded. Slide"));
    tab.send(Action::Dismiss);
    assert!(!asks(&tab.send(PlayIntent::Wake)), "it does not speak twice of one board");

    tab.go("#size=4");
    let mut spoken = 0;
    while let Some(direction) = tab.board().legal_moves().next() {
        tab.with_baker(Action::Slide(direction));
        assert_eq!(tab.screen().hint.is_some(), Concern::about(&tab.board()).is_some());
        spoken += u64::from(tab.screen().hint.is_some());
    }
    assert!(tab.shared(ShareForm::Result).contains(&format!("{spoken} hints")));
    assert_eq!(tab.notice(), "");
}

#[test]
fn the_coach_is_silent_without_hints_and_an_answer_that_comes_late_is_no_help() {
    let mut tab = Browser::new().open(&format!("#board={CROWDED}"));
    let asked = tab.send(SettingsIntent::Set(coach(), "on".into()));
    tab.send(SettingsIntent::Set(Setting::named("hints").unwrap(), "off".into()));
    tab.send(answer(&mut Baker::default(), &asked).unwrap());
    assert!(!asks(&tab.send(Action::Slide(Direction::Right))));
    assert!(!tab.shared(ShareForm::Result).contains("1 hint"));
}

#[test]
fn the_coach_is_offered_after_each_loss_until_the_player_chooses() {
    for (choice, setting) in [(PlayIntent::AcceptOffer, "on"), (PlayIntent::DismissNotice, "off")] {
        let mut tab = Browser::new().open("#size=3");
        for _ in 0..2 {
            tab.new_game();
            assert_eq!(tab.notice(), "");
            tab.lose();
            assert!(tab.notice().starts_with("Shall I coach you"));
        }
        tab.send(choice);
        tab.reload();
        tab.new_game();
        tab.lose();
        assert_eq!((tab.notice().as_str(), tab.app.settings().get(coach())), ("", setting));
    }
}

#[test]
fn a_replay_rates_each_board_and_the_move_that_was_made_on_it() {
    let mut tab = Browser::new().open("");
    tab.play(3);
    tab.send(PlaybackIntent::Replay);
    assert!(!asks(&tab.send(PlayIntent::Seek(Seek::Forward))));
    tab.with_baker(Action::Hint);
    assert!(tab.screen().line.starts_with("Move 2 was "), "{}", tab.screen().line);
    assert_eq!(labels(&tab).len(), tab.board().legal_moves().count());

    // The replay moves on before the answer comes, and only then is the next board asked about.
    let asked = tab.send(PlayIntent::Seek(Seek::Back));
    assert!(!asks(&tab.send(PlayIntent::Seek(Seek::To(2)))) && labels(&tab).is_empty());
    tab.with_baker(answer(&mut Baker::default(), &asked).unwrap());
    assert!(tab.screen().line.starts_with("Move 3 was "), "{}", tab.screen().line);
    tab.send(Action::Hint);
    assert!(tab.screen().line.starts_with("Replay: move 2") && tab.screen().hint.is_none());
}

#[test]
fn a_pasted_board_opens_with_its_ratings_however_it_is_written() {
    let spaced = CROWDED.replace([',', '/'], " ");
    for text in [
        CROWDED.into(),
        format!(" {CROWDED}\r\n"),
        CROWDED.replace('/', "\n"),
        spaced,
        format!("grid = [[{}]]", CROWDED.replace('/', "], [")),
    ] {
        let mut tab = Browser::new().open("");
        tab.play(2);
        let own = tab.board();
        tab.with_baker(EditorIntent::Paste(text));
        assert_eq!((tab.board().to_string(), labels(&tab).len()), (CROWDED.into(), 2));
        tab.reload();
        assert!(tab.screen().is_practice && tab.board().to_string() == CROWDED);
        tab.send(PlayIntent::GoHome);
        assert_eq!(tab.board(), own);
    }
}

#[test]
fn pasted_text_that_is_no_board_or_link_says_why() {
    let mut tab = Browser::new().open("");
    for (text, cause) in [
        ("2,0,0/0,3,0/0,0,0", "That board cannot be opened: \"3\" is not a bake's number"),
        ("cake", "That link names no game"),
        ("https://example.org/2048/", "That link names no game"),
    ] {
        tab.send(EditorIntent::Paste(text.into()));
        assert!(tab.notice().starts_with(cause), "{}", tab.notice());
    }
    tab.send(EditorIntent::Paste("#size=5".into()));
    assert_eq!(tab.board().size(), Size::Five);
}

#[test]
fn the_editor_begins_with_the_board_on_the_screen_and_opens_what_was_set_up() {
    let mut tab = Browser::new().open(&format!("#board={CROWDED}"));
    tab.send(EditorIntent::Open);
    let select = |row, col| Edit::Select(Square { row, col });
    let eight = Edit::Place(Tile::from_value(8));
    for edit in [select(3, 3), Edit::Resize(Size::Three), eight, select(1, 1), Edit::Place(None)] {
        tab.send(EditorIntent::Edit(edit));
    }
    tab.send(EditorIntent::Edit(Edit::Resize(Size::Four)));
    tab.with_baker(EditorIntent::OpenDraft);
    assert_eq!(tab.board().to_string(), "8,4,0,0/4,0,8,2/8,16,4,8/512,256,64,32");
    assert!(tab.dialog().is_none() && tab.screen().hint.is_some());

    for intent in [EditorIntent::Open, EditorIntent::Edit(Edit::Clear), EditorIntent::OpenDraft] {
        tab.send(intent);
    }
    assert!(matches!(tab.dialog(), Some(DialogView::Editor(_))));
    assert_eq!(remark(&tab), "That board cannot be opened: the board has no bakes.");
}
