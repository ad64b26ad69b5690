//! Nothing that a bot starts outlives the command.

use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    os::unix::process::ExitStatusExt,
    process::{Child, Command},
};

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Run, bakery, handle, shell_bot};

/// A comparison whose bot has a child that ignores INT, TERM and HUP. Both hold a named pipe open,
/// so the pipe ends exactly when both are gone.
struct ProcessTree {
    lab: Child,
    pipe: BufReader<File>,
}

impl ProcessTree {
    fn start(then: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
        let bot = shell_bot(&format!(
            r#"trap '' INT TERM HUP; exec 3> "$PIPE"
               (sleep 30; echo survived >&3) > /dev/null &
               echo ready >&3; {then}"#
        ));
        let mut command = bakery("compare --games 1 --time-limit 60 --bot");
        let lab = command.arg(bot).env("PIPE", &path).spawn().unwrap();
        let mut pipe = BufReader::new(File::open(path).unwrap());
        pipe.skip_until(b'\n').unwrap();
        Self { lab, pipe }
    }

    /// The lab's exit code and the signal that ended it, once the bot and its child are gone.
    fn finish(mut self) -> (Option<i32>, Option<i32>) {
        let status = self.lab.wait().unwrap();
        assert_eq!(io::read_to_string(self.pipe).unwrap(), "");
        (status.code(), status.signal())
    }
}

#[test]
fn after_the_last_game() {
    assert_eq!(ProcessTree::start("exec sh corner.sh").finish(), (Some(0), None));
}

#[test]
fn when_the_bot_does_not_leave_at_the_end_of_its_input() {
    assert_eq!(ProcessTree::start("sh corner.sh; wait").finish(), (Some(0), None));
}

#[test]
fn after_a_breakdown() {
    assert_eq!(ProcessTree::start("echo nonsense; wait").finish(), (Some(1), None));
    assert_eq!(ProcessTree::start("exit").finish(), (Some(1), None));
}

#[test]
fn after_an_interrupt_a_termination_or_a_hangup() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        handle(signal);
        let tree = ProcessTree::start("wait");
        kill_process(Pid::from_child(&tree.lab), signal).unwrap();
        assert_eq!(tree.finish(), (None, Some(signal.as_raw())));
    }
}

#[test]
fn a_bot_is_not_blamed_for_the_time_that_the_lab_was_stopped() {
    // The bot stops the lab for longer than its limit, and answers only a little after that.
    let bot = shell_bot(
        "read -r game; sleep 0.2; kill -STOP $PPID; sleep 3; kill -CONT $PPID; sleep 0.2; exec sh corner.sh",
    );
    Run::of(bakery("compare --games 1 --time-limit 2 --bot").arg(bot)).exited(0);
}

#[test]
fn a_bot_that_exits_is_said_to_have_though_its_child_holds_its_output() {
    let bot = shell_bot("sleep 60 & exit 3");
    let run = Run::of(bakery("compare --games 1 --time-limit 50 --bot").arg(bot));
    run.exited(1).complained("it exited (exit status: 3)");
}
