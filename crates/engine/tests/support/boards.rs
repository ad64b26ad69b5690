//! Boards to try, and slow, obvious answers about them that share no code with the search.

use mulberry_engine::{
    Board, Direction, Game, Size, Start,
    hint::Search,
    review::{Review, Reviewer},
};

/// Tile values row by row, 0 for empty.
pub(crate) type Rows = Vec<Vec<u32>>;

pub(crate) fn rows(board: &Board) -> Rows {
    let side = board.size().side();
    let mut rows = vec![vec![0; side]; side];
    for (square, tile) in board.tiles() {
        rows[square.row][square.col] = tile.value();
    }
    rows
}

pub(crate) fn columns(rows: &Rows) -> Rows {
    (0..rows.len()).map(|col| rows.iter().map(|row| row[col]).collect()).collect()
}

pub(crate) fn board(rows: &Rows) -> Board {
    let text = |row: &Vec<u32>| row.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
    rows.iter().map(text).collect::<Vec<_>>().join("/").parse().unwrap()
}

/// `board` with each tile above 4 multiplied by `factor`.
pub(crate) fn enlarged(small: &Board, factor: u32) -> Board {
    let mut rows = rows(small);
    rows.iter_mut().flatten().filter(|value| **value > 4).for_each(|value| *value *= factor);
    board(&rows)
}

/// How a game that is to end soon begins. A big board is crowded with tiles that seldom meet.
pub(crate) fn short_start(size: Size, seed: u64) -> Start {
    if !size.is_big() {
        return Start::Seeded { size, seed };
    }
    let value = |at: usize| if at + 10 < size.area() { 1_u32 << (21 - at % 19) } else { 0 };
    let cells = Vec::from_iter((0..size.area()).map(value));
    Start::Board { board: board(&cells.chunks(size.side()).map(Vec::from).collect()), seed }
}

/// Every board of a game that takes the most points at each move, up to the last that has a move.
pub(crate) fn greedy_game(size: Size, seed: u64) -> Vec<Board> {
    let mut game = Game::new(short_start(size, seed));
    let mut boards = Vec::new();
    loop {
        let board = game.board();
        let points = |&direction: &Direction| board.slide(direction).map(|slide| slide.points);
        let Some(direction) = board.legal_moves().max_by_key(points) else { return boards };
        boards.push(board);
        game.play(direction);
    }
}

/// The last `count` boards with a move in each of `games` lost games: crowded, and often doomed.
pub(crate) fn endings(size: Size, games: u64, count: usize) -> impl Iterator<Item = Board> {
    (0..games).flat_map(move |seed| greedy_game(size, seed).into_iter().rev().take(count))
}

/// Each board that a new tile can make of `slid`, with its probability.
pub(crate) fn spawn_outcomes(slid: &Board) -> Vec<(f64, Board)> {
    let empties = slid.empty_squares().count() as f64;
    let mut spawn_outcomes = Vec::new();
    for square in slid.empty_squares() {
        for (value, odds) in [(2, 0.9), (4, 0.1)] {
            let mut rows = rows(slid);
            rows[square.row][square.col] = value;
            spawn_outcomes.push((odds / empties, board(&rows)));
        }
    }
    spawn_outcomes
}

/// The chance of being stuck within `moves` moves, `direction` first and then the safest.
pub(crate) fn risk(board: &Board, direction: Direction, moves: usize) -> f64 {
    let slid = board.slide(direction).unwrap().board;
    if slid.empty_squares().count() > moves {
        return 0.0;
    }
    let least = |next: &Board| {
        next.legal_moves().map(|direction| risk(next, direction, moves - 1)).fold(1.0, f64::min)
    };
    spawn_outcomes(&slid).iter().map(|(odds, next)| odds * least(next)).sum()
}

/// `rows` in one of eight orientations, numbered from 0.
pub(crate) fn oriented(rows: &Rows, orientation: usize) -> Rows {
    let mut rows = if orientation & 4 == 0 { rows.clone() } else { columns(rows) };
    if orientation & 2 != 0 {
        rows.reverse();
    }
    if orientation & 1 != 0 {
        rows.iter_mut().for_each(|row| row.reverse());
    }
    rows
}

/// The finished review of `game`.
pub(crate) fn review_of(game: &Game, search: &mut Search) -> Review {
    let mut reviewer = Reviewer::new(game);
    std::iter::repeat_with(|| reviewer.advance(search)).flatten().next().unwrap()
}
