//! Moves a second in whole games: the simulation beside a plain implementation of the same games.

mod plain;

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use mulberry_engine::{
    Size, Start,
    players::{Habit, simulate},
};

/// Far more moves than a branch predictor can learn by heart.
const GAMES: u64 = 500;

/// The score and the moves of all the games together.
fn total(game: impl Fn(u64) -> (u64, usize)) -> (u64, usize) {
    let games = (0..GAMES).map(|seed| game(black_box(seed)));
    games.fold((0, 0), |(score, moves), game| (score + game.0, moves + game.1))
}

fn compare_on<const SIDE: usize>(criterion: &mut Criterion) {
    let size = Size::from_side(SIDE).expect("a real size");
    for habit in Habit::ALL {
        let plain = |seed| plain::play::<SIDE>(habit, seed);
        let simulated = |seed| {
            let outcome = simulate(habit, Start::Seeded { size, seed }, None);
            (outcome.score, outcome.moves)
        };
        let (score, moves) = total(simulated);
        assert_eq!(total(plain), (score, moves), "both sides play the same games");

        let mut group = criterion.benchmark_group(format!("{size}/{habit}"));
        group.throughput(Throughput::Elements(moves as u64));
        group.bench_function("plain", |bencher| bencher.iter(|| total(plain)));
        group.bench_function("simulation", |bencher| bencher.iter(|| total(simulated)));
        group.finish();
    }
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    compare_on::<4>(&mut criterion);
    compare_on::<5>(&mut criterion);
    criterion.final_summary();
}
