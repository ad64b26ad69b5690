//! `bakery engine` speaks the protocol.

use std::io::{BufRead, BufReader, Write};

#[cfg(unix)]
use jiff::{Timestamp, tz};
use mulberry_engine::{Direction, Game, Size, Start};

use crate::support::{Run, bakery};

const FROM_A_BOARD: &str = "engine --board 2,2,0/0,0,0/0,0,0 --seed 1";

/// The last line, without the milliseconds.
fn ending(transcript: &str) -> String {
    let mut words: Vec<_> = transcript.lines().last().unwrap().split(' ').collect();
    words.remove(3).parse::<u64>().unwrap();
    words.join(" ")
}

#[test]
fn a_conversation_follows_the_real_game_line_by_line() {
    let mut engine = bakery("engine --size 3 --seed 42").spawn().unwrap();
    let mut input = engine.stdin.take().unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut game = Game::new(Start::Seeded { size: Size::Three, seed: 42 });

    assert_eq!(lines.next().unwrap(), "game 3");
    let mut opening: Vec<_> = lines.by_ref().take(2).collect();
    opening.sort();
    let dealt = game.board().tiles().map(|(at, tile)| format!("tile {} {} {tile}", at.row, at.col));
    assert_eq!(opening, dealt.collect::<Vec<_>>());

    while let Some(direction) = game.board().legal_moves().last() {
        let legal: Vec<_> = game.board().legal_moves().map(Direction::name).collect();
        let turn = format!("turn {} {} {}", game.board(), game.score(), legal.join(","));
        assert_eq!(lines.next().unwrap(), turn);
        writeln!(input, "{direction}").unwrap();
        let new = game.play(direction).unwrap().new_tile;
        let tile = format!("tile {} {} {}", new.square.row, new.square.col, new.tile);
        assert_eq!(lines.next().unwrap(), tile);
    }
    let end = format!("end {} {} stuck", game.played(), game.score());
    assert_eq!(ending(&lines.next().unwrap()), end);
    assert_eq!(lines.next(), None);
    assert!(engine.wait().unwrap().success());
}

#[test]
fn a_given_board_has_no_opening_tiles() {
    let run = Run::of(&mut bakery(FROM_A_BOARD)).exited(0);
    assert!(run.stdout.starts_with("game 3\nturn 2,2,0/0,0,0/0,0,0 0 right,down,left\nend "));
}

#[test]
fn every_way_to_end_has_its_reason_and_exit_code() {
    let endless = "u".repeat(5000);
    for (input, end, code, complaint) in [
        ("", "end 0 0 quit", 0, ""),
        ("L", "end 1 4 quit", 0, ""),
        ("\u{feff}\r\n 4 \r\n", "end 1 4 quit", 0, ""),
        ("up\n", "end 0 0 blocked", 0, ""),
        ("left\nsideways\n", "end 1 4 invalid", 1, "move 2: its answer \"sideways\" is not a move"),
        (&endless, "end 0 0 invalid", 1, "longer than 4096 bytes"),
    ] {
        let run = Run::fed(&mut bakery(FROM_A_BOARD), input).exited(code).complained(complaint);
        assert_eq!(run.stderr.is_empty(), code == 0, "{}", run.stderr);
        assert_eq!(ending(&run.stdout), end);
    }
}

/// Everything before the `end` line, which holds a time.
fn opening(run: &Run) -> &str {
    run.stdout.split_once("end").unwrap().0
}

#[test]
fn a_random_seed_is_told_to_the_person_and_not_to_the_bot() {
    let play = |words: &str| Run::fed(&mut bakery(words), "left\nright\n").exited(0);
    for words in ["engine", "engine --board 2,2,0/0,0,0/0,0,0"] {
        let [first, second] = [words; 2].map(play);
        assert_ne!(first.stderr, second.stderr);
        let seed = first.stderr.split_whitespace().last().unwrap();
        assert!(!first.stdout.contains(seed));
        let again = play(&format!("{words} --seed {seed}"));
        assert_eq!((opening(&again), again.stderr.as_str()), (opening(&first), ""));
    }
}

#[test]
#[cfg(unix)]
fn the_daily_board_follows_the_local_calendar() {
    // These zones are 26 hours apart, so they never share a date.
    for (zone, hours) in [("EAST-14", 14), ("WEST12", -12)] {
        let today = || tz::offset(hours).to_datetime(Timestamp::now()).date();
        let before = today();
        let run = Run::of(bakery("engine --daily").env("TZ", zone)).exited(0);
        let is_of = |date| {
            opening(&Run::of(&mut bakery(&format!("engine --daily {date}")))) == opening(&run)
        };
        assert!(is_of(before) || is_of(today()), "{zone}");
    }
}
