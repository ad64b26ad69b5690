//! The values of `--format`.

use std::io;

use clap::ValueEnum;

use super::{Report, csv, document::Block, table};

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Format {
    Table,
    #[value(alias = "md")]
    Markdown,
    Json,
    Csv,
}

impl Format {
    pub(crate) fn write(self, reports: &[Report], mut out: impl io::Write) -> io::Result<()> {
        match (self, reports) {
            (Self::Table, _) => writeln!(out, "{}", lay_out(reports, Block::text)),
            (Self::Markdown, _) => writeln!(out, "{}", lay_out(reports, Block::markdown)),
            (Self::Json, [report]) => writeln!(out, "{}", serde_json::to_string_pretty(report)?),
            (Self::Json, _) => writeln!(out, "{}", serde_json::to_string_pretty(reports)?),
            (Self::Csv, _) => out.write_all(&csv::render(reports)?),
        }
    }
}

/// Puts one blank line between blocks, and two between reports.
fn lay_out(reports: &[Report], lines_of: fn(&Block) -> Vec<String>) -> String {
    let text_of = |report| {
        let blocks = table::blocks(report);
        Vec::from_iter(blocks.iter().map(|block| lines_of(block).join("\n"))).join("\n\n")
    };
    Vec::from_iter(reports.iter().map(text_of)).join("\n\n\n")
}
