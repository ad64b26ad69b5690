//! An outside program that plays over the bot protocol. Nothing that it does can hang the lab.
//!
//! An answer does not say which turn it is for, so one spare line would make every later answer a
//! turn late. The lab looks for such a line before each turn, after each game and after the last.

mod answers;
mod command;
#[cfg_attr(unix, path = "pipes/unix.rs")]
#[cfg_attr(windows, path = "pipes/windows.rs")]
mod pipes;
mod process;
mod stderr_tail;

use std::{
    io,
    process::ExitStatus,
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

use mulberry_engine::{Board, Direction};

use self::{
    answers::Answers,
    pipes::{Input, Output},
    process::Process,
    stderr_tail::StderrTail,
};
pub(crate) use self::{command::BotCommand, process::kill_all};
use crate::{
    protocol::Message,
    referee::{Agent, Ending, Fault},
};

/// How long a bot has to exit by itself after its last game.
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);
/// How long to wait for output that a bot may still be writing.
const LATE_OUTPUT_TIMEOUT: Duration = Duration::from_millis(200);
/// How long to wait for an answer after the bot has exited. A child process that inherited its
/// output may still answer.
const ORPHAN_TIMEOUT: Duration = Duration::from_secs(1);

/// A wait for an answer is made of steps of this length.
const ANSWER_STEP: Duration = Duration::from_millis(50);
/// A wait for the bot to read or to exit has short steps, since neither wakes the lab.
const POLL_STEP: Duration = Duration::from_micros(200);
/// A longer step is not counted against the bot, because it means that the lab was suspended or the
/// machine was asleep.
const MAX_COUNTED_STEP: Duration = Duration::from_millis(200);

/// A running bot. Dropping it kills it, and whatever it started.
pub(crate) struct Bot {
    process: Process,
    /// This is `None` once it has been closed.
    input: Option<Input>,
    /// Lines are buffered here until the bot has to answer, so that it wakes only once a move.
    unsent: String,
    answers: Answers,
    stderr_tail: StderrTail,
    time_limit: Duration,
    has_been_blocked: bool,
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
        // macOS cannot make a pipe private as it creates it, so a bot that started at that moment
        // would inherit another bot's pipe.
        static STARTING: Mutex<()> = Mutex::new(());
        let _one_at_a_time = STARTING.lock();

        let ((input, stdin), (output, stdout)) = (Input::new()?, Output::new()?);
        let (errors, stderr) = io::pipe()?;
        let mut command = command.to_command();
        command.stdin(stdin).stdout(stdout).stderr(stderr);
        Ok(Self {
            stderr_tail: StderrTail::follow(errors)?,
            process: Process::spawn(command)?,
            input: Some(input),
            unsent: String::new(),
            answers: Answers::new(output),
            time_limit,
            has_been_blocked: false,
        })
    }

    /// Sends the end of the game, and checks that the bot printed no spare line during it.
    pub(crate) fn finish_game(&mut self, ending: Ending) -> Result<(), Fault> {
        // A bot reads more only when it has dealt with what it read before. So once it has read the
        // last turn and then, separately, the end, all of its answers have been printed.
        self.wait_until_read()?;
        self.send()?;
        self.wait_until_read()?;

        // That does not hold if another program passes the lines on. But answers that are a turn
        // late soon give a blocked move, so the first such game gets time to show a spare line.
        let is_suspect = matches!(ending, Ending::Blocked(_)) && !self.has_been_blocked;
        self.has_been_blocked |= is_suspect;
        self.expect_silence(if is_suspect { LATE_OUTPUT_TIMEOUT } else { Duration::ZERO })
    }

    /// Closes the bot's input, and gives it a moment to save what it has learnt. It may then print
    /// anything but a move, which would show that its answers were a turn late.
    pub(crate) fn shut_down(&mut self) -> Result<(), Fault> {
        self.input = None;
        let deadline = Instant::now() + EXIT_TIMEOUT;
        while let Some(time_left) = deadline.checked_duration_since(Instant::now()) {
            let has_exited = self.has_exited();
            match self.answers.next_within(POLL_STEP) {
                Ok(Some(line)) if line.parse::<Direction>().is_ok() => {
                    return Err(Fault::SpareMove);
                }
                Ok(None) if has_exited => break,
                Err(Fault::Disconnected) => {
                    self.process.wait(time_left);
                    break;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Kills the bot and collects its diagnostics. Its input stays open until then, because an
    /// error about closed input would hide the real cause.
    pub(crate) fn kill_and_diagnose(mut self) -> Diagnostics {
        let _ = self.send();
        let status = self.process.wait(LATE_OUTPUT_TIMEOUT);
        drop(self.process);
        Diagnostics { status, stderr: self.stderr_tail.lines(LATE_OUTPUT_TIMEOUT) }
    }

    fn send(&mut self) -> Result<(), Fault> {
        let sent = self.input.as_mut().map_or(Ok(()), |input| input.send(&self.unsent));
        self.unsent.clear();
        sent.map_err(|_| Fault::NotReading)
    }

    fn wait_for_answer(&mut self) -> Result<String, Fault> {
        let mut waited = Duration::ZERO;
        loop {
            let began = Instant::now();
            if let Some(line) =
                self.answers.next_within(ANSWER_STEP.min(self.time_limit - waited))?
            {
                return Ok(line);
            }
            waited += counted_time(began);
            if waited >= ORPHAN_TIMEOUT.min(self.time_limit) && self.has_exited() {
                return Err(Fault::Disconnected);
            } else if waited >= self.time_limit {
                return Err(Fault::Timeout(self.time_limit));
            }
        }
    }

    fn wait_until_read(&mut self) -> Result<(), Fault> {
        let mut waited = Duration::ZERO;
        while self.input.as_ref().is_some_and(Input::has_unread) && !self.has_exited() {
            if waited >= self.time_limit {
                return Err(Fault::NotReading);
            }
            let began = Instant::now();
            thread::sleep(POLL_STEP);
            self.expect_silence(Duration::ZERO)?;
            waited += counted_time(began);
        }
        Ok(())
    }

    /// Fails if the bot prints a line within `timeout`. The end of its output is no fault until it
    /// is asked for a move.
    fn expect_silence(&mut self, timeout: Duration) -> Result<(), Fault> {
        match self.answers.next_within(timeout) {
            Ok(None) | Err(Fault::Disconnected) => Ok(()),
            Ok(Some(line)) => {
                Err(line.parse().map_or_else(Fault::from, |_: Direction| Fault::SpareMove))
            }
            Err(fault) => Err(fault),
        }
    }

    fn has_exited(&self) -> bool {
        self.process.wait(Duration::ZERO).is_some()
    }
}

fn counted_time(step_began: Instant) -> Duration {
    Some(step_began.elapsed()).filter(|&time| time <= MAX_COUNTED_STEP).unwrap_or_default()
}

impl Agent for Bot {
    fn tell(&mut self, message: Message) {
        self.unsent += &format!("{message}\n");
    }

    fn ask(&mut self, _: &Board) -> Result<Direction, Fault> {
        self.expect_silence(Duration::ZERO)?;
        self.send()?;
        Ok(self.wait_for_answer()?.parse()?)
    }
}
