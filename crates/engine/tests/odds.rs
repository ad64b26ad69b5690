//! The exact odds agree with an independent solver, and the hint with the odds.

mod support;

use mulberry_engine::{
    Board, Direction, Size, Tile,
    hint::{Rating, Search},
    odds::{Solver, next_aim},
};
use support::boards::{board, endings, spawn_outcomes};

/// The fixture and the engine each round to a millionth.
const TOLERANCE: f64 = 1.5e-6;

/// The known totals are 3 millionths below what the fixture itself gives for opening boards.
const TOTAL_TOLERANCE: f64 = 5e-6;

fn solver(aim: u32) -> Solver {
    Solver::new(Tile::from_value(aim).unwrap()).unwrap()
}

fn fixture() -> impl Iterator<Item = (Board, Vec<Option<f64>>)> {
    include_str!("fixtures/odds.tsv").lines().skip(1).map(|line| {
        let (board, chances) = line.split_once('\t').unwrap();
        (board.parse().unwrap(), chances.split('\t').map(|cell| cell.parse().ok()).collect())
    })
}

/// The chance before the two opening tiles are dealt.
fn chance_of_a_new_game(solver: &mut Solver) -> f64 {
    let mut total = 0.0;
    for (at, (value, odds)) in (0..9).flat_map(|at| [(at, (2, 0.9)), (at, (4, 0.1))]) {
        let mut rows = vec![vec![0; 3]; 3];
        rows[at / 3][at % 3] = value;
        for (second, opening) in spawn_outcomes(&board(&rows)) {
            total += odds / 9.0 * second * solver.solve(&opening).unwrap().chance().probability();
        }
    }
    total
}

#[test]
fn every_chance_of_256_is_the_independent_solvers() {
    let mut solver = solver(256);
    assert_eq!(fixture().count(), 100);
    for (board, expected) in fixture() {
        let odds = solver.solve(&board).unwrap();
        for (direction, expected) in Direction::ALL.into_iter().zip(expected) {
            let found = odds.after(direction).map(|chance| chance.probability());
            assert_eq!(found.is_some(), expected.is_some(), "{direction} on {board}");
            let error = found.zip(expected).map_or(0.0, |(found, expected)| found - expected);
            assert!(error.abs() < TOLERANCE, "{direction} on {board} is out by {error}");
        }
    }
    let chance = chance_of_a_new_game(&mut solver);
    assert!((chance - 0.995_707).abs() < TOTAL_TOLERANCE, "{chance}");
}

#[test]
fn perfect_play_makes_512_in_the_known_share_of_games() {
    let chance = chance_of_a_new_game(&mut solver(512));
    assert!((chance - 0.736_771).abs() < TOTAL_TOLERANCE, "{chance}");
}

#[test]
fn the_odds_do_not_depend_on_what_was_solved_before() {
    let [early, late]: [Board; 2] =
        ["128,32,8/16,4,2/2,0,0", "128,64,8/16,4,2/2,0,4"].map(|text| text.parse().unwrap());
    let (mut forward, mut backward) = (solver(256), solver(256));
    // The second solver is interrupted, as happens in the page when the player moves on.
    (0..5).for_each(|_| assert!(backward.study(&early)));
    assert_eq!(backward.odds(&early), None);
    let (late_odds, early_odds) = (backward.solve(&late), backward.solve(&early));
    assert_eq!((forward.solve(&early), forward.solve(&late)), (early_odds, late_odds));
}

#[test]
fn only_a_small_board_short_of_512_has_odds() {
    for (text, aim) in [
        ("128,0,0/0,0,0/0,0,2", Some(256)),
        ("256,0,0/0,0,0/0,0,2", Some(512)),
        ("512,0,0/0,0,0/0,0,2", None),
        ("2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2", None),
    ] {
        let board = text.parse().unwrap();
        assert_eq!(next_aim(&board).map(Tile::value), aim);
        assert_eq!(Search::new().study(&board), aim.is_some());
        assert_eq!(solver(256).study(&board), aim == Some(256));
    }
    assert!(Solver::new(Tile::from_value(1024).unwrap()).is_none());
}

#[test]
fn once_the_odds_are_known_the_arrow_and_the_ratings_follow_them() {
    let mut search = Search::new();
    let boards = fixture().map(|(board, _)| board).chain(endings(Size::Three, 10, 3));
    let mut overruled = 0;
    for board in boards {
        let searched = search.best_move(&board);
        while search.study(&board) {}
        let advice = search.advise(&board).unwrap();
        let odds = advice.odds.unwrap();
        assert_eq!(odds.after(advice.best), Some(odds.chance()), "{board}");
        assert_eq!(search.best_move(&board), searched, "the plain hint never changes");
        overruled += usize::from(searched != Some(advice.best));

        let mut by_chance = Vec::from_iter(advice.ratings().filter(|&(_, it)| it != Rating::Best));
        by_chance.sort_by_key(|&(direction, _)| std::cmp::Reverse(odds.after(direction)));
        assert!(by_chance.is_sorted_by_key(|&(_, rating)| rating), "{board}");
    }
    assert!(overruled > 0, "the odds never differed from the search");
}
