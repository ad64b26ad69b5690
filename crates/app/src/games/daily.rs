//! The daily board: one first attempt for each date.

use std::cmp::Ordering;

use mulberry_engine::{Date, Game, Size, Start};

use super::{Games, Place};
use crate::saves::{Role, ScoreToBeat, Status};

/// The state of a date's first attempt, at its board or at its orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DailyState {
    /// The date is in the future.
    Early,
    /// The date is today, and no move has been made.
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

/// The date of the daily board that has the same tiles as `start`, whether `start` gives the date
/// itself or that date's seed.
pub(crate) fn date_dealt_by(start: Start) -> Option<Date> {
    match start {
        Start::Daily(date) => Some(date),
        Start::Seeded { size: Size::Four, seed } => Date::from_seed(seed),
        _ => None,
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
        match date.cmp(&self.now.today) {
            Ordering::Less => DailyState::Missed,
            Ordering::Equal => DailyState::Fresh,
            Ordering::Greater => DailyState::Early,
        }
    }

    /// Returns the place of the daily of `date`, and creates an untouched game if the date has no
    /// attempt. `beat` is stored as the friend's score.
    pub(super) fn open_daily(&mut self, date: Date, beat: Option<ScoreToBeat>) -> Place {
        if self.saves().day(date).is_none() {
            self.add(Role::Daily, Game::new(Start::Daily(date)));
        }
        self.set_friend(Place::Daily(date), beat);
        Place::Daily(date)
    }

    /// Yesterday's date, if its attempt is still open.
    pub(crate) fn unfinished_yesterday(&self) -> Option<Date> {
        let games = self.saves().games().iter().map(|game| &game.summary);
        let open = games.filter(|it| (it.role, it.status) == (Role::Daily, Status::Open));
        open.map(|it| it.date).find(|date| date.next() == Some(self.now.today))
    }

    /// The current streak. While yesterday's attempt is still open, the streak that it could extend
    /// is not counted as broken.
    pub(crate) fn streak(&self) -> u64 {
        let streaks = self.saves().streaks();
        let waiting = self.unfinished_yesterday().map_or(0, |yesterday| streaks.current(yesterday));
        streaks.current(self.now.today).max(waiting)
    }
}
