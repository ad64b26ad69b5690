//! The hint, through its public interface.

mod choices;
mod reasons;
mod reference;
mod strength;
#[path = "../support/mod.rs"]
mod support;
