//! `bakery report`: the report of `compare`, from its logs.

use std::path::PathBuf;

use clap::Args;

use crate::{error::Error, joined_logs::JoinedLogs, output};

#[derive(Debug, Args)]
pub(crate) struct Options {
    /// Files that `compare --log` wrote. A game that is in several of them counts once
    #[arg(value_name = "LOG.csv", required = true)]
    logs: Vec<PathBuf>,
    #[command(flatten)]
    output: output::Options,
}

pub(crate) fn run(options: &Options) -> Result<(), Error> {
    let comparisons = JoinedLogs::read(&options.logs)?.into_comparisons()?;
    if comparisons.is_empty() {
        return Err(Error::BadInput("there is no game below the header of any log".into()));
    }
    let sizes = Vec::from_iter(comparisons.iter().map(|it| it.setup.size));
    options.output.prepare(&sizes, &options.logs)?.write(comparisons)
}
