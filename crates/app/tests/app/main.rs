//! The whole game, played through the app's public interface over a storage that can fail.

mod advice;
mod backups;
mod big_boards;
mod browser;
mod clock;
mod coach;
mod collection;
mod daily;
mod damage;
mod devices;
mod family;
mod friends;
mod help;
mod imports;
mod input;
mod install;
mod late_starts;
mod lesson_proof;
mod lists;
mod loading;
mod midnight;
mod migration;
mod model;
mod orders;
mod play;
mod playback;
mod presentation;
mod progress;
mod puzzles;
mod released;
mod review;
mod safeguards;
mod saved_orders;
mod saved_ways;
mod school;
mod season;
mod sharing;
mod shop;
mod storage;
mod streak;
#[path = "../../../engine/tests/support/mod.rs"]
mod support;
mod tab;
mod words;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Config::default() }
}
