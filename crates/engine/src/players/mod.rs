//! The simple players.
