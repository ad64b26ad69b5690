//! What the tests and the teaching benchmark judge the engine by. It uses only the engine's rules.

#![allow(dead_code, reason = "each test and benchmark uses a part")]

pub(crate) mod boards;
pub(crate) mod oracle;
pub(crate) mod person;
