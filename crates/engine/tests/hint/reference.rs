//! The reference setting, against a textbook expectimax and against Robert Xiao's player.

use mulberry_engine::{
    Board, Direction, Size, Start, Tile,
    hint::Search,
    players::{Habit, simulate},
};

use crate::support::boards::{columns, endings, greedy_game, rows, spawn_outcomes};

/// The score of one line by the published weights, in floating point.
fn line_score(line: &[u32]) -> f64 {
    let ranks: Vec<f64> = line.iter().map(|&value| value.max(1).ilog2().into()).collect();
    let tiles: Vec<u32> = line.iter().copied().filter(|&value| value != 0).collect();
    let empties = line.len() - tiles.len();
    let merges: usize = tiles.chunk_by(u32::eq).map(<[_]>::len).filter(|&run| run > 1).sum();
    let steps = ranks.windows(2).map(|pair| pair[1].powi(4) - pair[0].powi(4));
    let climb: f64 = steps.clone().map(|step| step.max(0.0)).sum();
    let fall: f64 = steps.map(|step| (-step).max(0.0)).sum();
    let weight: f64 = ranks.iter().map(|rank| rank.powf(3.5)).sum();
    200_000.0 + 270.0 * empties as f64 + 700.0 * merges as f64
        - 47.0 * climb.min(fall)
        - 11.0 * weight
}

/// Expectimax with no table, no cut-off and no narrow board.
fn value(board: &Board, direction: Direction, depth: u8) -> f64 {
    let slid = board.slide(direction).unwrap().board;
    if depth == 0 {
        let rows = rows(&slid);
        return rows.iter().chain(&columns(&rows)).map(|line| line_score(line)).sum();
    }
    spawn_outcomes(&slid).iter().map(|(odds, next)| odds * best_value(next, depth - 1)).sum()
}

fn best_value(board: &Board, depth: u8) -> f64 {
    let values = board.legal_moves().map(|direction| value(board, direction, depth));
    values.reduce(f64::max).unwrap_or(0.0)
}

fn assert_picks_the_best(search: &mut Search, board: &Board, depth: u8) {
    let pick = search.best_move_at_depth(board, depth).unwrap();
    // The search rounds each tile's weight to a whole number.
    let shortfall = best_value(board, depth) - value(board, pick, depth);
    assert!(shortfall < 10.0, "{pick} at depth {depth} is {shortfall} short on {board}");
}

#[test]
fn it_picks_what_a_plain_expectimax_picks() {
    let mut search = Search::new();
    for size in Size::ALL.into_iter().filter(|size| !size.is_big()) {
        for board in greedy_game(size, 2).iter().step_by(size.area()).take(20) {
            assert_picks_the_best(&mut search, board, 0);
            assert_picks_the_best(&mut search, board, 1);
        }
        for board in endings(size, 3, 4) {
            assert_picks_the_best(&mut search, &board, 2);
        }
    }
}

#[test]
fn it_picks_what_a_plain_expectimax_picks_on_the_big_boards() {
    let mut search = Search::new();
    for size in Size::ALL.into_iter().filter(|size| size.is_big()) {
        for until in (4..=11).filter_map(Tile::from_exponent) {
            let board = simulate(Habit::Corner, Start::Seeded { size, seed: 2 }, Some(until)).board;
            assert_picks_the_best(&mut search, &board, 0);
            assert_picks_the_best(&mut search, &board, 1);
        }
    }
}

#[test]
fn it_stays_right_from_the_narrow_board_to_the_wide_one() {
    let mut search = Search::new();
    for text in [
        "32768,16384,8192,4096/256,512,1024,2048/128,64,32,16/0,2,2,0",
        "32768,16384,8192,4096/256,512,1024,2048/128,64,32,16/0,4,4,4",
        "32768,16384,8192,4096/256,512,1024,2048/128,64,32,16/0,4,4,8",
        "16384,16384,16384,16384/2,4,8,16/4,8,16,32/0,0,2,4",
        "32768,32768,4,2/64,16,8,4/4,2,0,2/2,0,0,4",
        "65536,32768,64,2/128,16,8,4/4,2,0,2/2,0,0,4",
    ] {
        for depth in 0..=2 {
            assert_picks_the_best(&mut search, &text.parse().unwrap(), depth);
        }
    }
}

/// Not every pick can agree: which deeper values a search reuses depends on the order of its
/// visits. The benchmark checks the deep boards too.
#[test]
fn it_agrees_with_xiao_on_the_shallow_boards() {
    let mut search = Search::new();
    let (mut boards, mut agreed) = (0, 0);
    for line in include_str!("../fixtures/hints.tsv").lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let (board, depth) = (fields[0].parse().unwrap(), fields[1].parse().unwrap());
        if depth > 4 {
            continue;
        }
        let value = |direction: Direction| fields[3 + direction as usize].parse::<f64>().unwrap();
        let pick = search.best_move_at_depth(&board, depth).unwrap();
        agreed += usize::from(value(pick) >= 0.9995 * value(fields[2].parse().unwrap()));
        boards += 1;
    }
    assert!(boards == 25 && 100 * agreed >= 95 * boards, "{agreed} of {boards}");
}
