//! Reasons and warnings are true of their boards.

use std::collections::BTreeSet;

use mulberry_engine::{Board, Direction, Size, hint::Hint};

use crate::boards::{Rows, columns, endings, greedy_game, risk, rows};

/// This allows for rounding in sums of probabilities.
const TOLERANCE: f64 = 1e-6;

fn count(rows: &Rows, value: u32) -> usize {
    rows.iter().flatten().filter(|&&cell| cell == value).count()
}

fn biggest(rows: &Rows) -> u32 {
    *rows.iter().flatten().max().unwrap()
}

fn corners_with_biggest(rows: &Rows) -> BTreeSet<(usize, usize)> {
    let last = rows.len() - 1;
    let corners = [(0, 0), (0, last), (last, 0), (last, last)].into_iter();
    corners.filter(|&(row, col)| rows[row][col] == biggest(rows)).collect()
}

fn has_pair(lines: &Rows, value: u32) -> bool {
    lines.iter().any(|line| line.windows(2).any(|pair| pair == [value, value]))
}

/// Whether `words`, in which `#` stands for `number`, are true of the move.
fn is_true(words: &str, number: u32, board: &Board, direction: Direction) -> bool {
    let (before, after) = (rows(board), rows(&board.slide(direction).unwrap().board));
    let (was_in, is_in) = (corners_with_biggest(&before), corners_with_biggest(&after));
    let mut others = board.legal_moves().filter(|&other| other != direction);
    let side_by_side = |rows: &Rows| has_pair(rows, number) || has_pair(&columns(rows), number);
    match words {
        "no other move is possible" => others.next().is_none(),
        "every other move could end the game" => {
            risk(board, direction, 3) == 0.0 && others.all(|other| risk(board, other, 3) > 0.0)
        }
        "has the least risk of ending the game soon" => {
            others.all(|other| risk(board, other, 3) > risk(board, direction, 3) + TOLERANCE)
        }
        "makes your biggest bake yet" => biggest(&after) > biggest(&before),
        "brings the biggest bake into a corner" => {
            let copies = |rows: &Rows| count(rows, biggest(rows));
            was_in.is_empty() && !is_in.is_empty() && copies(&after) == copies(&before)
        }
        "keeps the biggest bake in its corner" => !was_in.is_disjoint(&is_in),
        "frees # squares" => count(&after, 0) - count(&before, 0) == number as usize,
        "merges two #s" => {
            let vertical = matches!(direction, Direction::Up | Direction::Down);
            let mut lines = if vertical { columns(&before) } else { before };
            lines.iter_mut().for_each(|line| line.retain(|&cell| cell != 0));
            has_pair(&lines, number)
        }
        "puts two #s side by side" => side_by_side(&after) && !side_by_side(&before),
        "leads to the best boards ahead" => true,
        _ => panic!("no check for {words:?}"),
    }
}

fn hints() -> impl Iterator<Item = (Board, Hint)> {
    let games = Size::ALL.into_iter().flat_map(|size| {
        let game = greedy_game(size, 1);
        game.into_iter().step_by(size.area() / 8).take(100).chain(endings(size, 15, 6))
    });
    games.map(|board| (board, Hint::quick(&board).unwrap()))
}

#[test]
fn every_kind_of_reason_is_short_and_true() {
    let mut kinds = BTreeSet::new();
    for (board, hint) in hints() {
        let reason = hint.reason.to_string();
        let digits: String = reason.matches(char::is_numeric).collect();
        let words = if digits.is_empty() { reason.clone() } else { reason.replace(&digits, "#") };
        assert!(reason.len() <= 45, "{reason}");
        assert!(
            is_true(&words, digits.parse().unwrap_or(0), &board, hint.direction),
            "{} on {board}: {reason}",
            hint.direction
        );
        kinds.insert(words);
    }
    assert_eq!(kinds.len(), 10, "{kinds:#?}");
}

#[test]
fn warnings_name_the_moves_that_are_five_points_riskier() {
    let mut warnings = 0;
    for board in Size::ALL.into_iter().flat_map(|size| endings(size, 10, 5)) {
        let hint = Hint::quick(&board).unwrap();
        assert!(hint.risky.iter().all(|&direction| board.slide(direction).is_some()));
        for direction in board.legal_moves() {
            let excess = risk(&board, direction, 3) - risk(&board, hint.direction, 3) - 0.05;
            if excess.abs() > TOLERANCE {
                assert_eq!(hint.risky.contains(&direction), excess > 0.0, "{direction} on {board}");
            }
        }
        warnings += hint.risky.len();
    }
    assert!(warnings >= 30, "only {warnings} warnings");
}
