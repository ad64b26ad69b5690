//! Independent reference code for the tests and the benchmarks. Its answers depend only on
//! the engine's rules.

#![allow(dead_code, reason = "each test and benchmark uses a part")]

pub(crate) mod boards;
pub(crate) mod keen;
pub(crate) mod oracle;
pub(crate) mod orders;
pub(crate) mod person;
pub(crate) mod player;
