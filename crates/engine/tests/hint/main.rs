//! The hint, through its public interface.

mod boards;
mod choices;
mod reasons;
mod reference;
