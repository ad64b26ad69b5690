//! `bakery`, the strategy lab: play 2048 in the terminal, and compare bots written in any language.

use std::{env, process::ExitCode};

fn main() -> ExitCode {
    mulberry_lab::run(env::args_os())
}
