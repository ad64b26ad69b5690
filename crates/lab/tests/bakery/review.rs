//! `bakery review` prints the engine's own review.

use mulberry_engine::{Board, Direction, Link, Moves, Start, hint::Search, review::Reviewer};
use serde_json::json;

use crate::support::{Run, bakery, best_game, compare};

/// Down is sure to end the game, and right leaves a chance.
const BOARD: &str = "128,64,32/8,16,4/16,8,0";

fn review(link: impl std::fmt::Display, options: &str) -> Run {
    Run::of(bakery(&format!("review {options}")).arg(link.to_string()))
}

fn replay_link(moves: impl IntoIterator<Item = Direction>) -> Link {
    let start = Start::Board { board: BOARD.parse().unwrap(), seed: 0 };
    Link::Replay { start, moves: Moves::from_iter(moves) }
}

#[test]
fn the_json_of_a_best_game_is_the_engines_review() {
    let comparison = compare("--player greedy --size 3 --games 3");
    let fragment = comparison["players"][0]["best_game"].as_str().unwrap();
    let game = best_game(&comparison["players"][0]);
    let (mut reviewer, mut search) = (Reviewer::new(&game), Search::new());
    let expected =
        std::iter::repeat_with(|| reviewer.advance(&mut search)).flatten().next().unwrap();
    assert!(!expected.turning_points.is_empty());

    let turning_points = expected.turning_points.iter().map(|point| {
        json!({
            "move": point.moves_before + 1,
            "board": point.board.to_string(),
            "played": point.played.name(),
            "better": point.better.name(),
            "cost": point.to_string(),
        })
    });
    let expected = json!({
        "size": 3,
        "moves": game.played(),
        "judged_moves": game.played(),
        "score": comparison["players"][0]["best"],
        "biggest": game.board().biggest().value(),
        "accuracy": expected.accuracy,
        "good_moves": expected.good_moves,
        "corner": expected.home.map(|home| home.to_string()),
        "verdict": expected.verdict.to_string(),
        "to_work_on": expected.to_work_on.map(|tally| tally.to_string()),
        "done_well": expected.done_well.map(|tally| tally.to_string()),
        "turning_points": Vec::from_iter(turning_points),
        "health": expected.health,
    });
    let address = format!("https://example.org/bakery/{fragment}");
    assert_eq!(review(address, "--format json").exited(0).json(), expected);
}

#[test]
fn the_table_draws_each_turning_point_as_a_board_that_reads_back() {
    let table = review(replay_link([Direction::Down]), "").exited(0).stdout;
    assert!(table.starts_with("1 move on 3x3, score 0, biggest tile 128\n"), "{table}");
    assert!(table.contains("Accuracy    0 of 100\n"), "{table}");
    let (_, moment) = table.split_once("Move 1: played down, better right\n").unwrap();
    let (drawing, _) = moment.split_once("Sliding right").unwrap();
    assert_eq!(drawing.parse::<Board>(), BOARD.parse());
}

#[test]
fn a_replay_of_no_moves_has_nothing_to_review() {
    let table = review(replay_link([]), "").exited(0).stdout;
    assert!(table.ends_with("\n\nNothing to review: no move has been made.\n"), "{table}");
}

#[test]
fn a_link_that_cannot_be_reviewed_says_why() {
    let whole = replay_link([Direction::Down]).to_string();
    for (link, cause) in [
        ("cake", "it names no game"),
        ("#size=3&seed=42", "it is not a replay"),
        (&whole[..whole.len() - 1], "the replay was cut short"),
        (&replay_link([Direction::Up]).to_string(), "move 1 (up) cannot be played"),
    ] {
        assert_eq!(review(link, "").exited(2).complained(cause).stdout, "");
    }
}

#[test]
fn a_link_too_long_for_a_shell_comes_from_standard_input() {
    let padding = "x".repeat(140_000);
    let link = format!("https://example.org/?{padding}#size=4&seed=42&moves=1.0.A\r\n");
    assert_eq!(Run::fed(&mut bakery("review - --format json"), link).exited(0).json()["size"], 4);
    Run::fed(&mut bakery("review -"), padding.repeat(4)).exited(2).complained("at most 400,000");
}
