//! The hint's ratings, exact odds, and any position.

use mulberry_app::{
    Edit, Effect, Panel,
    baker::{Baker, Question},
    intent::{Action, EditorIntent, MenuIntent, PlayIntent, PlaybackIntent, Seek, ShareForm},
    view::DialogView,
};
use mulberry_engine::{Direction, Size, Square, Tile};

use crate::{
    browser::Browser,
    support::{
        oracle,
        person::{Person, STRONG},
        player::Player,
    },
    tab::{Tab, announced, answer, asks},
};

const LATE_3X3: &str = "128,64,32/8,16,4/16,8,0";
const CROWDED: &str = "2,4,0,0/4,2,8,2/8,16,4,8/512,256,64,32";

fn labels(tab: &Tab) -> Vec<String> {
    let moves = tab.screen().advice.map(|advice| advice.moves).unwrap_or_default();
    moves.iter().map(|rated| format!("{} {}", rated.direction, rated.label)).collect()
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
fn the_odds_still_come_after_a_dialog_has_stopped_them() {
    let (mut tab, mut baker) =
        (Browser::new().open(&format!("#board={LATE_3X3}")), Baker::default());
    let asked = tab.send(Action::Hint);
    tab.send(MenuIntent::Open(Panel::Menu));
    assert!(!asks(&tab.send(answer(&mut baker, &asked).unwrap())));
    tab.with_baker(MenuIntent::Close);
    assert!(tab.screen().line.contains("Chance of 256: "), "{}", tab.screen().line);
}

#[test]
fn a_small_board_that_is_lost_says_so_and_shows_no_chances() {
    let mut tab = Browser::new().open("#board=2,64,2/32,8,32/16,64,0");
    tab.with_baker(Action::Hint);
    assert!(tab.screen().line.ends_with("No move can lead to 256 now."), "{}", tab.screen().line);
    assert!(labels(&tab).iter().all(|label| !label.contains('%')), "{:?}", labels(&tab));
}

#[test]
fn every_hint_of_a_whole_game_is_true_of_its_board() {
    let (mut tab, mut baker) = (Browser::new().open("#size=4&seed=1"), Baker::default());
    let (mut person, mut plans) = (Person::new(STRONG, 5, 1), 0);
    while let Some(direction) = person.choose(&tab.board()).filter(|_| tab.board().sum() < 2000) {
        let asked = tab.send(Action::Hint);
        tab.send(answer(&mut baker, &asked).unwrap());
        let advice = tab.screen().advice.unwrap();
        oracle::check_hint(&advice.text, &advice.board, advice.best);
        let has_plan = advice.board.biggest().value() >= 512;
        assert_eq!(
            (advice.text.contains("Plan: "), advice.planned.is_some()),
            (has_plan, has_plan)
        );
        plans += usize::from(has_plan);
        tab.send(Action::Slide(direction));
    }
    assert!(plans >= 300, "only {plans} plans");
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
        format!("My 2048 board, move 12:\n\n{}", CROWDED.replace('/', "\n")),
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
        ("2,0,0/0,3,0/0,0,0", "That board cannot be opened: \"3\" in the row \"0,3,0\" is not"),
        (
            "Board:\n2 4 2\n4 2 4\n4 2 12",
            "That board cannot be opened: \"12\" in the row \"4 2 12\"",
        ),
        ("2 4 2/4 2 4/2 4 2", "That board has no move"),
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
    assert_eq!(
        remark(&tab),
        "That board cannot be opened: the board has no bakes. Example of a board: 2,0,0/0,4,0/0,0,8."
    );
}

#[test]
fn the_draft_outlasts_its_page_and_takes_keys_and_a_paste() {
    let mut tab = Browser::new().open("#size=3");
    let draft = |tab: &Tab| {
        let Some(DialogView::Editor(draft)) = tab.dialog() else { panic!() };
        let value = |square| draft.get(square).map_or(0, Tile::value);
        Vec::from_iter(draft.size.squares().map(value))
    };
    tab.send(EditorIntent::Open);
    tab.send(EditorIntent::Paste("2,0,0/0,0,0/0,0,4".into()));
    let (step, digit) = (Edit::Step, Edit::Type);
    let keys = [step(Direction::Up), step(Direction::Down), digit(1), digit(2), digit(8)];
    let more =
        [step(Direction::Right), digit(2), digit(4), step(Direction::Right), digit(8), digit(0)];
    keys.into_iter().chain(more).for_each(|edit| drop(tab.send(EditorIntent::Edit(edit))));
    tab.send(MenuIntent::Open(Panel::Lessons));
    tab.send(EditorIntent::Open);
    assert_eq!(draft(&tab), [2, 0, 0, 128, 4, 0, 0, 0, 4]);
}

#[test]
fn a_link_to_a_board_with_no_move_says_so_and_new_game_leads_on() {
    let mut tab = Browser::new().open("#board=2,4,2/4,2,4/2,4,2");
    assert_eq!(tab.screen().card.unwrap().headline, "No moves left.");
    tab.send(Action::NewGame);
    assert!(!tab.board().is_stuck() && !tab.screen().is_practice);
}
