use mulberry_engine::{Direction, Game, Link, Size, Start};
use proptest::prelude::*;

use crate::{any_direction, any_start, board, seeded};

fn any_presses() -> impl Strategy<Value = Vec<Direction>> {
    prop::collection::vec(any_direction(), 0..400)
}

fn played(start: Start, presses: &[Direction]) -> Game {
    let mut game = Game::new(start);
    for &direction in presses {
        game.play(direction);
    }
    game
}

#[test]
fn a_blocked_direction_is_no_move() {
    let mut game = Game::new(Start::Board { board: board("2,0,0/0,0,0/0,0,0"), seed: 0 });
    let before = game.clone();
    assert_eq!(game.play(Direction::Left), None);
    assert!(!game.undo());
    assert_eq!(game, before);
}

#[test]
fn a_different_move_drops_the_redo_and_the_same_move_keeps_it() {
    let mut game = played(Start::Seeded { size: Size::Five, seed: 3 }, &Direction::ALL.repeat(3));
    game.seek(5);
    let undone = game.moves().get(5).unwrap();
    let mut same = game.clone();
    same.play(undone);
    assert_eq!((same.can_redo(), same.moves()), (true, game.moves()));
    game.play(game.board().legal_moves().find(|&other| other != undone).unwrap());
    assert_eq!((game.can_redo(), game.moves().len()), (false, 6));
}

#[test]
fn each_size_has_its_goal() {
    assert_eq!(Size::ALL.map(|size| size.goal().value()), [256, 2048, 4096, 8192, 16384, 32768]);
    let mut game = Game::new(Start::Board { board: board("128,128,8/4,16,32/2,8,64"), seed: 0 });
    assert!(!game.has_goal());
    game.play(Direction::Left);
    assert!(game.has_goal() && game.board().is_stuck());
}

#[test]
fn a_record_with_a_blocked_move_names_it() {
    let start = Start::Board { board: board("2,0,0/0,0,0/0,0,0"), seed: 0 };
    let error = Game::replay(start, [Direction::Up].into_iter().collect()).unwrap_err();
    assert_eq!(error.to_string(), "move 1 (up) cannot be played on its board");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn undo_and_redo_retrace_the_game(start in any_start(), presses in any_presses()) {
        let mut game = Game::new(start);
        let mut steps = Vec::new();
        for direction in presses {
            let before = (game.board(), game.score());
            steps.extend(game.play(direction).map(|turn| (before, turn)));
        }
        let end = game.clone();
        for (before, _) in steps.iter().rev() {
            prop_assert!(game.undo());
            prop_assert_eq!((game.board(), game.score()), *before);
        }
        prop_assert!(!game.undo());
        for (_, turn) in steps {
            prop_assert_eq!(game.redo(), Some(turn));
        }
        prop_assert_eq!(game, end);
    }

    #[test]
    fn a_game_with_a_detour_survives_its_link(
        start in any_start(), first in any_presses(), back in 0..300usize, second in any_presses()
    ) {
        let mut game = played(start, &first);
        game.seek(back);
        for direction in second {
            game.play(direction);
        }
        let text = game.replay_link().to_string();
        prop_assert!(text.ends_with(|last: char| last.is_ascii_alphanumeric()));
        let Ok(Link::Replay { start, moves }) = text.parse() else { panic!("{text}") };
        game.forget_redo();
        prop_assert_eq!(Game::replay(start, moves), Ok(game));
    }
}
