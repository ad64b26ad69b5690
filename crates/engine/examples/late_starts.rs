//! Prints the boards that late starts are made from, in about a minute.
//!
//! ```sh
//! cargo run --release -p mulberry-engine --example late_starts >crates/engine/src/late_start/boards.txt
//! ```
//!
//! A simulated player who keeps a chain plays from a new game to a board for each start in turn.
//! When a stretch of moves goes wrong, they play it again with other tiles. So every board can be
//! reached by play, and no move was chosen with a look at the tiles to come.

#[path = "../tests/support/mod.rs"]
mod support;

use std::ops::RangeFrom;

use mulberry_engine::{Board, LateStart, Position, Size, Start, technique::Home};
use support::{
    person::{Person, STRONG},
    player::Player,
};

const GAMES: u64 = 16;
const STRETCH_MOVES: usize = 100;
/// No board that is closer to its aim fits a start.
const MIN_SUM_TO_GO: u64 = 400;

fn main() {
    let mut seeds = GAMES..;
    for seed in 0..GAMES {
        let mut board = Position::new(Start::Seeded { size: Size::Four, seed }).board();
        for start in LateStart::ALL {
            board = reach(start, board, &mut seeds);
            println!("{board}");
        }
    }
}

/// Plays on from `first` to a board that fits `start`.
fn reach(start: LateStart, first: Board, seeds: &mut RangeFrom<u64>) -> Board {
    let mut reached = Vec::new();
    loop {
        let seed = seeds.next().expect("the seeds never end");
        match play_stretch(start, *reached.last().unwrap_or(&first), seed) {
            Some(board) if start.fits(&board) => return board,
            Some(board) => reached.push(board),
            // A board may be doomed, so now and then the player goes further back.
            None => {
                let back = seed.trailing_zeros().saturating_sub(2) as usize;
                reached.truncate(reached.len().saturating_sub(back));
            }
        }
    }
}

/// The board after a stretch, or the first that fits `start`. `None` if the player has lost the
/// game or the corner, or has gone past that start.
fn play_stretch(start: LateStart, board: Board, seed: u64) -> Option<Board> {
    let mut position = Position::new(Start::Board { board, seed });
    let mut player = Person::new(STRONG, 0, seed);
    for _ in 0..STRETCH_MOVES {
        position.play(player.choose(&position.board())?);
        if start.fits(&position.board()) {
            break;
        }
    }
    Some(position.board()).filter(|it| {
        Home::of(it).is_some() && it.sum() + MIN_SUM_TO_GO < start.aim().value().into()
    })
}
