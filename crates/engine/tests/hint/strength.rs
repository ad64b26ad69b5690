//! The hint's play must not get much worse. Each test plays a hard stretch of a game on fixed seeds,
//! and also shows that a far shallower search would fail it.

use mulberry_engine::{Board, Direction, Position, Start, hint::Search};

const SEEDS: u64 = 12;

/// How many games from `board` make the tile after its biggest.
fn wins(board: &str, mut choose: impl FnMut(&Board) -> Option<Direction>) -> usize {
    let board: Board = board.parse().unwrap();
    let is_won = |&seed: &u64| {
        let mut position = Position::new(Start::Board { board, seed });
        while position.board().biggest() == board.biggest() {
            let Some(direction) = choose(&position.board()) else { return false };
            position.play(direction);
        }
        true
    };
    (1..=SEEDS).filter(is_won).count()
}

#[track_caller]
fn assert_strong(board: &str, bar: usize) {
    let mut search = Search::new();
    let full = wins(board, |board| search.best_move(board));
    let shallow = wins(board, |board| search.best_move_at_depth(board, 0));
    assert!(full >= bar && shallow < bar, "{full} and {shallow} of {SEEDS}, for a bar of {bar}");
}

#[test]
fn on_3x3_it_goes_on_to_256() {
    assert_strong("128,64,32/0,0,2/0,0,0", 11);
}

#[test]
fn on_4x4_it_goes_on_to_4096_from_a_crowded_board() {
    assert_strong("2048,1024,512,256/4,8,64,128/0,0,0,2/0,0,0,0", 11);
}

#[test]
fn on_4x4_it_goes_on_to_16384() {
    assert_strong("8192,4096,2048,1024/64,128,256,512/4,2,0,0/0,0,0,0", 9);
}
