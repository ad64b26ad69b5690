//! The daily board: one first attempt for each date.

use mulberry_engine::{Date, Game, Size, Start};

use super::{Games, Place};
use crate::saves::{Role, ScoreToBeat, Status};

/// Where a date's first attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DailyState {
    /// The date has not come.
    Early,
    /// It is today, and no move has been made.
    Fresh,
    /// It has begun, on whatever day, and its result can still grow.
    Open,
    /// Its result is final.
    Closed,
    /// The date passed with no move made, so only practice is left.
    Missed,
}

impl DailyState {
    /// `new`, `begun` or `done`, which is all that the Daily button tells apart.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Early | Self::Fresh => "new",
            Self::Open => "begun",
            Self::Closed | Self::Missed => "done",
        }
    }
}

/// The date whose tiles `start` deals, whether it names the date or its seed.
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
            Status::New if date == self.now.today => DailyState::Fresh,
            Status::New if date > self.now.today => DailyState::Early,
            Status::New => DailyState::Missed,
        }
    }

    /// Gives `date` its untouched board, if it has no attempt.
    pub(super) fn open_daily(&mut self, date: Date, beat: Option<ScoreToBeat>) -> Place {
        if self.saves().day(date).is_none() {
            self.add(Role::Daily, Game::new(Start::Daily(date)));
        }
        self.set_friend(Place::Daily(date), beat);
        Place::Daily(date)
    }

    /// Yesterday's date, if its attempt is still open.
    pub(crate) fn open_yesterday(&self) -> Option<Date> {
        let games = self.saves().games().iter().map(|game| &game.summary);
        let open = games.filter(|it| (it.role, it.status) == (Role::Daily, Status::Open));
        open.map(|it| it.date).find(|date| date.next() == Some(self.now.today))
    }

    /// While yesterday's attempt is open, the streak that it would continue has not ended.
    pub(crate) fn streak(&self) -> u64 {
        let streaks = self.saves().streaks();
        let waiting = self.open_yesterday().map_or(0, |yesterday| streaks.current(yesterday));
        streaks.current(self.now.today).max(waiting)
    }
}
