//! The page of today, or of a day in the calendar.

use mulberry_app::view::{DailyState, DayOrders, DayView};
use mulberry_engine::Date;

use crate::{board, dom::elements, order_rows};

elements! {
    pub(super) struct Page {
        streak: ".streak",
        streak_title: ".streak b",
        streak_detail: ".streak .detail",
        standing: ".standing",
        orders: ".orders",
        orders_berry: ".orders .berry",
        title: ".title",
        rows: ".order-rows",
        first: ".first",
        practise: ".practise",
        unchosen: ".unchosen",
        yesterday: ".yesterday",
        yesterdays_board: ".yesterdays-board",
        daily: ".daily",
        daily_berry: ".daily .berry",
        daily_art: ".daily .art",
        detail: ".daily .detail",
        stars: ".daily .stars",
    }
}

/// A missed day has no berry, since nothing about it is waiting or done.
fn berry(state: DailyState) -> Option<&'static str> {
    (state != DailyState::Missed).then(|| state.name())
}

impl Page {
    pub(super) fn fill(&self, day: &DayView) {
        self.streak.show(day.streak.is_some());
        if let Some(streak) = &day.streak {
            self.streak.flag("data-running", streak.is_running);
            self.streak_title.text(&streak.title);
            self.streak_detail.text(&streak.detail);
        }
        self.orders.show(day.orders.is_some());
        day.orders.iter().for_each(|orders| self.fill_orders(day.date, orders));
        for (button, link) in
            [(&self.yesterday, &day.yesterday), (&self.yesterdays_board, &day.yesterdays_board)]
        {
            button.show(link.is_some()).set_or_remove("data-link", link.as_deref());
        }
        self.daily.set("data-link", &day.board.link);
        self.daily_berry.set_or_remove("data-state", berry(day.board.state));
        self.detail.text(&day.board.detail);
        board::set_bake(&self.daily_art, day.board.bake);
        board::set_stars(&self.stars, day.board.stars);
    }

    fn fill_orders(&self, date: Date, orders: &DayOrders) {
        let date = date.to_string();
        self.title.text(&orders.title);
        self.orders_berry.set_or_remove("data-state", berry(orders.state));
        self.standing.show(!orders.standing.is_empty()).text(&orders.standing);
        order_rows::paint(&self.rows, &orders.rows);
        self.first.show(orders.button.is_some()).class("main", orders.state != DailyState::Closed);
        self.first.set_or_remove("data-focus", orders.button.as_ref().map(|_| ""));
        if let Some((label, link)) = &orders.button {
            self.first.set("data-link", link).text(label);
        }
        self.practise.show(orders.can_practise).set("data-practise", &date);
        self.practise.class("main", orders.button.is_none());
        self.unchosen.show(!orders.unchosen.is_empty()).clear();
        for (index, rows) in &orders.unchosen {
            let other = self.unchosen.append_template("#t-unchosen");
            order_rows::paint(&other.find(".order-rows"), rows);
            other.find("button").set("data-date", &date).set_number("data-choose", *index as u64);
        }
    }
}
