//! `bakery`, the strategy lab: play 2048 in the terminal, and compare bots written in any language.

mod arguments;
mod boards;
mod bot;
mod cli;
mod compare;
mod engine;
mod error;
mod hint;
mod lines;
mod order;
mod play;
mod progress;
mod protocol;
mod referee;
mod report;
mod review;
mod series;
mod signals;
mod start;
mod text;

use std::{io::ErrorKind, process::ExitCode};

use clap::Parser;

use crate::{cli::Command, error::Error};

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Play(start) => play::run(&start),
        Command::Engine(start) => engine::run(&start),
        Command::Compare(options) => compare::run(&options),
        Command::Hint(options) => hint::run(&options),
        Command::Order(options) => order::run(&options),
        Command::Review(options) => review::run(&options),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // A closed pipe is not an error: the reader, such as `head`, has all the output that it
        // wanted.
        Err(Error::Io(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            text::print_to_stderr(format_args!("error: {error}"));
            error.exit_code()
        }
    }
}
