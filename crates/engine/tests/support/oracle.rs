//! Reads the words of a merit, and checks them on a plain grid.

use mulberry_engine::{Board, Direction};

use super::boards::{Rows, columns, oriented, risk, rows, spawn_outcomes};

/// This allows for rounding in sums of probabilities.
const TOLERANCE: f64 = 1e-6;

/// `words` with `#` for each number and `_` for the name of an edge.
pub(crate) fn kind(words: &str) -> String {
    let edges = ["top row", "bottom row", "left column", "right column"];
    let words = edges.iter().fold(words.to_owned(), |words, edge| words.replace(edge, "_"));
    let blank =
        |word: &str| if word.starts_with(char::is_numeric) { "#".into() } else { word.to_owned() };
    words.split(' ').map(blank).collect::<Vec<_>>().join(" ")
}

/// Whether the merit in `words` is true of sliding `board` in `direction`.
pub(crate) fn is_true(words: &str, board: &Board, direction: Direction) -> bool {
    let mut numbers = words.split(|it: char| !it.is_numeric()).filter_map(|it| it.parse().ok());
    let number: u32 = numbers.next().unwrap_or(0);
    let slid = board.slide(direction).unwrap().board;
    let (before, after) = (rows(board), rows(&slid));
    match kind(words).as_str() {
        "keeps the next three moves safe" => risk(board, direction, 3) == 0.0,
        "runs the least risk of getting stuck" => {
            let own = risk(board, direction, 3);
            board.legal_moves().all(|other| own <= risk(board, other, 3) + TOLERANCE)
        }
        "keeps the # in its corner" => number == biggest(&before) && stays(board, &slid),
        "brings the # into a corner" => {
            corners(&before).is_empty() && !corners(&after).is_empty() && number == biggest(&after)
        }
        "keeps the # from being forced out of its corner" => {
            let can_stay = |dealt: &Board| {
                let mut slides = Direction::ALL.into_iter().filter_map(|to| dealt.slide(to));
                dealt.is_stuck() || slides.any(|next| stays(dealt, &next.board))
            };
            number == biggest(&after) && spawn_outcomes(&slid).iter().all(|(_, it)| can_stay(it))
        }
        "moves the bakes toward the #" => corners(&before).iter().any(|&(row, col)| {
            let vertical = if row == 0 { Direction::Up } else { Direction::Down };
            let horizontal = if col == 0 { Direction::Left } else { Direction::Right };
            number == biggest(&before) && [vertical, horizontal].contains(&direction)
        }),
        "leaves the _ full, with no pair" => {
            let lines = if words.contains("row") { after } else { columns(&after) };
            let is_first = words.contains("top") || words.contains("left");
            let line = &lines[if is_first { 0 } else { lines.len() - 1 }];
            !line.contains(&0) && line.windows(2).all(|pair| pair[0] != pair[1])
        }
        "keeps the big bakes in order down to the #" => (0..8).any(|orientation| {
            let mut lines = oriented(&after, orientation);
            lines.iter_mut().skip(1).step_by(2).for_each(|line| line.reverse());
            let snake = lines.concat();
            let end = snake.iter().position(|&cell| cell == number);
            snake[0] == biggest(&after)
                && end.is_some_and(|end| snake[..=end].is_sorted_by(|a, b| a >= b))
        }),
        "leaves no # trapped" => !cells(&after).any(|(row, col)| {
            after[row][col] == number && around(&after, row, col).all(|wall| wall >= 4 * number)
        }),
        "merges two #" => {
            let is_vertical = matches!(direction, Direction::Up | Direction::Down);
            pairs(&if is_vertical { columns(&before) } else { before }).contains(&number)
        }
        "lets two # meet next move" => {
            [pairs(&after), pairs(&columns(&after))].concat().contains(&number)
        }
        "sets up # merges for the next move" => {
            pairs(&after).len().max(pairs(&columns(&after)).len()) == number as usize
        }
        "brings two # closer" | "brings the # closer to the #" => {
            let other = numbers.next().unwrap_or(number);
            let gaps = gap(&after, number, other).zip(gap(&before, number, other));
            gaps.is_some_and(|(now, then)| now < then)
        }
        "leaves every # on an edge" => {
            let inner = 1..after.len() - 1;
            after[inner.clone()].iter().all(|line| !line[inner.clone()].contains(&number))
        }
        "leaves the # beside the #" => touch(&after, number, numbers.next().unwrap()),
        "leaves # squares free" => slid.empty_squares().count() == number as usize,
        _ => panic!("no check for {words:?}"),
    }
}

/// Whether a corner holds the biggest tile on both boards.
pub(crate) fn stays(before: &Board, after: &Board) -> bool {
    corners(&rows(before)).iter().any(|corner| corners(&rows(after)).contains(corner))
}

/// The corners that hold the biggest tile.
pub(crate) fn corners(rows: &Rows) -> Vec<(usize, usize)> {
    let last = rows.len() - 1;
    let corners = [(0, 0), (0, last), (last, 0), (last, last)].into_iter();
    corners.filter(|&(row, col)| rows[row][col] == biggest(rows)).collect()
}

fn biggest(rows: &Rows) -> u32 {
    *rows.iter().flatten().max().unwrap()
}

fn cells(rows: &Rows) -> impl Iterator<Item = (usize, usize)> {
    (0..rows.len()).flat_map(|row| (0..rows.len()).map(move |col| (row, col)))
}

fn around(rows: &Rows, row: usize, col: usize) -> impl Iterator<Item = u32> {
    let squares =
        [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
    squares.into_iter().filter_map(|(row, col)| rows.get(row)?.get(col).copied())
}

fn touch(rows: &Rows, one: u32, other: u32) -> bool {
    cells(rows)
        .any(|(row, col)| rows[row][col] == one && around(rows, row, col).any(|it| it == other))
}

/// The value of each pair that a slide along `lines` would merge.
fn pairs(lines: &Rows) -> Vec<u32> {
    let mut pairs = Vec::new();
    for line in lines {
        let mut tiles = line.iter().filter(|&&cell| cell != 0).peekable();
        while let Some(tile) = tiles.next() {
            pairs.extend(tiles.next_if_eq(&tile));
        }
    }
    pairs
}

/// The fewest steps from a tile of `one` to a different tile of `other`.
fn gap(rows: &Rows, one: u32, other: u32) -> Option<usize> {
    let holders = |value| cells(rows).filter(move |&(row, col)| rows[row][col] == value);
    let gaps = holders(one)
        .flat_map(|a| holders(other).map(move |b| a.0.abs_diff(b.0) + a.1.abs_diff(b.1)));
    gaps.filter(|&gap| gap > 0).min()
}
