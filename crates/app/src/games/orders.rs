//! Which attempt at a day's orders is played, and how it stands.

use mulberry_engine::{Date, order::Day};

use super::{DailyState, Games};
use crate::saves::{OrderAttempt, OrderRole};

impl Games {
    /// The state of the first attempt at the orders of `date`; `None` if that date has no orders.
    pub(crate) fn orders_state(&self, date: Date) -> Option<DailyState> {
        let first = self.saves().orders().find(Day::new(date).ok()?.date(), OrderRole::First);
        Some(match first {
            Some(attempt) if attempt.is_finished() => DailyState::Closed,
            Some(_) => DailyState::Open,
            None => self.unplayed_state(date),
        })
    }

    /// Whether the orders of `date` may be practised. Practice must never be a free try at a result
    /// that is still to be made, or at the orders that friends are playing today.
    pub(crate) fn can_practise_orders(&self, date: Date) -> bool {
        date < self.now.today
            && matches!(self.orders_state(date), Some(DailyState::Closed | DailyState::Missed))
    }

    /// The attempt that a link to `day` opens. It is the first attempt, unless the day was missed
    /// or the link asks for practice. An attempt is stored only from its first move.
    pub(crate) fn open_orders(&self, day: Day, wants_practice: bool) -> OrderAttempt {
        let date = day.date();
        let is_missed = self.orders_state(date) == Some(DailyState::Missed);
        let is_practice = (wants_practice || is_missed) && self.can_practise_orders(date);
        let role = if is_practice { OrderRole::Practice } else { OrderRole::First };
        let stored = self.saves().orders().find(date, role);
        stored.cloned().unwrap_or_else(|| OrderAttempt::new(day, role))
    }

    /// Whether `attempt` is as it would be opened now. Another tab, an import or midnight can
    /// change that.
    pub(crate) fn is_current(&self, attempt: &OrderAttempt) -> bool {
        self.open_orders(attempt.day, attempt.is_practice()) == *attempt
    }

    pub(crate) fn store_orders(&mut self, attempt: OrderAttempt) {
        self.edit_saves().add_orders_to_streak(&attempt);
        self.edit_saves().edit_orders(attempt.day.date()).store(attempt);
    }

    /// Makes the unchosen attempt at `index` among those of `date` that day's result.
    pub(crate) fn choose_orders(&mut self, date: Date, index: usize) {
        self.edit_saves().edit_orders(date).choose(date, index);
    }
}
