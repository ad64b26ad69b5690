//! Bad arguments are refused with their cause, and a closed pipe is no error.

use std::io;

use crate::support::{Run, bakery, compare, names};

#[test]
fn bad_arguments_exit_with_2_and_name_the_cause() {
    let too_many_players = format!("compare --player {}", "greedy ".repeat(33));
    for (words, cause) in [
        ("compare --size 9", "the size must be from 3 to 8"),
        ("compare --games 0", "from 1 to 10000000"),
        ("compare --games -5", "from 1 to 10000000"),
        ("compare --games 99999999999999999999", "from 1 to 10000000"),
        ("compare --threads 257", "from 1 to 256"),
        ("compare --seed 18446744073709551615 --games 2", "run past the last seed"),
        ("compare --player clever", "\"clever\" is not one of random, circle"),
        ("compare --bot ''", "the command is empty"),
        ("compare --bot \"sh 'bot\"", "missing closing quote"),
        ("compare --until 500", "a power of two from 8"),
        ("compare --until 512 --until-goal", "cannot be used with"),
        ("compare --time-limit nan", "seconds from 0.001 to 86400"),
        ("compare --games 10000000 --chart no/such/folder.svg", "cannot write the chart to no/"),
        (&too_many_players, "at most 32 players"),
        ("engine --seed -1", "from 0 to 18446744073709551615"),
        ("engine --board 3,0,0/0,0,0/0,0,0", "\"3\" in the row"),
        ("engine --size 4 --board 2,0,0/0,0,0/0,0,0", "asks for 4x4, but the board is 3x3"),
        ("engine --daily 2027-02-29", "is not a date"),
        ("engine --daily --seed 1", "cannot be used with"),
        ("hint --depth 16", "from 0 to 15"),
        ("hint 0,0,0/0,0,0/0,0,0", "the board has no bakes"),
        ("play", "play needs a terminal"),
    ] {
        let run = Run::of(&mut bakery(words)).exited(2).complained(cause);
        assert_eq!(run.stdout, "", "{words}");
    }
}

#[test]
fn sizes_and_names_read_in_any_case_and_lists_in_any_style() {
    let report = compare("--games 1 --size 3X3 --player GREEDY,Corner zigzag --player greedy");
    assert_eq!(names(&report), ["greedy", "corner", "zigzag", "greedy (2)"]);
    assert_eq!(report["size"], 3);
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    for words in [
        "engine --seed 1",
        "hint --depth 0 2,0,0/0,0,0/0,0,0",
        "review '#board=128,64,32/8,16,4/16,8,0&moves=1.1.CD'",
        "compare --games 2",
        "compare --games 2 --format json",
        "compare --games 2 --format csv",
    ] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        assert_eq!(Run::of(bakery(words).stdout(writer)).exited(0).stderr, "", "{words}");
    }
}

#[test]
fn the_help_of_engine_shows_lines_that_it_really_sends() {
    let help = Run::of(&mut bakery("engine --help")).exited(0).stdout;
    let game = Run::of(&mut bakery("engine --size 3 --seed 42")).exited(0).stdout;
    let sent: Vec<_> = game.lines().collect();
    for line in [sent[0], sent[2], sent[3]] {
        assert!(help.contains(&format!("\n  {line}  ")), "{line} is not in {help}");
    }
}
