//! `bakery order`.

use mulberry_engine::Board;

use crate::support::{Run, bakery};

fn run(words: &str) -> Run {
    Run::of(&mut bakery(words))
}

#[test]
fn the_json_has_three_trays_whose_solutions_leave_one_tile() {
    let report = run("order 2031/7/4 --format JSON").exited(0).json();
    assert_eq!(report["date"], "2031-07-04");
    let orders = report["orders"].as_array().unwrap();
    assert_eq!(orders.len(), 3);
    for order in orders {
        let solution = order["solution"].as_array().unwrap();
        assert_eq!([&order["par"], &order["limit"]], [solution.len(), solution.len() + 2]);
        let mut board: Board = order["board"].as_str().unwrap().parse().unwrap();
        for direction in solution {
            board = board.slide(direction.as_str().unwrap().parse().unwrap()).unwrap().board;
        }
        assert_eq!(board.tiles().count(), 1);
    }
}

#[test]
fn the_table_shows_the_same_trays_and_no_move() {
    let text = run("order 2027-01-09").exited(0).stdout;
    let report = run("order 2027-01-09 --format json").json();
    let parts = Vec::from_iter(text.split("\n\n"));
    assert_eq!((parts[0], parts.len()), ("Orders of 2027-01-09, day 16", 4));
    for (part, order) in parts[1..].iter().zip(report["orders"].as_array().unwrap()) {
        let (heading, tray) = part.split_once('\n').unwrap();
        assert!(heading.ends_with(&format!("par {}, limit {}", order["par"], order["limit"])));
        assert_eq!(order["board"], tray.parse::<Board>().unwrap().to_string());
    }
    assert!(["up", "right", "down", "left"].iter().all(|name| !text.contains(&format!(" {name}"))));
}

#[test]
fn a_bad_date_is_named() {
    run("order 2027-02-29").exited(2).complained("\"2027-02-29\" is not a date");
    run("order tomorrow").exited(2).complained("year-month-day");
    run("order 2026-12-24").exited(2).complained("the first day is 2026-12-25");
    run("order 9999-12-31").exited(0);
}
