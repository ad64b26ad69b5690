//! The page of one day, which leads to its orders and its daily board.

use mulberry_engine::{Date, Link, Start, Tile, order::Day};

use super::{DailyState, OrderRow, Viewer, lists, orders};
use crate::{
    saves::{OrderAttempt, OrderRole, stars},
    words::{OrdersName, Phrase, msg},
};

/// The page of today, or of a day in the calendar.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DayView {
    /// The date.
    pub date: Date,
    /// The date in words, if the page was opened from the calendar and not by the Today button.
    pub heading: Option<String>,
    /// The day's orders, unless it is from before there were any.
    pub orders: Option<DayOrders>,
    /// The day's board.
    pub board: DayBoard,
    /// On today's page, the link to yesterday's orders if they are unfinished.
    pub yesterday: Option<String>,
}

/// The orders on the page of a day.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DayOrders {
    /// Their name, with the day's number.
    pub title: String,
    /// The state of the first attempt.
    pub state: DailyState,
    /// The result so far.
    pub rows: [OrderRow; 3],
    /// The label and the link of the button that opens the first attempt, unless the day was missed.
    pub button: Option<(&'static str, String)>,
    /// Whether they can be practised.
    pub can_practise: bool,
    /// The first attempts from other devices, each with the index by which it can be
    /// [chosen](crate::intent::OrderIntent::Choose).
    pub unchosen: Vec<(usize, [OrderRow; 3])>,
}

/// The daily board on the page of a day.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DayBoard {
    /// The link that opens it.
    pub link: String,
    /// The state of the first attempt.
    pub state: DailyState,
    /// That state in words, with the score if there is one.
    pub detail: String,
    /// The attempt's biggest bake, or else the goal.
    pub bake: Tile,
    /// The stars that the attempt has earned.
    pub stars: Option<u8>,
}

impl Viewer<'_> {
    pub(super) fn today(self) -> DayView {
        let (today, results) = (self.games.now().today, self.games.saves().orders().results());
        let mut open = results.filter(|it| !it.is_finished()).map(|it| it.day.date());
        let yesterday = open.find(|date| date.next() == Some(today));
        let yesterday = yesterday.map(|date| Link::Orders(Some(date)).to_string());
        DayView { heading: None, yesterday, ..self.day(today) }
    }

    pub(super) fn day(self, date: Date) -> DayView {
        DayView {
            date,
            heading: Some(date.say(self.words)),
            orders: self.day_orders(date),
            board: self.day_board(date),
            yesterday: None,
        }
    }

    fn day_orders(self, date: Date) -> Option<DayOrders> {
        let (state, stored) = (self.games.orders_state(date)?, self.games.saves().orders());
        let untouched = OrderAttempt::new(Day::new(date).ok()?, OrderRole::First);
        let first = stored.find(date, OrderRole::First).unwrap_or(&untouched);
        let label = match state {
            DailyState::Early | DailyState::Fresh => Some(msg::ORDER_BEGIN),
            DailyState::Open => Some(msg::ORDER_CONTINUE),
            DailyState::Closed => Some(msg::ORDER_NEXT_RESULT),
            DailyState::Missed => None,
        };
        let others = stored.on(date).iter().enumerate();
        let unchosen = others.filter(|(_, it)| it.role == OrderRole::Unchosen);
        Some(DayOrders {
            title: OrdersName(first).say(self.words),
            state,
            rows: orders::rows(first, self.words),
            button: label.map(|it| (self.words.label(it), Link::Orders(Some(date)).to_string())),
            can_practise: self.games.can_practise_orders(date),
            unchosen: unchosen.map(|(index, it)| (index, orders::rows(it, self.words))).collect(),
        })
    }

    fn day_board(self, date: Date) -> DayBoard {
        let (start, state) = (Start::Daily(date), self.games.daily_state(date));
        let result = self.games.saves().day(date).map(|it| &it.summary).filter(|it| it.has_begun());
        let score = result.map(|summary| lists::detail(summary, self.words));
        DayBoard {
            link: Link::Game { start, beat: None }.to_string(),
            state,
            detail: [state.say(self.words)].into_iter().chain(score).collect::<Vec<_>>().join("\n"),
            bake: result.map_or(start.size().goal(), |it| it.marks.biggest),
            stars: result.map(|it| stars(it.marks.biggest)),
        }
    }
}
