//! Why a command fails, and the exit code that says so.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    process::ExitCode,
};

use crate::text;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    /// An argument or some input that cannot be used.
    #[error("{0}")]
    BadInput(String),
    /// A bot that could not finish its games.
    #[error("{0}")]
    Breakdown(String),
    /// The system has no thread, process or open file to spare.
    #[error("the system refused to run {threads} games at once: {cause}; use fewer --threads")]
    TooManyThreads { threads: usize, cause: io::Error },
    #[error("cannot {action} {}: {cause}", text::of_path(.path))]
    File { action: &'static str, path: PathBuf, cause: io::Error },
    #[error("input or output failed: {0}")]
    Io(#[from] io::Error),
}

impl Error {
    /// Makes errors about one file. `action` is such as `write the log to`.
    pub(crate) fn of_file(action: &'static str, path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::File { action, path: path.to_owned(), cause }
    }

    /// A closed pipe is no failure: the reader, such as `head`, has all the output that it wanted.
    pub(crate) fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Io(cause) | Self::File { cause, .. } if cause.kind() == ErrorKind::BrokenPipe)
    }

    pub(crate) fn exit_code(&self) -> ExitCode {
        ExitCode::from(if let Self::Breakdown(_) = self { 1 } else { 2 })
    }
}
