//! The boards from 6x6 up, and the pages that list boards.

use mulberry_app::view::CardKind;
use mulberry_app::{
    BoardKey, Edit, Panel,
    intent::{Action, EditorIntent, ReviewIntent, ShareForm},
    tile_number,
    view::DialogView,
};
use mulberry_engine::{Direction, Size, Tile};

use crate::{browser::Browser, tab::Tab};

fn record_names(tab: &mut Tab) -> Vec<&'static str> {
    let DialogView::Records(cards) = tab.panel(Panel::Records) else { unreachable!() };
    cards.iter().map(|card| card.name).collect()
}

/// An 8x8 position whose last row begins with `tiles`.
fn giant(tiles: [u32; 2]) -> String {
    format!("#board={}{},{},0,0,0,0,0,0", "0,0,0,0,0,0,0,0/".repeat(7), tiles[0], tiles[1])
}

#[test]
fn each_board_keeps_its_own_game_through_a_reload_and_a_backup() {
    let mut tab = Browser::new().open("");
    let DialogView::Boards(chooser) = tab.panel(Panel::Boards) else { unreachable!() };
    let current = Vec::from_iter(chooser.boards.iter().filter(|it| it.is_current));
    assert_eq!((current.len(), current[0].name.as_str()), (1, "Classic 4×4"));
    let games = Vec::from_iter(chooser.boards.iter().zip(Size::ALL).map(|(choice, size)| {
        tab.go(&choice.link);
        tab.play(12);
        tab.send(Action::Undo);
        assert_eq!((tab.board().size(), tab.moves()), (size, 11));
        (&choice.link, tab.board())
    }));
    let mut elsewhere = Browser::with_seed(1).open("#daily");
    elsewhere.import(&tab.export(), false);
    tab.reload();
    for tab in [&mut tab, &mut elsewhere] {
        for &(link, board) in &games {
            tab.go(link);
            assert_eq!(tab.board(), board);
        }
        assert_eq!(record_names(tab).len(), 6);
    }
}

#[test]
fn records_and_progress_list_only_the_boards_that_were_played() {
    let mut tab = Browser::new().open("#size=7");
    assert!(record_names(&mut tab).is_empty());
    tab.go("#size=8");
    tab.play(3);
    tab.go("#size=6&seed=1");
    tab.play(3);
    assert_eq!(record_names(&mut tab), ["Giant 8×8"]);
    let boards = tab.progress(BoardKey::Size(Size::Four)).boards;
    assert_eq!(Vec::from_iter(boards.into_iter().map(|(_, name)| name)), ["4×4", "8×8"]);
}

#[test]
fn the_goal_of_8x8_is_32768() {
    for (half, is_win) in [(8192, false), (16_384, true)] {
        let mut tab = Browser::new().open(&giant([half; 2]));
        tab.send(Action::Slide(Direction::Left));
        assert_eq!(tab.screen().card.is_some_and(|card| card.kind == CardKind::Win), is_win);
    }
}

#[test]
fn a_friend_can_replay_and_review_a_long_game() {
    let mut tab = Browser::new().open("#size=8");
    tab.play(700);
    let text = tab.shared(ShareForm::Result);
    assert_eq!(text.lines().filter(|line| line.chars().count() == 8).count(), 8, "{text}");
    let mut friend = Browser::with_seed(1).open(&tab.shared(ShareForm::Replay));
    friend.with_baker(ReviewIntent::Open);
    let Some(DialogView::Findings(findings)) = friend.dialog() else { panic!("no findings") };
    assert_eq!((findings.moves, findings.late_start), (700, None));
    assert!(findings.caption.ends_with("the baker looked at 600 of its moves."));
}

#[test]
fn a_long_number_is_shortened_on_a_big_board_alone_and_in_its_hints_too() {
    let number = |exponent, size| tile_number(Tile::from_exponent(exponent).unwrap(), size);
    let short = [13, 14, 16, 19, 20, 29, 31].map(|exponent| number(exponent, Size::Six));
    assert_eq!(short, ["8192", "16K", "64K", "512K", "1M", "512M", "2G"]);
    assert_eq!(number(20, Size::Five), "1048576");

    let mut tab = Browser::new().open(&giant([65_536; 2]));
    tab.with_baker(Action::Hint);
    let line = tab.screen().line;
    assert!(line.contains("64K") && !line.contains("65536"), "{line}");
}

#[test]
fn a_shortened_number_is_read_in_a_board_and_any_number_can_be_typed() {
    let mut tab = Browser::new().open("#board=16K,1m,0/0,0,0/0,0,512M");
    assert_eq!(tab.board().to_string(), "16384,1048576,0/0,0,0/0,0,536870912");
    tab.send(EditorIntent::Open);
    for digit in [2, 0, 9, 7, 1, 5, 2] {
        tab.send(EditorIntent::Edit(Edit::Type(digit)));
    }
    let Some(DialogView::Editor(draft)) = tab.dialog() else { panic!("no editor") };
    assert_eq!(draft.get(draft.selected), Tile::from_value(2_097_152));
}
