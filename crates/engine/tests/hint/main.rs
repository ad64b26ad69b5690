//! The hint, through its public interface.

mod choices;
mod reasons;
mod reference;
#[path = "../support/mod.rs"]
mod support;
