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
    pub(crate) fn write(self, reports: &[Report], mut out: impl io::Write) -> io::Result<()> {
        match (self, reports) {
            (Self::Table, _) => {
                let tables = Vec::from_iter(reports.iter().map(|report| Table(report).to_string()));
                write!(out, "{}", tables.join("\n\n"))
            }
            (Self::Json, [report]) => writeln!(out, "{}", serde_json::to_string_pretty(report)?),
            (Self::Json, _) => writeln!(out, "{}", serde_json::to_string_pretty(reports)?),
            (Self::Csv, _) => out.write_all(&csv::render(reports)?),
        }
    }
}
