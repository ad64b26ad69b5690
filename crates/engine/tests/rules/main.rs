//! The rules, the seeded tiles and the text formats, through the public interface.

mod dealing;
mod games;
mod slides;
mod text;

use mulberry_engine::{Board, Direction, Size, Start};
use proptest::{prelude::*, test_runner::RngSeed};

fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..Default::default()
    }
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn board_of(rows: &[Vec<u32>]) -> Board {
    let row = |cells: &Vec<u32>| cells.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
    board(&rows.iter().map(row).collect::<Vec<_>>().join("/"))
}

/// The rows of a fixture, less its header.
fn table(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().skip(1).map(|line| line.split('\t').collect())
}

fn any_size() -> impl Strategy<Value = Size> {
    prop::sample::select(&Size::ALL[..])
}

fn any_direction() -> impl Strategy<Value = Direction> {
    prop::sample::select(&Direction::ALL[..])
}

/// Tiles from a narrow range, so that they often merge, at any height that a board may have.
fn any_board() -> impl Strategy<Value = Board> {
    (any_size(), 0..22u32, prop::collection::vec(0..4u32, 64))
        .prop_filter("a board has a tile", |(size, _, cells)| {
            cells[..size.area()].iter().any(|&cell| cell > 0)
        })
        .prop_map(|(size, base, cells)| {
            let value = |&cell: &u32| if cell == 0 { 0 } else { 1 << (base + cell) };
            let rows = cells[..size.area()].chunks(size.side());
            board_of(&rows.map(|row| row.iter().map(value).collect()).collect::<Vec<_>>())
        })
}

fn any_start() -> impl Strategy<Value = Start> {
    prop_oneof![
        (any_size(), any::<u64>()).prop_map(|(size, seed)| Start::Seeded { size, seed }),
        (any_board(), any::<u64>()).prop_map(|(board, seed)| Start::Board { board, seed }),
        (1..10_000u32, 1..13u32, 1..29u32).prop_map(|(year, month, day)| {
            Start::Daily(mulberry_engine::Date::new(year, month, day).unwrap())
        }),
    ]
}
