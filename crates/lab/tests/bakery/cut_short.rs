//! A run that cannot go on still reports the games that were finished.

use std::{io, os::unix::process::ExitStatusExt, process::Command};

use rustix::process::Signal;
use serde_json::json;

use crate::support::{Run, Scratch, bakery, compare, games_of, handle, names, shell_bot};

/// Plays as `corner` does, until it sends the lab `signal` in its fourth game and falls silent.
fn interrupting_bot(signal: &str) -> String {
    let script = format!(
        r#"while read -r word _ _ legal; do case $word in
             game) games=$((games + 1)); [ $games = 4 ] && kill -{signal} $PPID && sleep 60 ;;
             turn) for move in down left right up; do case $legal in *$move*) echo $move && break ;; esac; done ;;
           esac; done"#
    );
    format!("mine={}", shell_bot(&script))
}

#[test]
fn an_interrupt_reports_the_finished_games_and_then_ends_the_command() {
    for (name, signal) in [("INT", Signal::INT), ("TERM", Signal::TERM)] {
        handle(signal);
        let scratch = Scratch::new();
        let words = "compare --size 3 4 --games 50 --threads 1 --time-limit 60 --player greedy --format json --log log.csv --chart c.svg";
        let mut command = scratch.bakery(words);
        let output = command.args(["--bot", &interrupting_bot(name), "false"]).output().unwrap();
        assert_eq!(output.status.signal(), Some(signal.as_raw()));
        let run = Run::from(output).complained("cut short");
        let [small, unplayed] = [0, 1].map(|index| run.json()[index].clone());

        assert_eq!(names(&small), ["greedy", "mine"]);
        assert_eq!(
            games_of(&small)[1],
            games_of(&compare("--size 3 --games 3 --player corner"))[0]
        );
        assert_eq!([&small["players"][0]["games"], &small["gaps"][0]["games"]], [50, 3]);
        assert_eq!((&small["cut_short"], &small["breakdowns"]), (&json!(true), &json!([])));
        assert_eq!((&unplayed["cut_short"], &unplayed["games"]), (&json!(true), &json!(0)));
        assert!(scratch.read("c-3x3.svg").contains("Cut short: 53 games in all"));
        assert_eq!(scratch.report("log.csv")["players"], small["players"]);
    }
}

#[test]
fn an_interrupt_does_not_wait_for_a_game_that_never_ends() {
    handle(Signal::INT);
    let scratch = Scratch::new();
    let words = "compare --size 8 --until 2147483648 --player circle --log log.csv";
    let lab = scratch.bakery(words).spawn().unwrap();
    while !scratch.path("log.csv").exists() {
        std::thread::yield_now();
    }
    rustix::process::kill_process(rustix::process::Pid::from_child(&lab), Signal::INT).unwrap();
    let run = Run::from(lab.wait_with_output().unwrap());
    assert_eq!(
        run.stdout,
        "Cut short before any game on 8x8 was finished\n\n\
         circle did not finish its run; the rest is --seed 1 --games 1000\n"
    );
}

/// `bakery` with these words, from a shell that first runs `setting`.
fn bakery_after(setting: &str, words: &str) -> Command {
    let (lab, mut shell) = (bakery(words), Command::new("sh"));
    shell.args(["-c", &format!(r#"{setting}; exec "$0" "$@""#)]).arg(lab.get_program());
    shell.args(lab.get_args()).current_dir(lab.get_current_dir().unwrap());
    shell
}

#[test]
fn a_signal_that_was_ignored_stays_ignored() {
    for signal in ["INT", "QUIT", "TERM", "HUP"] {
        let bot = shell_bot(&format!("kill -{signal} $PPID; exec sh corner.sh"));
        let mut command = bakery_after(&format!("trap '' {signal}"), "compare --games 2 --bot");
        let run = Run::from(command.arg(bot).output().unwrap()).exited(0);
        assert!(run.stdout.starts_with("2 games each"), "{run:?}");
    }
}

#[test]
fn too_few_open_files_are_not_blamed_on_the_bot() {
    let words = "compare --games 64 --threads 64 --format json --player greedy --bot 'sh -c \"sleep 0.5; exec sh corner.sh\"'";
    let run = Run::from(bakery_after("ulimit -n 64", words).output().unwrap());
    let report = run.exited(2).complained("use fewer --threads").json();
    assert_eq!((&report["players"][0]["games"], &report["breakdowns"]), (&json!(64), &json!([])));
}

#[test]
#[cfg(target_os = "linux")]
fn too_little_memory_for_the_threads_is_said_so() {
    let mut command = bakery_after("ulimit -v 400000", "compare --games 100000 --threads 256");
    Run::from(command.output().unwrap()).exited(2).complained("use fewer --threads");
}

#[test]
fn a_log_on_a_closed_pipe_ends_the_run_quietly() {
    let mut lab = bakery("compare --games 10000000 --log /dev/stdout").spawn().unwrap();
    io::Read::read_exact(&mut lab.stdout.take().unwrap(), &mut [0; 100]).unwrap();
    assert_eq!(Run::from(lab.wait_with_output().unwrap()).exited(0).stderr, "");
}
