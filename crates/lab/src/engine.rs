//! `bakery engine`: one game over standard input and output.

use std::io::{self, Write};

use mulberry_engine::{Board, Direction};

use crate::{
    error::Error,
    lines,
    protocol::Message,
    referee::{self, Agent, Fault},
    start,
};

pub(crate) fn run(options: &start::Options) -> Result<(), Error> {
    let mut console = Console { written: Ok(()) };
    let record = referee::play(&mut console, options.start()?, None);
    console.written?;
    match record.ending {
        Ok(_) | Err(Fault::Disconnected) => Ok(()),
        Err(fault) => {
            let number = record.moves.len() + 1;
            Err(Error::Breakdown(format!("the player broke down at move {number}: {fault}")))
        }
    }
}

/// The player on standard input and output. It has no time limit.
struct Console {
    /// The first failure to write, which ends the game.
    written: io::Result<()>,
}

impl Agent for Console {
    fn tell(&mut self, message: Message) {
        if self.written.is_ok() {
            let mut stdout = io::stdout();
            self.written = writeln!(stdout, "{message}").and_then(|()| stdout.flush());
        }
    }

    fn ask(&mut self, _: &Board) -> Result<Direction, Fault> {
        if self.written.is_err() {
            return Err(Fault::Disconnected);
        }
        Ok(lines::read_non_blank(&mut io::stdin().lock())?.ok_or(Fault::Disconnected)?.parse()?)
    }
}
