//! Drives the real `bakery` binary. The bots that these tests run need `python3` and `sh`.

mod arguments;
#[cfg(unix)]
mod bots;
#[cfg(unix)]
mod broken_bots;
mod compare;
#[cfg(unix)]
mod cut_short;
mod engine;
#[cfg(unix)]
mod formats;
mod hint;
#[cfg(unix)]
mod insight;
mod log;
#[cfg(unix)]
mod new_bot;
mod order;
#[cfg(unix)]
mod play;
#[cfg(unix)]
mod processes;
mod reference;
mod report;
mod review;
#[cfg(unix)]
mod spare_lines;
mod support;
