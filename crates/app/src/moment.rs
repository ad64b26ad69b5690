//! The date, the time and the random bits that come with each intent.

use mulberry_engine::Date;

/// Local time in seconds, counted from the start of the year 1.
pub(crate) type Time = i64;

pub(crate) const DAY: Time = 24 * 60 * 60;

/// A pause of this length ends a sitting, so the player comes back to today and not to an earlier
/// day's game.
pub(crate) const BREAK: Time = 2 * 60 * 60;

/// The time at which `date` begins.
pub(crate) fn midnight(date: Date) -> Time {
    Time::from(date.day_number()) * DAY
}

/// The clock and the randomness that the app is given with each intent.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// The player's local date.
    pub today: Date,
    /// The date in the time zone that is furthest ahead, at UTC+14.
    pub latest_date: Date,
    /// The minutes until the next local midnight, rounded up.
    pub minutes_left: u32,
    /// How many minutes the local clock is ahead of UTC.
    pub utc_offset: i32,
    /// The milliseconds since some fixed moment, on a clock that nobody can set.
    pub uptime: u64,
    /// Fresh random bits, for a new game's seed.
    pub entropy: u64,
}

impl Moment {
    pub(crate) fn time(self) -> Time {
        midnight(self.today) + (DAY - Time::from(self.minutes_left) * 60).max(0)
    }
}
