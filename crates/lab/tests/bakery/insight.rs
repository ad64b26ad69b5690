//! What `bakery compare` says beyond the means, and the starts and names that it takes.

use mulberry_engine::{
    Size, Start, Tile,
    players::{Habit, simulate},
};
use serde_json::{Value, json};

use crate::support::{Run, bakery, best_game, compare, games_of, names, number, replay};

fn table(options: &str) -> String {
    Run::of(&mut bakery(&format!("compare {options}"))).exited(0).stdout
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn scores(habit: Habit) -> Vec<u64> {
    (1..=200)
        .map(|seed| simulate(habit, Start::Seeded { size: Size::Four, seed }, None).score)
        .collect()
}

#[track_caller]
fn replayed_score(example: &Value) -> u64 {
    let game = replay(example["link"].as_str().unwrap());
    assert_eq!([&example["seed"], &example["score"]], [game.start().seed(), game.score()]);
    game.score()
}

#[test]
fn the_worst_games_and_the_widest_differences_replay() {
    let options = "--player random greedy --games 200 --examples 3";
    let (report, random, greedy) = (compare(options), scores(Habit::Random), scores(Habit::Greedy));
    let mut gaps = Vec::from_iter(random.iter().zip(&greedy).map(|(a, b)| a.abs_diff(*b)));
    let mut lowest = greedy.clone();
    lowest.sort();
    gaps.sort_by(|a, b| b.cmp(a));

    let worst = list(&report["players"][1]["worst_games"]);
    assert_eq!(Vec::from_iter(worst.iter().map(replayed_score)), lowest[..3]);
    let widest = list(&report["gaps"][0]["differences"]);
    let gap = |it: &Value| replayed_score(&it["ahead"]).abs_diff(replayed_score(&it["behind"]));
    assert_eq!(Vec::from_iter(widest.iter().map(gap)), gaps[..3]);
    let table = table(options);
    assert!(
        [&worst[2], &widest[2]["behind"]]
            .iter()
            .all(|it| table.contains(it["link"].as_str().unwrap()))
    );
}

#[test]
fn a_bot_that_never_plays_the_same_game_twice_is_linked_to_the_games_it_played() {
    let report =
        compare("--player greedy --bot 'dice=python3 random_moves.py' --games 5 --examples 5");
    assert_eq!(names(&report), ["greedy", "dice"]);
    let dice = &report["players"][1];
    let total: u64 = list(&dice["worst_games"]).iter().map(replayed_score).sum();
    assert!((total as f64 / 5.0 - number(&dice["mean"])).abs() < 1e-9);
}

#[test]
fn a_gap_that_could_be_noise_says_how_many_games_would_settle_it() {
    let options = "--player circle corner --games 30";
    let gap = &compare(options)["gaps"][0];
    // The margin is 2.045 standard errors of 30 games.
    let margin = number(&gap["lead_interval"][1]) - number(&gap["lead"]);
    let expected = 30.0 * (2.8 / 2.045 * margin / number(&gap["lead"])).powi(2);
    assert!((1.0..1.11).contains(&(number(&gap["games_to_settle"]) / expected)), "{gap}");
    assert!(table(options).contains("games would settle"));
    assert_eq!(compare("--player random greedy")["gaps"][0]["games_to_settle"], Value::Null);
}

#[test]
fn under_until_the_share_ranks_the_players_and_the_gap_in_score_keeps_its_meaning() {
    let options = "--player corner zigzag circle greedy --games 2000 --until 256";
    let (report, table) = (compare(options), table(options));
    let player =
        |name: &Value| list(&report["players"]).iter().find(|it| it["name"] == *name).unwrap();
    let made = |name: &Value| {
        let habit = Habit::ALL.into_iter().find(|habit| habit.name() == name).unwrap();
        let game = move |seed| {
            simulate(habit, Start::Seeded { size: Size::Four, seed }, Tile::from_value(256))
        };
        (1..=2000).map(move |seed| game(seed).board.biggest().value() == 256)
    };
    for gap in list(&report["share_gaps"]) {
        let count =
            |pair| made(&gap["ahead"]).zip(made(&gap["behind"])).filter(|&it| it == pair).count();
        let (more, fewer) = (count((true, false)), count((false, true)));
        assert!(more >= fewer && [&gap["only_ahead"], &gap["only_behind"]] == [more, fewer]);
        assert_eq!(gap["more_than_noise"], number(&gap["p_value"]) < 0.05);
    }
    let mean = |name| number(&player(name)["mean"]);
    assert!(list(&report["gaps"]).iter().all(|gap| mean(&gap["ahead"]) >= mean(&gap["behind"])));

    let ranked = Vec::from_iter(
        table.lines().skip(3).take(4).map(|it| player(&json!(it.split(' ').next()))),
    );
    assert!(
        ranked.is_sorted_by(|a, b| number(&a["reached"]["256"]) >= number(&b["reached"]["256"]))
    );
    assert!(
        !ranked.is_sorted_by(|a, b| number(&a["mean"]) >= number(&b["mean"])),
        "the means disagree"
    );
}

#[test]
fn a_review_of_losses_sums_up_a_players_habits() {
    let options = "--player random --games 20 --until 128 --review 3";
    let review = &compare(options)["players"][0]["review"];
    let causes: f64 = list(&review["causes"]).iter().map(|it| number(&it["games"])).sum();
    assert_eq!((&review["games"], causes), (&json!(3), 3.0));
    assert!(number(&review["good_moves"]) < 70.0 && !list(&review["to_work_on"]).is_empty());
    assert!(
        table("--player greedy --games 5 --until 8 --review")
            .contains("greedy has no loss to review")
    );
}

#[test]
fn games_start_from_a_given_board() {
    let board = "128,64,32/0,0,16/0,0,2";
    let report =
        compare(&format!("--player greedy --bot 'python3 greedy.py' --games 9 --board {board}"));
    let [built_in, bot] = &games_of(&report)[..] else { panic!() };
    assert_eq!((built_in, &report["size"], &report["board"]), (bot, &json!(3), &json!(board)));
    assert!(
        matches!(best_game(bot).start(), Start::Board { board: start, .. } if start.to_string() == board)
    );
    for (options, cause) in [
        ("--size 4 --board 2,0,0/0,0,0/0,0,0", "asks for 4x4, but the board is 3x3"),
        ("--board 2,4,2/4,2,4/2,4,2", "no move left"),
        ("--board 512,0,0/0,0,0/0,0,0 --until-goal", "already has 512"),
    ] {
        Run::of(&mut bakery(&format!("compare {options}"))).exited(2).complained(cause);
    }
}

#[test]
fn several_sizes_give_each_sizes_own_report() {
    let options = "--player random greedy --games 20 --until-goal";
    let all = compare(&format!("{options} --size 3,4 5 3"));
    let alone = [3, 4, 5].map(|size| games_of(&compare(&format!("{options} --size {size}"))));
    assert_eq!(Vec::from_iter(list(&all).iter().map(games_of)), alone);

    let folder = tempfile::tempdir().unwrap();
    let mut command = bakery(&format!("compare {options} --size 3 5 --format csv --chart"));
    let csv = Run::of(command.arg(folder.path().join("c.svg"))).exited(0).stdout;
    assert!(
        csv.lines().map(|line| line.rsplit(',').next().unwrap()).eq(["size", "3", "3", "5", "5"])
    );
    assert!(["c-3x3.svg", "c-5x5.svg"].iter().all(|name| folder.path().join(name).exists()));
}
