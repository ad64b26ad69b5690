//! A broken bot gets a message, and the other players still get their results.

use std::fs;

use serde_json::json;

use crate::support::{Run, bakery, players, shell_bot};

/// Compares `bot` with two sound players from seed 5, and checks that they are reported.
#[track_caller]
fn break_down(options: &str, bot: &str) -> Run {
    let words = format!("compare --format json --size 3 --seed 5 --player greedy corner {options}");
    let run = Run::of(bakery(&words).args(["--bot", bot])).exited(1);
    assert_eq!(players(&run.json()).len(), 2);
    run
}

#[test]
fn one_that_does_not_start() {
    break_down("", "./no-such-bot")
        .complained("move 1: its program `./no-such-bot` could not be started: No such");
}

#[test]
fn one_with_a_mistaken_name_is_told_the_program_and_the_rule() {
    for (bot, program) in [("my bot=sh corner.sh", "`my`"), ("UNBUFFERED=1 sh corner.sh", "`1`")] {
        break_down("", bot).complained(program).complained("before the first = is a name");
    }
}

#[test]
fn a_common_mistake_gets_its_remedy_on_standard_error_only() {
    let one_game = shell_bot(
        r#"while read -r word _ _ legal; do case $word in
             turn) echo "${legal%%,*}" ;;
             end) exit ;;
           esac; done"#,
    );
    for (bot, remedy) in [
        ("greedy.py", "starting with the program that runs your file"),
        ("./greedy.py", "starting with the program that runs your file"),
        ("a='python3 greedy.py'", "in one pair of quotes"),
        ("zigzag", "For a built-in player, use --player"),
        ("yes thinking", "print the rest on standard error"),
        (&one_game, "go on reading until the input ends"),
    ] {
        let run = break_down("--threads 1", bot).complained(remedy);
        assert!(!run.stdout.contains(remedy), "{}", run.stdout);
    }
}

#[test]
fn one_that_exits_shows_the_end_of_its_standard_error() {
    let bot = shell_bot("seq 100000 >&2; printf 'burnt\\033[2J' >&2; exit 7");
    let run =
        break_down("", &bot).complained("seed 5, move 1: it exited (exit status: 7)\n  The end");
    let run = run.complained("  | 100000\n  | burnt?[2J\n");
    let breakdown = &run.json()["breakdowns"][0];
    assert_eq!((&breakdown["seed"], &breakdown["move"]), (&json!(5), &json!(1)));
    assert_eq!(breakdown["stderr"].as_array().unwrap().len(), 40);
}

#[test]
fn one_that_prints_its_error_above_a_long_stack_shows_the_error() {
    let frame = "at readableAddChunkPushByteMode (node:internal/streams/readable:512:3)";
    let bot = shell_bot(&format!("exec >&2; echo TypeError; yes '{frame}' | head -n 35; exit 1"));
    break_down("", &bot).complained("standard error:\n  | TypeError\n");
}

#[test]
fn one_that_fails_in_a_later_game_is_reported_with_that_seed_and_move() {
    let bot = shell_bot(
        r#"while read -r word _ _ legal; do case $word in
             game) games=$((games + 1)) turns=0 ;;
             turn) turns=$((turns + 1)); [ $games.$turns = 3.4 ] && exit; echo "${legal%%,*}" ;;
           esac; done"#,
    );
    break_down("--threads 1", &bot).complained("seed 7, move 4: it exited");
}

#[test]
fn one_that_runs_out_of_directions_is_shown_the_board() {
    let bot = r#"python3 -c 'from board import main; main(lambda it: it.first_legal("up"))'"#;
    break_down("--games 1", bot).complained("ValueError: none of ('up',) is legal on [[");
}

#[test]
fn one_that_stays_silent_is_told_so() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log");
    let bot = shell_words::join(["sh", "-c", r#"cat > "$0"; true"#, log.to_str().unwrap()]);
    break_down("--games 1 --time-limit 0.5", &bot).complained("it gave no answer in 0.5 s");
    assert!(fs::read_to_string(log).unwrap().ends_with(" timeout\n"));
}

#[test]
fn one_that_forgets_to_flush() {
    let bot = "python3 -c 'import sys\nfor line in sys.stdin: print(1)'";
    break_down("--games 1 --time-limit 0.3", bot).complained("and flush?");
}

#[test]
fn one_that_prints_only_blank_lines_or_floods_standard_error() {
    for script in ["yes ''", "yes flood >&2; true"] {
        let run = break_down("--games 1 --time-limit 0.1", &shell_bot(script));
        assert!(run.complained("it gave no answer").stderr.len() < 1000);
    }
}

#[test]
fn one_that_prints_nonsense() {
    break_down("", "yes banana").complained("its answer \"banana\" is not a move");
    break_down("", r"printf '\377\033c\n'").complained("\"\u{fffd}?c\" is not a move");
}

#[test]
fn one_that_prints_an_endless_line() {
    break_down("", "cat /dev/zero").complained("a line longer than 4096 bytes");
}

#[test]
fn one_that_never_reads() {
    break_down("--games 5000 --threads 1", "yes left").complained("not asked for");
    let bot = shell_bot("read -r game; read -r turn; echo left; sleep 30");
    break_down("--games 1 --time-limit 2 --board 0,4,4/0,0,0/0,0,0 --until 8", &bot)
        .complained("does not read its input");
}

#[test]
fn every_format_survives_when_no_player_finishes() {
    let folder = tempfile::tempdir().unwrap();
    let chart = folder.path().join("chart.svg");
    for (format, shown) in [
        ("table", "stuck\n\nfalse broke down on seed 1\n"),
        ("json", "\"players\": [],"),
        ("csv", ",more_than_noise,best_game,stdev\n"),
    ] {
        let mut command = bakery(&format!("compare --bot false --format {format} --chart"));
        let run = Run::of(command.arg(&chart)).exited(1).complained("error: 1 bot broke down");
        let stdout = run.complained("chart.svg is not written").stdout;
        assert!(stdout.contains(shown), "{stdout}");
        assert!(!chart.exists());
    }
}
