//! The simple players reproduce the figures of an independent implementation.

use serde_json::Value;

use crate::support::{compare, number, players};

/// The number of games behind each reference figure. Every list is for random, circle, corner,
/// greedy, zigzag.
const REFERENCE_GAMES: f64 = 100_000.0;
/// The number of standard errors allowed. All 30 checks together would fail by chance once in 500
/// sets of seeds.
const TOLERANCE: f64 = 4.0;

fn check(player: &Value, what: &str, ours: f64, error: f64, reference: f64) {
    let error_of_both = error * (1.0 + number(&player["games"]) / REFERENCE_GAMES).sqrt();
    let name = &player["name"];
    let is_close = (ours - reference).abs() <= TOLERANCE * error_of_both;
    assert!(is_close, "{name}, {what}: {ours}, not {reference}");
}

fn check_means(report: &Value, means: [f64; 5]) {
    for (index, reference) in means.into_iter().enumerate() {
        let player = &report["players"][index];
        let mean = number(&player["mean"]);
        let error = (number(&player["mean_interval"][1]) - mean) / 1.96;
        check(player, "mean", mean, error, reference);
    }
}

fn check_shares(report: &Value, tile: &str, percentages: [f64; 5]) {
    for (index, share) in percentages.map(|percent| percent / 100.0).into_iter().enumerate() {
        let player = &report["players"][index];
        let error = (share * (1.0 - share) / number(&player["games"])).sqrt();
        check(player, tile, number(&player["reached"][tile]), error, share);
    }
}

#[test]
fn on_3x3() {
    let report = compare("--size 3 --games 20000");
    check_shares(&report, "128", [0.03, 0.10, 0.88, 1.72, 0.99]);
}

#[test]
fn on_4x4() {
    let report = compare("--size 4 --games 10000");
    check_means(&report, [1095.0, 2313.0, 2556.0, 3038.0, 2793.0]);
    check_shares(&report, "256", [7.9, 56.8, 51.5, 58.9, 53.0]);
    check_shares(&report, "512", [0.02, 6.1, 4.7, 12.8, 8.1]);
    assert!(players(&report).iter().all(|player| player["reached"]["2048"] == 0.0));
}

#[test]
fn on_5x5() {
    let report = compare("--size 5 --games 2000");
    check_means(&report, [7791.0, 40_286.0, 13_474.0, 24_393.0, 20_232.0]);
    check_shares(&report, "4096", [0.0, 30.7, 0.07, 2.5, 1.1]);
}
