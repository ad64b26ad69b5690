//! The daily board: one first attempt for each date.

use mulberry_engine::{Date, Game, Start};

use super::{Games, Place};
use crate::saves::{Role, Status, date_dealt_by};

/// The state of a date's first attempt, at its board or at its orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DailyState {
    /// The date has not begun anywhere on Earth.
    Early,
    /// The date is today or has begun further east, and no move has been made.
    Fresh,
    /// The attempt has begun and is not over. It can be continued even after its date.
    Open,
    /// The attempt is over, and its result is final.
    Closed,
    /// The date passed with no move made, so only practice is left.
    Missed,
}

impl DailyState {
    /// `new`, `begun` or `done`, which is all that the Today button tells apart.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Early | Self::Fresh => "new",
            Self::Open => "begun",
            Self::Closed | Self::Missed => "done",
        }
    }
}

impl Games {
    pub(crate) fn daily_state(&self, date: Date) -> DailyState {
        match self.saves().day(date).map_or(Status::New, |day| day.summary.status) {
            Status::Stuck | Status::Ended => DailyState::Closed,
            Status::Open => DailyState::Open,
            Status::New => self.unplayed_state(date),
        }
    }

    /// The state of a first attempt at `date` in which no move has been made.
    pub(super) fn unplayed_state(&self, date: Date) -> DailyState {
        match date {
            _ if date < self.now.today => DailyState::Missed,
            _ if date > self.now.latest_date.max(self.now.today) => DailyState::Early,
            _ => DailyState::Fresh,
        }
    }

    /// Returns the place of the daily of `date`, and creates an untouched game if the date has no
    /// attempt.
    pub(super) fn open_daily(&mut self, date: Date) -> Place {
        if self.saves().day(date).is_none() {
            self.add(Role::Daily, Game::new(Start::Daily(date)));
        }
        Place::Daily(date)
    }

    /// The date whose first attempt a link to `start` opens.
    pub(super) fn daily_opened_by(&self, start: Start) -> Option<Date> {
        let is_practice =
            |date| matches!(self.daily_state(date), DailyState::Missed | DailyState::Early);
        date_dealt_by(start).filter(|&date| !is_practice(date))
    }
}
