//! Moves a second in whole games: the simulation beside a plain implementation of the same games.

mod plain;

use std::{hint::black_box, time::Duration};

use cpu_time::ThreadTime;
use criterion::{Bencher, Criterion, SamplingMode, Throughput};
use mulberry_engine::{
    Size, Start,
    players::{Habit, simulate},
};

/// This many games have far more moves than a branch predictor can memorise.
const GAMES: u64 = 500;

/// The score and the moves of all the games together.
fn total(game: impl Fn(u64) -> (u64, usize)) -> (u64, usize) {
    let games = (0..GAMES).map(|seed| game(black_box(seed)));
    games.fold((0, 0), |(score, moves), game| (score + game.0, moves + game.1))
}

/// Measures processor time, so that other work on the machine matters less.
fn time(bencher: &mut Bencher<'_>, game: impl Fn(u64) -> (u64, usize)) {
    bencher.iter_custom(|rounds| {
        let began = ThreadTime::now();
        for _ in 0..rounds {
            black_box(total(&game));
        }
        began.elapsed()
    });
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
        group.sampling_mode(SamplingMode::Flat);
        group.throughput(Throughput::Elements(moves as u64));
        group.bench_function("plain", |bencher| time(bencher, plain));
        group.bench_function("simulation", |bencher| time(bencher, simulated));
        group.finish();
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    compare_on::<4>(&mut criterion);
    compare_on::<5>(&mut criterion);
    criterion.final_summary();
}
