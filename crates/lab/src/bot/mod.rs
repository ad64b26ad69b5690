//! An outside program that plays over the bot protocol. Nothing that it does can hang the lab.

mod command;
mod last_words;
mod process;

use std::{
    io::{self, BufReader, ErrorKind, Write},
    process::{ChildStdin, ChildStdout, ExitStatus},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use mulberry_engine::{Board, Direction};

pub(crate) use self::{command::BotCommand, process::kill_all};
use self::{last_words::LastWords, process::Process};
use crate::{
    lines::{self, LineError},
    protocol::Message,
    referee::{Fault, Seat},
};

/// How long a bot has to exit by itself after its last game.
const FAREWELL: Duration = Duration::from_secs(1);
/// How long a broken bot has to finish what it was writing to standard error.
const LAST_GASP: Duration = Duration::from_millis(200);

/// A running bot. Dropping it kills it, and whatever it started.
pub(crate) struct Bot {
    process: Process,
    input: ChildStdin,
    /// Lines held back until the bot has to answer, so that it wakes once a move.
    unsent: String,
    answers: Receiver<Result<String, LineError>>,
    last_words: LastWords,
    time_limit: Duration,
}

/// What is known of a bot that broke down.
pub(crate) struct Remains {
    /// How it exited, if it did so by itself.
    pub(crate) status: Option<ExitStatus>,
    /// The end of its standard error.
    pub(crate) stderr: Vec<String>,
}

impl Bot {
    /// Runs `command`, which then has `time_limit` for each answer.
    pub(crate) fn start(command: &BotCommand, time_limit: Duration) -> io::Result<Self> {
        let (process, pipes) = Process::spawn(command.to_command())?;
        Ok(Self {
            process,
            input: pipes.stdin,
            unsent: String::new(),
            answers: listen(pipes.stdout)?,
            last_words: LastWords::follow(pipes.stderr)?,
            time_limit,
        })
    }

    /// Closes its input, and gives it a moment to save what it has learnt.
    pub(crate) fn dismiss(mut self) {
        let _ = self.send();
        drop(self.input);
        self.process.wait(FAREWELL);
    }

    /// Kills it with its input still open: a complaint about that would bury the real trouble.
    pub(crate) fn examine(mut self) -> Remains {
        let _ = self.send();
        let status = self.process.wait(LAST_GASP);
        drop(self.process);
        Remains { status, stderr: self.last_words.lines(LAST_GASP) }
    }

    fn send(&mut self) -> io::Result<()> {
        let sent = self.input.write_all(self.unsent.as_bytes());
        self.unsent.clear();
        sent
    }
}

impl Seat for Bot {
    fn tell(&mut self, message: Message) {
        self.unsent += &format!("{message}\n");
    }

    fn ask(&mut self, _: &Board) -> Result<Direction, Fault> {
        // After any other failure to write, the bot's output tells more: an answer, or its end.
        if self.send().is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {
            return Err(Fault::Deaf);
        }
        match self.answers.recv_timeout(self.time_limit) {
            Ok(line) => Ok(line?.parse()?),
            Err(RecvTimeoutError::Timeout) => Err(Fault::Silent(self.time_limit)),
            Err(RecvTimeoutError::Disconnected) => Err(Fault::Gone),
        }
    }
}

/// Reads on a thread, because a channel can time out and a pipe cannot.
fn listen(output: ChildStdout) -> io::Result<Receiver<Result<String, LineError>>> {
    let (sender, answers) = mpsc::sync_channel(1);
    let mut output = BufReader::new(output);
    thread::Builder::new().spawn(move || {
        while let Some(line) = lines::read_filled(&mut output).transpose() {
            if sender.send(line).is_err() {
                break;
            }
        }
    })?;
    Ok(answers)
}
