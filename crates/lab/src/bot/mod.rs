//! An outside program that plays over the bot protocol. Nothing that it does can hang the lab.

mod command;
mod process;
mod stderr_tail;

use std::{
    io::{self, BufReader, ErrorKind, Write},
    process::{ChildStdin, ChildStdout, ExitStatus},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use mulberry_engine::{Board, Direction};

pub(crate) use self::{command::BotCommand, process::kill_all};
use self::{process::Process, stderr_tail::StderrTail};
use crate::{
    lines::{self, LineError},
    protocol::Message,
    referee::{Agent, Fault},
};

/// How long a bot has to exit by itself after its last game.
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);
/// How long a broken bot has to finish what it was writing to standard error.
const DIAGNOSTICS_TIMEOUT: Duration = Duration::from_millis(200);

/// The wait for an answer is counted in steps of this length. A step that takes several times as
/// long is not counted against the bot, because it means that the lab was suspended or the machine
/// was asleep.
const WAIT_STEP: Duration = Duration::from_millis(50);
/// How long to wait for an answer after the bot has exited. A child process that inherited its
/// output may still answer.
const ORPHAN_TIMEOUT: Duration = Duration::from_secs(1);

/// A running bot. Dropping it kills it, and whatever it started.
pub(crate) struct Bot {
    process: Process,
    input: ChildStdin,
    /// Lines are buffered here until the bot has to answer, so that it wakes only once a move.
    unsent: String,
    answers: Receiver<Result<String, LineError>>,
    stderr_tail: StderrTail,
    time_limit: Duration,
}

/// What is known of a bot that broke down.
pub(crate) struct Diagnostics {
    /// The exit status, if the bot exited by itself.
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
            answers: spawn_line_reader(pipes.stdout)?,
            stderr_tail: StderrTail::follow(pipes.stderr)?,
            time_limit,
        })
    }

    /// Closes the bot's input, and gives it a moment to save what it has learnt.
    pub(crate) fn shut_down(mut self) {
        let _ = self.send();
        drop(self.input);
        self.process.wait(EXIT_TIMEOUT);
    }

    /// Kills the bot and collects its diagnostics. Its input stays open until then, because an
    /// error about closed input would hide the real cause.
    pub(crate) fn kill_and_diagnose(mut self) -> Diagnostics {
        let _ = self.send();
        let status = self.process.wait(DIAGNOSTICS_TIMEOUT);
        drop(self.process);
        Diagnostics { status, stderr: self.stderr_tail.lines(DIAGNOSTICS_TIMEOUT) }
    }

    fn next_line(&self) -> Result<String, Fault> {
        let mut waited = Duration::ZERO;
        loop {
            let (step, began) = (WAIT_STEP.min(self.time_limit - waited), Instant::now());
            match self.answers.recv_timeout(step) {
                Ok(line) => return Ok(line?),
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Disconnected),
                Err(RecvTimeoutError::Timeout) if began.elapsed() > 4 * WAIT_STEP => continue,
                Err(RecvTimeoutError::Timeout) => waited += step,
            }
            if waited >= ORPHAN_TIMEOUT.min(self.time_limit)
                && self.process.wait(Duration::ZERO).is_some()
            {
                return Err(Fault::Disconnected);
            } else if waited >= self.time_limit {
                return Err(Fault::Timeout(self.time_limit));
            }
        }
    }

    fn send(&mut self) -> io::Result<()> {
        let sent = self.input.write_all(self.unsent.as_bytes());
        self.unsent.clear();
        sent
    }
}

impl Agent for Bot {
    fn tell(&mut self, message: Message) {
        self.unsent += &format!("{message}\n");
    }

    fn ask(&mut self, _: &Board) -> Result<Direction, Fault> {
        // Other write errors are ignored, because the read that follows is more informative: it
        // gets either an answer or the end of the output.
        if self.send().is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {
            return Err(Fault::NotReading);
        }
        Ok(self.next_line()?.parse()?)
    }
}

/// Reads on a thread, because a channel can time out and a pipe cannot.
fn spawn_line_reader(output: ChildStdout) -> io::Result<Receiver<Result<String, LineError>>> {
    let (sender, answers) = mpsc::sync_channel(1);
    let mut output = BufReader::new(output);
    thread::Builder::new().spawn(move || {
        while let Some(line) = lines::read_non_blank(&mut output).transpose() {
            if sender.send(line).is_err() {
                break;
            }
        }
    })?;
    Ok(answers)
}
