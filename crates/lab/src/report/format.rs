//! The values of `--format`.

use std::io;

use clap::ValueEnum;

use super::{Report, csv, table::Table};

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Format {
    Table,
    Json,
    Csv,
}

impl Format {
    pub(crate) fn write(self, report: &Report, mut out: impl io::Write) -> io::Result<()> {
        match self {
            Self::Table => write!(out, "{}", Table(report)),
            Self::Json => writeln!(out, "{}", serde_json::to_string_pretty(report)?),
            Self::Csv => out.write_all(&csv::render(report)?),
        }
    }
}
