//! The daily board: one first attempt for each date, and no free look at its tiles.

use mulberry_engine::{Date, Game, Size, Start};

use super::{Games, Place};
use crate::saves::{Attempt, Kind};

/// Where a date's first attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DailyState {
    /// It is today, and no move has been made.
    Fresh,
    /// It has begun, on whatever day, and its result can still grow.
    Open,
    /// Its result is final.
    Closed,
    /// It is another day's, or its moves are no longer here, so only practice is left.
    Missed,
}

impl DailyState {
    /// `new`, `begun` or `done`, which is all that the Daily button tells apart.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Fresh => "new",
            Self::Open => "begun",
            Self::Closed | Self::Missed => "done",
        }
    }
}

impl Games {
    pub(crate) fn daily_state(&self, date: Date) -> DailyState {
        let attempt = self.saves.rack(Kind::Daily).find(Start::Daily(date));
        match attempt.filter(|attempt| attempt.has_begun()) {
            Some(attempt) if attempt.closed => DailyState::Closed,
            Some(_) => DailyState::Open,
            None if date == self.now.today && self.saves.past_days().get(date).is_none() => {
                DailyState::Fresh
            }
            None => DailyState::Missed,
        }
    }

    /// A game belongs to the date of its first move, so an untouched board goes at midnight.
    pub(super) fn is_daily_stale(&self) -> bool {
        let latest = self.saves.rack(Kind::Daily).first().map(Attempt::start);
        !matches!(latest, Some(Start::Daily(date)) if self.daily_state(date) != DailyState::Missed)
    }

    pub(crate) fn open_daily(&mut self, date: Date, beat: Option<u64>) -> Place {
        match self.daily_state(date) {
            DailyState::Missed => self.open_practice(Start::Daily(date), beat),
            DailyState::Closed if date != self.now.today => {
                self.open_practice(Start::Daily(date), beat)
            }
            DailyState::Fresh | DailyState::Open | DailyState::Closed => {
                self.resume(Kind::Daily, Start::Daily(date), beat);
                Place::Daily
            }
        }
    }

    /// The date, today or recent, whose tiles `start` deals, by that date or by its seed.
    pub(crate) fn date_dealt_by(&self, start: Start) -> Option<Date> {
        let recent = self.saves.rack(Kind::Daily).iter().map(Attempt::start);
        recent.chain([Start::Daily(self.now.today), start]).find_map(|daily| match daily {
            Start::Daily(date) if start == daily || start == seeded_as(date) => Some(date),
            _ => None,
        })
    }

    /// The date whose tiles `start` deals, if that date's result is not yet final.
    pub(crate) fn open_attempt_dealt_by(&self, start: Start) -> Option<Date> {
        let date = self.date_dealt_by(start)?;
        matches!(self.daily_state(date), DailyState::Fresh | DailyState::Open).then_some(date)
    }

    /// Counts a look at the tiles of `start` as a hint, if they are those of an open attempt.
    pub(crate) fn count_peek(&mut self, start: Start) {
        if let Some(date) = self.open_attempt_dealt_by(start) {
            self.resume(Kind::Daily, Start::Daily(date), None);
            self.edit(Place::Daily).count_hint();
        }
    }

    /// A link to today's date opens its first attempt. So practice on those tiles goes by their
    /// seed instead, which gives it an address that a reload can resume.
    pub(super) fn apart_from_daily(&self, game: Game) -> Game {
        match game.start() {
            Start::Daily(date) if self.daily_state(date) != DailyState::Missed => {
                let mut twin = Game::replay(seeded_as(date), game.moves().clone()).ok();
                twin.iter_mut().for_each(|twin| twin.seek(game.played()));
                twin.unwrap_or(game)
            }
            _ => game,
        }
    }
}

fn seeded_as(date: Date) -> Start {
    Start::Seeded { size: Size::Four, seed: date.seed() }
}
