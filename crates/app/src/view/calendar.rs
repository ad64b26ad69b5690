//! The calendar of daily boards.

use mulberry_engine::{Date, Link, Start, Tile};

use crate::{
    App,
    words::{self, Bake, Count, ShortDate},
};

/// One month of daily boards.
#[derive(Clone, Debug, PartialEq)]
pub struct Calendar {
    /// The month and year.
    pub title: String,
    /// Whether there is a later month to turn to.
    pub has_later: bool,
    /// The weekday of the first, from 0 for Monday.
    pub first_weekday: u32,
    /// The month's days.
    pub days: Vec<CalendarDay>,
    /// The current streak and the longest, in days.
    pub streaks: [u64; 2],
    /// The time until the next board.
    pub countdown: String,
}

/// One square of the calendar.
#[derive(Clone, Debug, PartialEq)]
pub struct CalendarDay {
    /// The day of the month.
    pub day: u32,
    /// The date and its result in words.
    pub label: String,
    /// Its board's link, once the day has come.
    pub link: Option<String>,
    /// The biggest bake of its first attempt.
    pub biggest: Option<Tile>,
    /// Whether it counts toward a streak.
    pub counts: bool,
    /// Whether it is today.
    pub is_today: bool,
}

impl App {
    pub(super) fn calendar(&self) -> Calendar {
        let (today, results) = (self.now.today, self.saves.all_days());
        let months = (today.year() * 12 + today.month() - 1).saturating_add_signed(self.month);
        let first = Date::new(months / 12, months % 12 + 1, 1).unwrap_or(today);
        let dates = (1..=31).filter_map(|day| Date::new(first.year(), first.month(), day));
        let days = dates.map(|date| {
            let result = results.get(date);
            let mut label = ShortDate(date).to_string();
            if let Some(day) = result {
                label += &format!(": {}, {}", Count(day.score, "point"), Bake(day.marks.biggest));
            }
            CalendarDay {
                day: date.day(),
                label,
                link: (date <= today)
                    .then(|| Link::Game { start: Start::Daily(date), beat: None }.to_string()),
                biggest: result.map(|day| day.marks.biggest),
                counts: result.is_some_and(|day| day.counts()),
                is_today: date == today,
            }
        });
        let streaks = results.streaks(today);
        let minutes = self.now.minutes_left;
        Calendar {
            title: format!("{} {}", words::month(first), first.year()),
            has_later: self.month < 0,
            first_weekday: first.weekday(),
            days: days.collect(),
            streaks: [streaks.current, streaks.longest],
            countdown: format!("{} h {} min", minutes / 60, minutes % 60),
        }
    }
}
