//! Running the binary.

use std::{
    fs,
    io::Write,
    path::PathBuf,
    process::{Command, Output, Stdio},
};

use mulberry_engine::{Game, Link};
use serde_json::Value;

/// `bakery` with these words as arguments, in the folder of the example bots, all streams piped.
pub(crate) fn bakery(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bakery"));
    command.args(shell_words::split(words).unwrap());
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/bots"));
    command.env("PYTHONDONTWRITEBYTECODE", "1").env_remove("PYTHONUNBUFFERED");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The value of `--bot` that runs this shell script.
#[cfg(unix)]
pub(crate) fn shell_bot(script: &str) -> String {
    shell_words::join(["sh", "-c", script])
}

/// Makes sure that a child starts with the default action for `signal`, even if the tests were
/// started with it ignored. A handler is not inherited, whereas ignoring is.
#[cfg(unix)]
pub(crate) fn handle(signal: rustix::process::Signal) {
    let always = std::sync::Arc::new(true.into());
    signal_hook::flag::register_conditional_default(signal.as_raw(), always).unwrap();
}

/// A temporary folder to run commands in.
pub(crate) struct Scratch(tempfile::TempDir);

impl Scratch {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn bakery(&self, words: &str) -> Command {
        let mut command = bakery(words);
        command.current_dir(&self.0);
        command
    }

    /// The JSON of a `bakery report` that succeeds.
    #[track_caller]
    pub(crate) fn report(&self, options: &str) -> Value {
        Run::of(&mut self.bakery(&format!("report --format json {options}"))).exited(0).json()
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The rows of a CSV file, header first.
    pub(crate) fn rows(&self, name: &str) -> Vec<Vec<String>> {
        let mut reader =
            csv::ReaderBuilder::new().has_headers(false).from_path(self.path(name)).unwrap();
        reader.records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }
}

/// A command that has finished.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) code: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    pub(crate) fn of(command: &mut Command) -> Self {
        Self::fed(command, "")
    }

    pub(crate) fn fed(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        let mut child = command.spawn().unwrap();
        // The command may stop reading early, so a failed write is no error.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        child.wait_with_output().unwrap().into()
    }

    #[track_caller]
    pub(crate) fn exited(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{self:#?}");
        self
    }

    #[track_caller]
    pub(crate) fn complained(self, words: &str) -> Self {
        assert!(self.stderr.contains(words), "expected {words:?} in {self:#?}");
        self
    }

    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Self {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

/// The JSON report of a comparison that succeeds.
#[track_caller]
pub(crate) fn compare(options: &str) -> Value {
    Run::of(&mut bakery(&format!("compare --format json {options}"))).exited(0).json()
}

pub(crate) fn players(report: &Value) -> &[Value] {
    report["players"].as_array().unwrap()
}

pub(crate) fn names(report: &Value) -> Vec<&Value> {
    players(report).iter().map(|player| &player["name"]).collect()
}

pub(crate) fn best_game(player: &Value) -> Game {
    replay(player["best_game"].as_str().unwrap())
}

pub(crate) fn replay(link: &str) -> Game {
    let link = link.parse().unwrap();
    let Link::Replay { start, moves } = link else { panic!("{link} is no replay") };
    Game::replay(start, moves).unwrap()
}

/// Each player's figures without its name and its speed, which leaves only the figures that depend
/// on the games.
pub(crate) fn games_of(report: &Value) -> Vec<Value> {
    let mut players = players(report).to_vec();
    for player in &mut players {
        player.as_object_mut().unwrap().retain(|key, _| key != "name" && key != "ms_per_move");
    }
    players
}

#[track_caller]
pub(crate) fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}
