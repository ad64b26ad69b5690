//! What a language needs besides its messages.

use mulberry_engine::Date;

/// How a language formats numbers and dates, and chooses plural forms. The page implements this
/// with the browser's `Intl`.
pub trait Locale {
    /// A number, such as `12,345`.
    fn number(&self, value: u64) -> String;

    /// A date, such as `25 Dec 2026`.
    fn date(&self, date: Date) -> String;

    /// A date's month and year, such as `December 2026`.
    fn month(&self, date: Date) -> String;

    /// The short name of a date's weekday, such as `Fri`.
    fn weekday(&self, date: Date) -> String;

    /// Which plural form goes with `count`, from 0, in the order of the catalogue's `msgstr[]`.
    fn plural_form(&self, count: u64) -> usize;
}

/// British English, for an app that runs where there is no browser to ask.
pub(super) struct English;

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

impl Locale for English {
    fn number(&self, value: u64) -> String {
        match value {
            ..1000 => value.to_string(),
            _ => format!("{},{:03}", self.number(value / 1000), value % 1000),
        }
    }

    fn date(&self, date: Date) -> String {
        format!("{} {:.3} {}", date.day(), MONTHS[date.month() as usize - 1], date.year())
    }

    fn month(&self, date: Date) -> String {
        format!("{} {}", MONTHS[date.month() as usize - 1], date.year())
    }

    fn weekday(&self, date: Date) -> String {
        ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"][date.weekday() as usize].into()
    }

    fn plural_form(&self, count: u64) -> usize {
        usize::from(count != 1)
    }
}
