//! The code of the `bakery` command. It is a library so that a fuzzer can call it.

mod arguments;
mod boards;
mod bot;
mod cli;
mod compare;
mod engine;
mod error;
mod hint;
mod joined_logs;
mod lines;
mod log;
mod log_report;
mod new_bot;
mod order;
mod output;
mod play;
mod progress;
mod protocol;
mod referee;
mod report;
mod results;
mod review;
mod series;
mod signals;
mod spreadsheet;
mod start;
mod text;

use std::{ffi::OsString, process::ExitCode};

use clap::Parser;

use crate::cli::Command;

/// Runs the command, given its own name and then its arguments. Bad arguments and `--help` end the
/// process.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let result = match Command::parse_from(arguments) {
        Command::Play(start) => play::run(&start),
        Command::Engine(start) => engine::run(&start),
        Command::Compare(options) => compare::run(&options),
        Command::Report(options) => log_report::run(&options),
        Command::NewBot(options) => new_bot::run(&options),
        Command::Hint(options) => hint::run(&options),
        Command::Order(options) => order::run(&options),
        Command::Review(options) => review::run(&options),
    };
    let code = match result {
        Err(error) if !error.is_closed_pipe() => {
            text::print_to_stderr(format_args!("error: {error}"));
            error.exit_code()
        }
        _ => ExitCode::SUCCESS,
    };
    signals::resume_termination();
    code
}
