//! Where and how the reports of `compare` and `report` are written.

mod chart_file;

use std::{io, path::PathBuf};

use clap::Args;
use mulberry_engine::Size;

use self::chart_file::ChartFile;
use crate::{
    arguments::whole_number,
    error::Error,
    report::{Comparison, Detail, Format, Report},
};

const MAX_EXAMPLES: usize = 100;
const MAX_REVIEWS: usize = 1000;

#[derive(Debug, Args)]
#[group(skip)]
pub(crate) struct Options {
    /// How to write the results
    #[arg(long, default_value = "table", ignore_case = true)]
    format: Format,
    /// Also draw the results in this file
    #[arg(long, value_name = "FILE.svg")]
    chart: Option<PathBuf>,
    /// How many worst games and widest differences to link to, at most 100 [default: 2 in the
    /// JSON, and in a table each player's worst game]
    #[arg(long, value_name = "N")]
    #[arg(allow_negative_numbers = true, value_parser = whole_number(0..=MAX_EXAMPLES))]
    examples: Option<usize>,
    /// Review this many of each player's losses, at most 1000, and sum up its habits [without N: 10]
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "10")]
    #[arg(allow_negative_numbers = true, value_parser = whole_number(1..=MAX_REVIEWS))]
    review: Option<usize>,
}

/// An output whose files are known to be writable.
pub(crate) struct Output<'a> {
    options: &'a Options,
    charts: Vec<ChartFile>,
}

impl Options {
    /// Checks the output for one report on each of `sizes`. No chart may replace one of `logs`.
    pub(crate) fn prepare(&self, sizes: &[Size], logs: &[PathBuf]) -> Result<Output<'_>, Error> {
        let charts = self.chart.as_deref().map(|path| ChartFile::for_each_of(sizes, path, logs));
        Ok(Output { options: self, charts: charts.transpose()?.unwrap_or_default() })
    }
}

impl Output<'_> {
    pub(crate) fn write(&self, comparisons: Vec<Comparison>) -> Result<(), Error> {
        let detail = Detail { examples: self.options.examples, reviews: self.options.review };
        let reports = comparisons.into_iter().map(|it| Report::new(it, detail));
        let reports = reports.collect::<io::Result<Vec<_>>>()?;
        // The charts are drawn even if standard output is closed.
        let printed = self.options.format.write(&reports, io::stdout().lock());
        self.charts.iter().zip(&reports).try_for_each(|(chart, report)| chart.draw(report))?;
        Ok(printed?)
    }
}
