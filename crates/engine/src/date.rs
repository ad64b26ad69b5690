use std::{fmt, str::FromStr};

use crate::Excerpt;

/// A day of the Gregorian calendar, in the years 1 to 9999, with no time or zone.
///
/// ```
/// # use mulberry_engine::Date;
/// let leap_day: Date = "2028-02-29".parse()?;
/// assert_eq!(leap_day.next(), Date::new(2028, 3, 1));
/// assert!("2027-02-29".parse::<Date>().is_err());
/// # Ok::<(), mulberry_engine::DateError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Date {
    /// YYYYMMDD in decimal, which sorts as dates do.
    digits: u32,
}

/// Text that names no [`Date`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a date: write a real day as year-month-day, like 2026-12-25")]
pub struct DateError(Excerpt);

impl DateError {
    /// The text that was refused.
    pub const fn text(&self) -> &Excerpt {
        &self.0
    }
}

impl Date {
    /// The date, if the calendar has it. Months and days count from 1.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let is_real = (1..10_000).contains(&year)
            && (1..13).contains(&month)
            && (1..=days_in_month(year, month)).contains(&day);
        is_real.then(|| Self::known(year, month, day))
    }

    /// A date that the calendar is known to have.
    pub(crate) const fn known(year: u32, month: u32, day: u32) -> Self {
        Self { digits: year * 10_000 + month * 100 + day }
    }

    /// The year.
    pub const fn year(self) -> u32 {
        self.digits / 10_000
    }

    /// The month, 1 to 12.
    pub const fn month(self) -> u32 {
        self.digits / 100 % 100
    }

    /// The day of the month, from 1.
    pub const fn day(self) -> u32 {
        self.digits % 100
    }

    /// How many days have passed since 1 January of the year 1.
    ///
    /// ```
    /// # use mulberry_engine::Date;
    /// let [before, after] = [(2, 28), (3, 1)].map(|(month, day)| Date::new(2028, month, day));
    /// assert_eq!(after.unwrap().day_number() - before.unwrap().day_number(), 2);
    /// ```
    pub fn day_number(self) -> u32 {
        let years = self.year() - 1;
        let months: u32 = (1..self.month()).map(|month| days_in_month(self.year(), month)).sum();
        years * 365 + years / 4 - years / 100 + years / 400 + months + self.day() - 1
    }

    /// The day of the week, from 0 for Monday.
    pub fn weekday(self) -> u32 {
        // 1 January of the year 1 was a Monday.
        self.day_number() % 7
    }

    /// The day after.
    pub fn next(self) -> Option<Self> {
        Self::new(self.year(), self.month(), self.day() + 1)
            .or_else(|| Self::new(self.year(), self.month() + 1, 1))
            .or_else(|| Self::new(self.year() + 1, 1, 1))
    }

    /// The day before.
    pub fn previous(self) -> Option<Self> {
        match (self.month(), self.day()) {
            (1, 1) => Self::new(self.year() - 1, 12, 31),
            (month, 1) => Self::new(self.year(), month - 1, days_in_month(self.year(), month - 1)),
            (month, day) => Self::new(self.year(), month, day - 1),
        }
    }

    /// The seed of this day's board: YYYYMMDD times 0x9E3779B97F4A7C15, modulo 2^64. The factor
    /// keeps daily boards away from the small seeds that people type. The formula is a public
    /// format and never changes.
    pub const fn seed(self) -> u64 {
        (self.digits as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }

    /// The date whose board has this seed, if there is one.
    ///
    /// ```
    /// # use mulberry_engine::Date;
    /// let date = Date::new(2026, 12, 25).unwrap();
    /// assert_eq!([date.seed(), 42].map(Date::from_seed), [Some(date), None]);
    /// ```
    pub fn from_seed(seed: u64) -> Option<Self> {
        // This factor is the inverse of the one in `seed`, modulo 2^64.
        let digits = u32::try_from(seed.wrapping_mul(0xF1DE_83E1_9937_733D)).ok()?;
        Self::new(digits / 10_000, digits / 100 % 100, digits % 100)
    }
}

const fn days_in_month(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + is_leap as u32,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// Writes `2026-12-25`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year(), self.month(), self.day())
    }
}

/// Reads a four-digit year, a month and a day, separated by `-`, `/` or `.`.
impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let mut parts = text.trim_ascii().split(['-', '/', '.']);
        let mut number = |shortest: usize, longest: usize| {
            let part = parts.next().filter(|part| (shortest..=longest).contains(&part.len()))?;
            part.parse::<u32>().ok()
        };
        let date = match (number(4, 4), number(1, 2), number(1, 2), parts.next()) {
            (Some(year), Some(month), Some(day), None) => Self::new(year, month, day),
            _ => None,
        };
        date.ok_or_else(|| DateError(Excerpt::of(text)))
    }
}
