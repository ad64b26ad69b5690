//! Drives the real `bakery` binary. The bots that these tests run need `python3` and `sh`.

mod arguments;
#[cfg(unix)]
mod bots;
#[cfg(unix)]
mod broken_bots;
mod compare;
mod engine;
#[cfg(unix)]
mod formats;
mod hint;
#[cfg(unix)]
mod insight;
mod log;
mod order;
#[cfg(unix)]
mod play;
#[cfg(unix)]
mod processes;
mod reference;
mod review;
mod support;
