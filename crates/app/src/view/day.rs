//! The page of one day, which leads to its orders and its daily board.

use mulberry_engine::{Date, Link, Start, Tile, order::Day};

use super::{DailyState, OrderRow, Viewer, lists, orders};
use crate::{
    saves::{Contest, MOVES_FOR_A_DAY, OrderAttempt, OrderRole, Streak, stars},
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
    /// On today's page, the link to yesterday's board if that is unfinished.
    pub yesterdays_board: Option<String>,
    /// On today's page, the streak.
    pub streak: Option<StreakView>,
}

/// The streak on today's page.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StreakView {
    /// Whether there is one.
    pub is_running: bool,
    /// Its length in words.
    pub title: String,
    /// How today stands, and the longest streak if that is longer, a line each.
    pub detail: String,
}

/// The orders on the page of a day.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DayOrders {
    /// Their name, with the day's number.
    pub title: String,
    /// The state of the first attempt.
    pub state: DailyState,
    /// The player's place among friends; empty if there are none.
    pub standing: String,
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
    /// That state in words, with any score and place among friends, a line each.
    pub detail: String,
    /// The attempt's biggest bake, or else the goal.
    pub bake: Tile,
    /// The stars that the attempt has earned.
    pub stars: Option<u8>,
}

impl Viewer<'_> {
    pub(super) fn today(self) -> DayView {
        let (games, today) = (self.games, self.games.now().today);
        let orders =
            today.previous().filter(|&it| games.orders_state(it) == Some(DailyState::Open));
        let board = today.previous().filter(|&it| games.daily_state(it) == DailyState::Open);
        DayView {
            heading: None,
            yesterday: orders.map(|date| Contest::Orders(date).link().to_string()),
            yesterdays_board: board.map(|date| Contest::of(Start::Daily(date)).link().to_string()),
            streak: Some(self.streak()),
            ..self.day(today)
        }
    }

    fn streak(self) -> StreakView {
        let (Streak { days, longest, .. }, today) = (self.games.streak(), self.games.now().today);
        let title: &dyn Phrase =
            if days > 0 { &msg::StreakDays { count: days } } else { &msg::STREAK_NONE };
        let how = msg::StreakHow { moves: &MOVES_FOR_A_DAY };
        let record = msg::StreakLongest { count: longest };
        let lines: [Option<&dyn Phrase>; 3] = [
            Some(if self.games.counts_for_streak(today) { &msg::STREAK_COUNTED } else { &how }),
            self.games.was_yesterday_off().then_some(&msg::STREAK_YESTERDAY_OFF),
            (longest > days).then_some(&record),
        ];
        let lines = Vec::from_iter(lines.into_iter().flatten().map(|line| line.say(self.words)));
        StreakView { is_running: days > 0, title: title.say(self.words), detail: lines.join("\n") }
    }

    fn standing(self, contest: Contest) -> Option<String> {
        self.games.standings(contest).map(|standings| standings.say(self.words))
    }

    pub(super) fn day(self, date: Date) -> DayView {
        DayView {
            date,
            heading: Some(date.say(self.words)),
            orders: self.day_orders(date),
            board: self.day_board(date),
            yesterday: None,
            yesterdays_board: None,
            streak: None,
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
            standing: self.standing(Contest::Orders(date)).unwrap_or_default(),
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
        let lines = [Some(state.say(self.words)), score, self.standing(Contest::of(start))];
        DayBoard {
            link: Link::Game { start, beat: None }.to_string(),
            state,
            detail: Vec::from_iter(lines.into_iter().flatten()).join("\n"),
            bake: result.map_or(start.size().goal(), |it| it.marks.biggest),
            stars: result.map(|it| stars(it.marks.biggest)),
        }
    }
}
