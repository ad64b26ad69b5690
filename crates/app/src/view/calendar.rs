//! The calendar of daily boards and orders.

use mulberry_engine::{Date, Link, Start, Tile};

use super::{DailyState, OrderRow, Viewer, orders};
use crate::{
    saves::{OrderRole, stars},
    words::{Bake, Phrase, msg},
};

/// One month of days.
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
    /// The short names of the weekdays, from Monday.
    pub weekdays: Vec<String>,
    /// The current streak, in days.
    pub current_streak: u64,
    /// The longest streak, in days.
    pub longest_streak: u64,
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
    /// The link to the day's board. It is `None` for a future day that has no result.
    pub link: Option<String>,
    /// The date, if the day has orders too, and so opens its own page in place of that link.
    pub page: Option<Date>,
    /// How the day's orders went, if they were played.
    pub orders: Option<[OrderRow; 3]>,
    /// The biggest bake of its first attempt.
    pub biggest: Option<Tile>,
    /// The score of that attempt.
    pub score: Option<u64>,
    /// The stars that it earned.
    pub stars: Option<u8>,
    /// Whether that attempt or the orders can still be played on.
    pub is_open: bool,
    /// Whether it counts toward a streak.
    pub counts: bool,
    /// Whether it was missed, and forgiven.
    pub is_day_off: bool,
    /// Whether it is today.
    pub is_today: bool,
}

impl Viewer<'_> {
    /// The month that lies `months` from the present one.
    pub(super) fn calendar(self, months: i32) -> Calendar {
        let (now, saves, words) = (self.games.now(), self.games.saves(), self.words);
        let today = now.today;
        let month = (today.year() * 12 + today.month() - 1).saturating_add_signed(months);
        let first = Date::new(month / 12, month % 12 + 1, 1).unwrap_or(today);
        let dates = (1..=31).filter_map(|day| Date::new(first.year(), first.month(), day));
        let (streak, days_off) = (self.games.streak(), saves.streaks().days_off(today));
        let days = dates.clone().map(|date| self.calendar_day(date, days_off.contains(&date)));
        let week = dates.skip_while(|date| date.weekday() > 0).take(7);
        let left = u64::from(now.minutes_left);
        Calendar {
            title: words.locale().month(first),
            has_later: months < 0,
            first_weekday: first.weekday(),
            days: days.collect(),
            weekdays: week.map(|date| words.locale().weekday(date)).collect(),
            current_streak: streak.days,
            longest_streak: streak.longest,
            countdown: msg::CalendarCountdown { hours: &(left / 60), minutes: &(left % 60) }
                .say(words),
        }
    }

    fn calendar_day(self, date: Date, is_day_off: bool) -> CalendarDay {
        let (today, saves, words) = (self.games.now().today, self.games.saves(), self.words);
        let result = saves.day(date).map(|day| &day.summary).filter(|day| day.has_begun());
        let attempt = saves.orders().find(date, OrderRole::First);
        let (state, orders_state) = (self.games.daily_state(date), self.games.orders_state(date));
        let is_open = state == DailyState::Open || orders_state == Some(DailyState::Open);
        let can_open = date <= today || result.is_some() || attempt.is_some();
        let label: &dyn Phrase = match result {
            Some(day) => &msg::CalendarResult {
                date: &date,
                points: &msg::Points { count: day.score },
                bake: &Bake(day.marks.biggest),
                stars: &msg::CalendarStars { count: stars(day.marks.biggest).into() },
            },
            None => &date,
        };
        let label: &dyn Phrase = match attempt {
            Some(attempt) => &msg::CalendarOrders { result: label, filled: &attempt.filled() },
            None => label,
        };
        let label: &dyn Phrase = if is_open { &msg::CalendarOpen { result: label } } else { label };
        let label: &dyn Phrase =
            if is_day_off { &msg::CalendarDayOff { result: label } } else { label };
        CalendarDay {
            day: date.day(),
            label: label.say(words),
            link: can_open
                .then(|| Link::Game { start: Start::Daily(date), beat: None }.to_string()),
            page: orders_state.map(|_| date).filter(|_| can_open),
            orders: attempt.map(|attempt| orders::rows(attempt, words)),
            biggest: result.map(|day| day.marks.biggest),
            score: result.map(|day| day.score),
            stars: result.map(|day| stars(day.marks.biggest)),
            is_open,
            counts: self.games.counts_for_streak(date),
            is_day_off,
            is_today: date == today,
        }
    }
}
