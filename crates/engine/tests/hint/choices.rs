//! What every search promises of its move.

use mulberry_engine::{
    Board, Direction, Game, Size, Start,
    hint::{Advice, MAX_DEPTH, Rating, Search},
    players::{Habit, SimplePlayer},
};

use crate::support::boards::{endings, enlarged, greedy_game, risk};

/// The moves of the game's own search, the reference setting and the quick search.
fn picks(search: &mut [Search; 2], board: &Board) -> [Option<Direction>; 3] {
    let [own, reference] = search;
    let quick = Advice::quick(board).map(|advice| advice.best);
    [own.best_move(board), reference.best_move_at_depth(board, 1), quick]
}

#[test]
fn a_stuck_board_has_no_move() {
    for text in ["2,4,2/4,2,4/2,4,2", "2,4,2/4,131072,4/2,4,2"] {
        let board = text.parse().unwrap();
        assert_eq!(picks(&mut Default::default(), &board), [None; 3]);
        assert_eq!(Search::new().advise(&board), None);
    }
}

#[test]
fn no_search_picks_a_blocked_move_or_a_sure_loss_that_it_could_avoid() {
    let mut searches = Default::default();
    let mut traps = 0;
    for (size, games) in [(Size::Three, 40), (Size::Four, 20), (Size::Five, 6)] {
        // Huge tiles make every score very low, which must never look worse than losing.
        for board in endings(size, games, 3).flat_map(|board| [board, enlarged(&board, 1 << 16)]) {
            let loses = |direction| risk(&board, direction, 1) > 0.999;
            let can_survive = !board.legal_moves().all(loses);
            traps += usize::from(can_survive && board.legal_moves().any(loses));
            for pick in picks(&mut searches, &board).map(Option::unwrap) {
                assert!(board.slide(pick).is_some(), "{pick} is blocked on {board}");
                assert!(!(can_survive && loses(pick)), "{pick} loses on {board}");
            }
        }
    }
    assert!(traps >= 20, "only {traps} boards had a sure loss to avoid");
}

#[test]
fn on_a_big_board_it_calls_a_sure_loss_dangerous_and_little_else() {
    let (mut search, mut traps) = (Search::new(), 0);
    for size in Size::ALL.into_iter().filter(|size| size.is_big()) {
        for board in endings(size, 40, 4) {
            let advice = search.advise(&board).unwrap();
            let loses = |direction| risk(&board, direction, 1) > 0.999;
            let can_survive = board.legal_moves().any(|it| risk(&board, it, 3) < 0.9);
            for trap in board.legal_moves().filter(|&it| can_survive && loses(it)) {
                assert_eq!(advice.rating(trap), Some(Rating::Dangerous), "{trap} on {board}");
                traps += 1;
            }
        }
        // No move is a danger while half of the squares are free.
        let mut game = Game::new(Start::Seeded { size, seed: 1 });
        let mut player = SimplePlayer::new(Habit::Random, 1);
        while game.board().biggest() < size.goal() && !game.board().is_stuck() {
            let board = game.board();
            if game.played().is_multiple_of(40) && 2 * board.empty_squares().count() >= size.area()
            {
                let advice = search.advise(&board).unwrap();
                assert!(!board.legal_moves().any(|it| advice.calls_for_coach(it)), "{board}");
            }
            game.play(player.choose(&board).unwrap());
        }
    }
    assert!(traps >= 10, "only {traps} boards had a sure loss to avoid");
}

#[test]
fn no_finer_board_tempts_it_from_a_sure_256() {
    // Left leaves tidier boards, but loses 9% of games before the goal.
    let board = "128,64,32/2,4,16/0,0,8".parse().unwrap();
    assert_eq!(Search::new().best_move(&board), Some(Direction::Down));
}

#[test]
fn tiles_past_four_bits_merge_like_any_others() {
    let mut searches = Default::default();
    for big in [16_384, 32_768, 65_536, 1 << 28] {
        // Only merging the big pair makes room; right and left both leave a 4 and a 2 to spare.
        let text = format!("{big},{big},8,16/2,4,32,64/8,16,128,256/32,64,512,1024");
        for pick in picks(&mut searches, &text.parse().unwrap()) {
            assert!(matches!(pick, Some(Direction::Left | Direction::Right)), "{text}");
        }
    }
}

#[test]
fn a_board_gets_the_same_hint_whatever_was_searched_before() {
    let boards: Vec<_> = [Size::Three, Size::Four]
        .into_iter()
        .flat_map(|size| greedy_game(size, 3).into_iter().rev().take(12))
        .collect();
    let mut search = Search::new();
    let first: Vec<_> = boards.iter().map(|board| search.advise(board)).collect();
    for (board, hint) in boards.iter().zip(&first).rev() {
        search.best_move_at_depth(board, 2);
        assert_eq!(&search.advise(board), hint, "{board}");
        assert_eq!(search.best_move(board), hint.as_ref().map(|hint| hint.best));
    }
}

#[test]
fn of_equal_moves_the_first_clockwise_from_up_wins() {
    let board = "0,0,0/0,2,0/0,0,0".parse().unwrap();
    assert_eq!(Search::new().best_move_at_depth(&board, 0), Some(Direction::Up));
}

#[test]
fn a_depth_past_the_limit_counts_as_the_limit() {
    let board = "64,32,16/4,8,2/2,0,0".parse().unwrap();
    let mut search = Search::new();
    let deepest = search.best_move_at_depth(&board, MAX_DEPTH);
    assert_eq!(search.best_move_at_depth(&board, u8::MAX), deepest);
}

#[test]
fn a_search_can_move_to_another_thread() {
    let mut search = Search::new();
    let board = "2,0,0/0,0,0/0,0,0".parse().unwrap();
    assert!(std::thread::spawn(move || search.best_move(&board)).join().unwrap().is_some());
}
