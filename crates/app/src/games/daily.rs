//! The daily board: one first attempt for each date.

use mulberry_engine::{Date, Game, Size, Start};

use super::{Games, Place};
use crate::saves::{Attempt, Beat, Kind, Role, Streaks};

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

    pub(crate) fn has_begun(self) -> bool {
        matches!(self, Self::Open | Self::Closed)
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
        let start = Start::Daily(date);
        match self.saves.rack(Kind::Daily).find(start).filter(|attempt| attempt.has_begun()) {
            Some(attempt) if attempt.closed => DailyState::Closed,
            Some(_) => DailyState::Open,
            None if self.saves.library().unfinished(Role::Daily).any(|it| it == start) => {
                DailyState::Open
            }
            None if self.saves.past_days().get(date).is_some() => DailyState::Closed,
            None if date == self.now.today => DailyState::Fresh,
            None if date > self.now.today => DailyState::Early,
            None => DailyState::Missed,
        }
    }

    /// Whether `attempt` is still what `date` opens. A game belongs to the date of its first move,
    /// so an untouched board goes at midnight. A recalled result goes when its day changes.
    pub(super) fn is_current(&self, date: Date, attempt: &Attempt) -> bool {
        match (attempt.ticket.is_some(), attempt.closed) {
            (true, _) => true,
            (false, false) => self.daily_state(date) == DailyState::Fresh,
            (false, true) => self.saves.past_days().get(date).is_some_and(|day| {
                day.marks == attempt.marks && self.daily_state(date) == DailyState::Closed
            }),
        }
    }

    pub(crate) fn open_daily(&mut self, date: Date, beat: Option<Beat>) -> Place {
        let start = Start::Daily(date);
        let kept = self.saves.first_attempt(date);
        let mut attempt = kept.unwrap_or_else(|| Attempt::new(Game::new(start)));
        let final_score = self.saves.past_days().get(date).filter(|_| attempt.closed);
        if let Some(beat) = beat {
            attempt.face(beat, final_score.map_or(attempt.game.score(), |day| day.score));
        }
        if attempt.closed && attempt.ticket.is_none() {
            self.saves.forget_untouched(start);
            self.recalled = Some(attempt);
            return Place::Daily(date);
        }
        self.resume(Role::Daily, attempt)
    }

    /// Yesterday's date, if its attempt is still open.
    pub(crate) fn open_yesterday(&self) -> Option<Date> {
        let in_rack = self.saves.rack(Kind::Daily).iter().map(Attempt::start);
        let starts = in_rack.chain(self.saves.library().unfinished(Role::Daily));
        let yesterday =
            starts.filter_map(date_dealt_by).find(|it| it.next() == Some(self.now.today));
        yesterday.filter(|&date| self.daily_state(date) == DailyState::Open)
    }

    /// While yesterday's attempt is open, the streak that it would continue has not ended.
    pub(crate) fn streaks(&self) -> Streaks {
        let days = self.saves.all_days();
        let streaks = days.streaks(self.now.today);
        let waiting = self.open_yesterday().map_or(0, |yesterday| days.streaks(yesterday).current);
        Streaks { current: streaks.current.max(waiting), ..streaks }
    }
}
