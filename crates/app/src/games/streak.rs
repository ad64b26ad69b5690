//! The streak, and what a visit on a new day or in a new time zone does to it.

use std::iter::successors;

use mulberry_engine::Date;

use super::Games;
use crate::saves::{DayKind, MOVES_FOR_A_DAY, Role, Streak, Summary};

const MINUTES_IN_A_DAY: u32 = 24 * 60;

/// What has become of the streak since the last visit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StreakNews {
    /// It goes on, and today is still to play.
    Waiting(u64),
    /// It goes on, although yesterday was missed.
    DayOff(u64),
    Ended {
        days: u64,
        longest: u64,
    },
}

impl StreakNews {
    /// The present streak, of which it tells.
    pub(crate) fn days(self) -> u64 {
        match self {
            Self::Waiting(days) | Self::DayOff(days) => days,
            Self::Ended { .. } => 0,
        }
    }
}

impl Games {
    /// The one figure that every screen and share gives.
    pub(crate) fn streak(&self) -> Streak {
        self.saves().streaks().on(self.now.today)
    }

    pub(crate) fn counts_for_streak(&self, date: Date) -> bool {
        self.saves().streaks().has(DayKind::Played, date)
    }

    /// The moves after which `game` would make its day count, if it is a daily whose day does not
    /// count yet.
    pub(crate) fn moves_to_count(&self, game: &Summary) -> Option<u64> {
        let is_due = game.role == Role::Daily && !self.counts_for_streak(game.date);
        is_due.then(|| MOVES_FOR_A_DAY.saturating_sub(game.moves) as u64)
    }

    /// Excuses the days that the clock may have skipped or cut short, if it has moved forward since
    /// it was last seen. A clock that moves back only repeats a day.
    pub(crate) fn follow_time_zone(&mut self) {
        let (before, offset) = (self.saves().browser().utc_offset, self.now.utc_offset);
        if before == Some(offset) {
            return;
        }
        self.edit_saves().edit_browser().utc_offset = Some(offset);
        let forward = before.filter(|&it| it < offset).map_or(0, |it| it.abs_diff(offset));
        let earlier = successors(self.now.today.previous(), |date| date.previous());
        for date in earlier.take(forward.div_ceil(MINUTES_IN_A_DAY).min(2) as usize) {
            self.edit_saves().add_day(DayKind::Excused, date);
        }
    }

    /// Records that the player has been here today, and so has seen the day's news.
    pub(crate) fn record_visit(&mut self) {
        let today = self.now.today;
        if self.saves().browser().last_visit == Some(today) {
            return;
        }
        let days = self.days_visited();
        let browser = self.edit_saves().edit_browser();
        (browser.days, browser.last_visit) = (days, Some(today));
        for date in self.saves().streaks().days_off(today) {
            self.edit_saves().add_day(DayKind::Off, date);
        }
    }

    /// On how many days the player has been here, today included.
    pub(crate) fn days_visited(&self) -> u64 {
        let browser = self.saves().browser();
        browser.days.saturating_add((browser.last_visit < Some(self.now.today)).into())
    }

    pub(crate) fn was_yesterday_off(&self) -> bool {
        let today = self.now.today;
        self.saves().streaks().days_off(today).pop().is_some_and(|it| it.next() == Some(today))
    }

    /// There is none once today's visit has been recorded.
    pub(crate) fn streak_news(&self) -> Option<StreakNews> {
        let (today, last_visit) = (self.now.today, self.saves().browser().last_visit);
        let was_running = last_visit.is_none_or(|date| self.saves().streaks().on(date).days > 0);
        match self.streak() {
            _ if last_visit == Some(today) => None,
            Streak { days: 0, previous: days @ 1.., longest } if was_running => {
                Some(StreakNews::Ended { days, longest })
            }
            Streak { days: 0, .. } => None,
            Streak { days, .. } if self.was_yesterday_off() => Some(StreakNews::DayOff(days)),
            Streak { days, .. } => {
                (!self.counts_for_streak(today)).then_some(StreakNews::Waiting(days))
            }
        }
    }
}
