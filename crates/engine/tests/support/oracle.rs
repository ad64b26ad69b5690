//! Reads the words of a merit, a plan or a whole hint, and checks them on a plain grid.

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

/// The numbers in `words`, other than the size of a board.
pub(crate) fn numbers(words: &str) -> impl Iterator<Item = u32> {
    words.split(|it: char| !it.is_numeric() && it != '×').filter_map(|it| it.parse().ok())
}

/// Whether every tile that the merit in `words` names is on `board`, as often as it says.
pub(crate) fn names_only_tiles_on(words: &str, board: &Board) -> bool {
    let is_count = words.starts_with("sets up") || words.ends_with(" free");
    let needed = if words.contains("two ") { 2 } else { 1 };
    let count = |value| rows(board).concat().into_iter().filter(|&it| it == value).count();
    is_count || numbers(words).all(|value| count(value) >= needed)
}

/// Whether the merit in `words` is true of the move `good`, and false of `other`.
pub(crate) fn tells_apart(words: &str, board: &Board, good: Direction, other: Direction) -> bool {
    words == "leads to better boards"
        || names_only_tiles_on(words, board)
            && is_true(words, board, good)
            && !is_true(words, board, other)
}

/// Whether the plan in `words` names tiles of `board`, and makes sense after the move `best`.
pub(crate) fn is_plan_for(words: &str, board: &Board, best: Direction) -> bool {
    let [tile, row, col] = Vec::from_iter(numbers(words))[..] else { return false };
    let (rows, row, col) =
        (rows(&board.slide(best).unwrap().board), row as usize - 1, col as usize - 1);
    match kind(words).as_str() {
        _ if !names_only_tiles_on(words.split(" at ").next().unwrap(), board) => false,
        "build another # at row # column #" => {
            rows[row][col] < tile && around(&rows, row, col).any(|it| it == tile)
        }
        "merge two # at row # column #" => rows[row][col] == tile && gap(&rows, tile).is_some(),
        _ => panic!("no check for {words:?}"),
    }
}

/// Checks each sentence of the page's hint, whose arrow is `best`.
pub(crate) fn check_hint(text: &str, board: &Board, best: Direction) {
    let keeps = |direction| stays(board, &board.slide(direction).unwrap().board);
    for sentence in text.trim_end_matches('.').split(". ") {
        let (lead, rest) = sentence.split_once(": ").unwrap_or((sentence, ""));
        let is_true = match lead {
            "No move keeps the corner" => !board.legal_moves().any(keeps),
            "Give up the corner for now" => board.legal_moves().any(keeps) && !keeps(best),
            "Plan" => is_plan_for(rest, board, best),
            _ if !lead.to_lowercase().contains(&format!("slide {best}")) => false,
            _ if rest == "no other move is possible" => board.legal_moves().count() == 1,
            // These make no claim that can be seen on the board.
            _ if rest.is_empty() || rest == "they are about equal" => true,
            _ if rest.starts_with("it leads to better boards than") => true,
            _ => {
                let (merit, rival) = rest["it ".len()..].rsplit_once(", ").unwrap();
                let rival = rival.split(' ').nth(1).unwrap().parse().unwrap();
                tells_apart(merit, board, best, rival)
            }
        };
        assert!(is_true, "{sentence:?} on {board}");
    }
}

/// Whether the merit in `words` is true of sliding `board` in `direction`.
pub(crate) fn is_true(words: &str, board: &Board, direction: Direction) -> bool {
    let mut numbers = numbers(words);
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
        "brings two # closer" => {
            let gaps = gap(&after, number).zip(gap(&before, number));
            gaps.is_some_and(|(now, then)| now < then)
        }
        "leaves the # on an edge" => {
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

/// The fewest steps between two tiles of `value`.
fn gap(rows: &Rows, value: u32) -> Option<usize> {
    let holders = || cells(rows).filter(move |&(row, col)| rows[row][col] == value);
    let gaps =
        holders().flat_map(|a| holders().map(move |b| a.0.abs_diff(b.0) + a.1.abs_diff(b.1)));
    gaps.filter(|&gap| gap > 0).min()
}
