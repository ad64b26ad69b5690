//! The figures of `bakery compare` are those of the games.

use mulberry_engine::{
    Size, Start,
    players::{GameResult, Habit, simulate},
};
use serde_json::{Value, json};

use crate::support::{Run, bakery, best_game, compare, games_of, names, number};

/// The 301 games from seed 7 on 4x4.
fn outcomes(habit: Habit) -> Vec<GameResult> {
    (7..308).map(|seed| simulate(habit, Start::Seeded { size: Size::Four, seed }, None)).collect()
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    values.sum::<f64>() / 301.0
}

#[track_caller]
fn assert_interval(interval: &Value, sample: &[f64]) {
    const T_OF_300_DEGREES: f64 = 1.967_903;
    let centre = mean(sample.iter().copied());
    let spread = mean(sample.iter().map(|value| (value - centre).powi(2)));
    let margin = T_OF_300_DEGREES * (spread / 300.0).sqrt();
    assert!((number(&interval[0]) - (centre - margin)).abs() < 0.001, "{interval}");
    assert!((number(&interval[1]) - (centre + margin)).abs() < 0.001, "{interval}");
}

#[test]
fn with_no_arguments_it_compares_the_simple_players_on_4x4() {
    let report = compare("");
    assert_eq!(names(&report), Habit::ALL.map(Habit::name));
    assert_eq!((&report["size"], &report["games"]), (&json!(4), &json!(1000)));
    assert_eq!(report["gaps"].as_array().unwrap().len(), 10);
}

#[test]
fn a_players_figures_match_its_games() {
    let player = &compare("--player greedy --seed 7 --games 301")["players"][0];
    let games = outcomes(Habit::Greedy);
    let mut scores: Vec<_> = games.iter().map(|game| game.score as f64).collect();
    scores.sort_by(f64::total_cmp);
    let is = |figure: &Value, expected: f64| (number(figure) - expected).abs() < 1e-9;

    assert!(is(&player["mean"], mean(scores.iter().copied())));
    assert_interval(&player["mean_interval"], &scores);
    let squares = scores.iter().map(|score| (score - number(&player["mean"])).powi(2));
    assert!(is(&player["stdev"], (squares.sum::<f64>() / 300.0).sqrt()));
    for percent in [5, 25, 50, 75, 95] {
        assert!(is(&player["percentiles"][percent.to_string()], scores[3 * percent]));
    }
    assert!(is(&player["median"], scores[150]) && is(&player["best"], scores[300]));
    assert!(is(&player["mean_moves"], mean(games.iter().map(|game| game.moves as f64))));
    for tile in [2, 256, 512, 2048] {
        let made = games.iter().map(|game| f64::from(game.board.biggest().value() >= tile));
        assert!(is(&player["reached"][tile.to_string()], mean(made)), "{tile}");
    }
    let replayed = best_game(player);
    assert!(replayed.board().is_stuck() && is(&player["best"], replayed.score() as f64));
}

#[test]
fn a_gap_is_judged_on_paired_seeds() {
    let gaps = &compare("--player random greedy greedy --seed 7 --games 301")["gaps"];
    let pairs = outcomes(Habit::Greedy).into_iter().zip(outcomes(Habit::Random));
    let leads: Vec<_> = pairs.map(|(a, b)| a.score as f64 - b.score as f64).collect();
    assert_eq!((&gaps[0]["ahead"], &gaps[0]["more_than_noise"]), (&json!("greedy"), &json!(true)));
    assert_interval(&gaps[0]["lead_interval"], &leads);
    // Only paired seeds give a player's lead over itself an interval of exactly zero.
    assert_eq!(gaps[2]["lead_interval"], json!([0.0, 0.0]));
    assert_eq!(gaps[2]["more_than_noise"], false);
}

#[test]
fn two_games_with_the_same_lead_are_too_few_to_tell() {
    let options = "--size 3 --games 2 --seed 167 --player corner greedy";
    let gap = &compare(options)["gaps"][0];
    assert_eq!(
        json!([gap["lead"], gap["lead_interval"], gap["more_than_noise"]]),
        json!([148.0, null, false])
    );
    let table = Run::of(&mut bakery(&format!("compare {options}"))).stdout;
    assert!(table.contains(" by 148: too few games to tell\n"), "{table}");
}

#[test]
fn results_do_not_depend_on_the_number_of_threads() {
    // Such short games often tie for the best score.
    let [one, many] = [1, 7].map(|n| compare(&format!("--games 2000 --until 16 --threads {n}")));
    assert_eq!(games_of(&one), games_of(&many));
    assert_eq!(one["gaps"], many["gaps"]);
}

#[test]
fn games_stop_at_the_move_that_makes_the_tile() {
    for (options, tile) in [("--until 64", 64), ("--size 5 --until-goal", 4096)] {
        let player = &compare(&format!("--player circle --games 30 {options}"))["players"][0];
        let mut game = best_game(player);
        assert_eq!(game.board().biggest().value(), tile);
        game.undo();
        assert_eq!(game.board().biggest().value(), tile / 2);
    }
}

#[test]
fn one_game_on_the_last_seed_has_no_interval() {
    let report = compare("--games 1 --seed 18446744073709551615");
    assert_eq!(report["players"][0]["mean_interval"], Value::Null);
    assert_eq!(best_game(&report["players"][0]).start().seed(), u64::MAX);
}

#[test]
fn games_stop_at_the_goal_on_the_big_boards_alone_and_the_report_says_so() {
    let options = "--player circle --games 2 --size 5 6 8";
    let reports = compare(options);
    let stops = Vec::from_iter(reports.as_array().unwrap().iter().map(|it| it["until"].clone()));
    assert_eq!(stops, [Value::Null, json!(8192), json!(32768)]);
    assert_eq!(best_game(&reports[2]["players"][0]).board().biggest().value(), 32768);
    assert_eq!(compare("--player circle --games 2 --size 7 --until 64")["until"], 64);

    let printed =
        |more| Run::of(&mut bakery(&format!("compare {options} {more}"))).exited(0).stdout;
    assert_eq!(printed("").matches("Games stop at the goal").count(), 2);
    assert!(printed("").lines().all(|line| line.len() < 160));
    assert!(
        printed("--examples 1")
            .contains(reports[2]["players"][0]["worst_games"][0]["link"].as_str().unwrap())
    );
    assert!(!printed("--until 512").contains("Games stop"));
    let csv = printed("--format csv");
    let ends = Vec::from_iter(csv.lines().map(|row| row.rsplit(',').next().unwrap()));
    assert_eq!(ends, ["until", "", "8192", "32768"]);
}
