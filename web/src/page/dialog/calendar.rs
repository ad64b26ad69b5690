//! The calendar's page.

use mulberry_app::{Words, view::Calendar};

use crate::{
    board,
    dom::{Elements, elements},
    order_rows, week,
};

elements! {
    pub(super) struct Page {
        current: ".current",
        longest: ".longest",
        countdown: ".countdown",
        name: ".month-name",
        later: ".later",
        weekdays: ".weekdays",
        month: ".month",
    }

    struct Day {
        art: ".art",
        label: ".label",
        number: ".number",
        stars: ".stars",
        score: ".score",
        marks: ".tries",
        cup: ".cup",
    }
}

impl Page {
    pub(super) fn fill(&self, calendar: &Calendar, words: Words) {
        self.current.text(&words.number(calendar.current_streak));
        self.longest.text(&words.number(calendar.longest_streak));
        self.countdown.text(&calendar.countdown);
        self.name.text(&calendar.title);
        self.later.flag("aria-disabled", !calendar.has_later);
        self.weekdays.clear();
        let first_day = week::first_day();
        for weekday in calendar.weekdays.iter().cycle().skip(first_day as usize).take(7) {
            self.weekdays.append("small").text(weekday);
        }
        self.month.set_number("data-first", ((calendar.first_weekday + 7 - first_day) % 7).into());
        // The same 31 buttons serve every month, so the ticking countdown disturbs no focus.
        while self.month.0.child_element_count() < 31 {
            self.month.append_template("#t-day");
        }
        for (index, button) in self.month.all("button").iter().enumerate() {
            button.show(index < calendar.days.len());
            let Some(day) = calendar.days.get(index) else { continue };
            button.set_or_remove("data-link", day.link.as_deref());
            button.set_or_remove("data-day", day.page.map(|date| date.to_string()).as_deref());
            button.flag("disabled", day.link.is_none()).flag("data-counts", day.counts);
            button.flag("data-open-attempt", day.is_open);
            let square = Day::find(button.flag("aria-current", day.is_today));
            square.label.text(&day.label);
            square.number.text(&words.number(day.day.into()));
            square.score.text(&day.score.map(|score| words.number(score)).unwrap_or_default());
            square.score.flag("data-long", day.score >= Some(100_000));
            board::set_stars(&square.stars, day.stars);
            order_rows::paint_outcomes(&square.marks, day.orders.as_ref());
            square.cup.show(day.is_day_off);
            square.art.show(day.biggest.is_some() && !day.is_day_off);
            if let Some(biggest) = day.biggest {
                board::set_bake(&square.art, biggest);
            }
        }
    }
}
