//! Value parsers that the options of several subcommands share.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

/// A parser for whole numbers whose error message states the limits.
pub(crate) fn whole_number<T>(
    limits: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let number = text.trim().parse().ok().filter(|number| limits.contains(number));
        number.ok_or_else(|| {
            format!("use a whole number from {} to {}", limits.start(), limits.end())
        })
    }
}

/// How a command that has no CSV writes its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    #[value(alias = "text")]
    Table,
    Json,
}
