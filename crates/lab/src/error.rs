//! Why a command fails, and the exit code that says so.

use std::{io, process::ExitCode};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    /// An argument or some input that cannot be used.
    #[error("{0}")]
    BadInput(String),
    /// A bot that could not finish its games.
    #[error("{0}")]
    Breakdown(String),
    #[error("input or output failed: {0}")]
    Io(#[from] io::Error),
}

impl Error {
    pub(crate) fn exit_code(&self) -> ExitCode {
        match self {
            Self::Breakdown(_) => ExitCode::from(1),
            Self::BadInput(_) | Self::Io(_) => ExitCode::from(2),
        }
    }
}
