//! A short result for every daily board that was ever played.

use mulberry_engine::{Date, Size, Start};

use super::{Attempt, Figures, Marks, slot::Document};
use crate::json::{row, transparent};

/// A day counts toward the streak from this tile.
pub(crate) const STREAK_TILE: u32 = 512;

/// The result of one date's first attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Day {
    pub(crate) date: Date,
    pub(crate) score: u64,
    pub(crate) moves: u64,
    pub(crate) undos: u64,
    pub(crate) hints: u64,
    pub(crate) ran_out: bool,
    pub(crate) marks: Marks,
}

// Without field names, ten years of results are less than half the size.
row!(Day { date, score, moves, undos, hints, ran_out, marks });

impl Day {
    fn of(attempt: &Attempt) -> Option<Self> {
        let (Start::Daily(date), Some(_)) = (attempt.start(), attempt.ticket) else { return None };
        let Attempt { ref game, undos, hints, marks, .. } = *attempt;
        let (score, moves, ran_out) = (game.score(), game.played() as u64, game.board().is_stuck());
        Some(Self { date, score, moves, undos, hints, ran_out, marks })
    }

    pub(crate) fn counts(&self) -> bool {
        self.ran_out || self.marks.biggest.value() >= STREAK_TILE
    }
}

/// Runs of days that count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streaks {
    pub(crate) current: u64,
    pub(crate) longest: u64,
}

/// In order of date.
#[derive(Clone, Debug, Default)]
pub(crate) struct Days(Vec<Day>);

transparent!(Days);

impl Days {
    pub(crate) fn get(&self, date: Date) -> Option<&Day> {
        self.0.get(self.search(date).ok()?)
    }

    fn search(&self, date: Date) -> Result<usize, usize> {
        self.0.binary_search_by_key(&date, |day| day.date)
    }

    /// Brings the day up to date, if `attempt` is a first attempt that has begun.
    pub(crate) fn note(&mut self, attempt: &Attempt) {
        if let Some(day) = Day::of(attempt) {
            self.put(day, |_| true);
        }
    }

    /// Whichever result stands, the marks and the day's place in a streak are kept.
    fn put(&mut self, new: Day, replaces: impl Fn(&Day) -> bool) {
        match self.search(new.date) {
            Err(place) => self.0.insert(place, new),
            Ok(place) => {
                let day = &mut self.0[place];
                let other = if replaces(day) { std::mem::replace(day, new) } else { new };
                day.marks.raise(other.marks);
                day.ran_out |= other.ran_out;
            }
        }
    }

    pub(crate) fn figures(&self) -> Figures {
        let mut figures = Figures::default();
        for day in &self.0 {
            figures.marks.raise(day.marks);
            figures.played += 1;
            figures.won += u64::from(day.marks.biggest >= Size::Four.goal());
        }
        figures
    }

    /// The current streak is the run that touches today, even if a clock set back or a journey
    /// west has put some of its days in the future.
    pub(crate) fn streaks(&self, today: Date) -> Streaks {
        let mut streaks = Streaks::default();
        let (mut first, mut length, mut expected) = (today, 0, None);
        for day in self.0.iter().filter(|day| day.counts()) {
            if expected != Some(day.date) {
                (first, length) = (day.date, 0);
            }
            (length, expected) = (length + 1, day.date.next());
            streaks.longest = streaks.longest.max(length);
            if Some(first) <= today.next() && expected >= Some(today) {
                streaks.current = streaks.current.max(length);
            }
        }
        streaks
    }
}

impl Document for Days {
    fn merge(&mut self, stored: Self) {
        for day in stored.0 {
            self.put(day, |ours| day.score > ours.score);
        }
    }

    fn belongs_under(&self, _: &str) -> bool {
        self.0.is_sorted_by(|earlier, later| earlier.date < later.date)
    }
}
