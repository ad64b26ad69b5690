//! Paints the table of friends, on the card or by itself over the tray, and the button that opens it.

use mulberry_app::{
    Words,
    view::{Mode, Screen, StandingsRow, StandingsView, TablePlace},
};

use crate::{
    dom::{Elements, Node, elements, root},
    order_rows,
};

elements! {
    struct Parts {
        shop: "#shop",
        board: "#board",
        button: "#friends",
        count: "#friends b",
        notice: "#notice",
        menu: "#menu",
        sheet: "#sheet",
        verdict: "#sheet-verdict",
        sheet_end: "#sheet > .main",
        card: "#card",
        card_end: "#card-words",
        scroller: "#table",
        rows: "#standings tbody",
    }

    struct Row {
        place: ".place",
        name: "bdi",
        remarks: "small",
        result: ".result",
        remove: "button",
    }
}

pub(crate) struct StandingsPainter {
    parts: Parts,
    words: Words,
    shown: Option<StandingsView>,
}

impl StandingsPainter {
    /// The dialog's markup must be in the page, since it holds the templates.
    pub(crate) fn new(words: Words) -> Self {
        root().add_parts("#t-standings");
        Self { parts: Parts::find(&root()), words, shown: None }
    }

    pub(crate) fn paint(&mut self, standings: Option<StandingsView>, screen: &Screen) {
        let is_closed = standings.as_ref().is_some_and(|it| it.place == TablePlace::Closed);
        self.parts.place_button(is_closed, screen);
        if self.shown == standings {
            return;
        }
        let parts = &self.parts;
        let place = |view: &Option<StandingsView>| view.as_ref().map(|it| it.place);
        let (before, now) = (place(&self.shown), place(&standings));
        let had_focus = parts.scroller.has_focus() || parts.sheet.has_focus();
        parts.sheet.show(now == Some(TablePlace::Tray));
        parts.scroller.show(matches!(now, Some(TablePlace::Card | TablePlace::Tray)));
        parts.shop.flag("data-table", now == Some(TablePlace::Card));
        parts.rows.clear();
        if let Some(standings) = &standings {
            parts.count.text(&self.words.number(standings.friends as u64));
            parts.verdict.text(&standings.verdict);
            standings.rows.iter().for_each(|row| self.add_row(row));
        }
        let is_on_card = now == Some(TablePlace::Card);
        parts.scroller.move_before(if is_on_card { &parts.card_end } else { &parts.sheet_end });
        // The row whose button had the focus may just have been removed.
        match now {
            Some(TablePlace::Tray) if had_focus || before != now => parts.sheet.focus(),
            _ if had_focus && parts.card.get("hidden").is_none() => parts.card.focus(),
            _ if had_focus => parts.board.focus(),
            _ => {}
        }
        let is_removal = had_focus && before == now;
        if let Some(own) = parts.rows.try_find("[aria-current]").filter(|_| !is_removal) {
            parts.scroll_to(&own);
        }
        self.shown = standings;
    }

    fn add_row(&self, row: &StandingsRow) {
        let node = self.parts.rows.append_template("#t-standing");
        let cells = Row::find(node.flag("aria-current", row.removal.is_none()));
        cells.place.text(&self.words.number(row.place as u64)).flag("data-first", row.place == 1);
        cells.name.text(&row.name);
        cells.remarks.text(&row.remarks);
        match &row.tries {
            Some(orders) => {
                cells.result.set("role", "img").set("aria-label", &row.result);
                orders.iter().for_each(|tries| order_rows::add_tries(&cells.result, tries));
            }
            None => _ = cells.result.text(&row.result),
        }
        match &row.removal {
            Some((key, label)) => _ = cells.remove.set("data-remove", key).set("aria-label", label),
            None => cells.remove.0.remove(),
        }
    }
}

impl Parts {
    /// The button stands beside the line, unless something needs the line's whole width. An order's
    /// ticket always does, so there it stands on the shelf.
    fn place_button(&self, is_wanted: bool, screen: &Screen) {
        let is_order = screen.mode == Mode::Order;
        let is_line_full = screen.is_news || screen.needs_demo || screen.notice.is_some();
        let is_beside_line = is_wanted && !is_order && !is_line_full;
        self.button.show(is_beside_line || is_wanted && is_order);
        if is_wanted {
            self.button.move_before(if is_order { &self.menu } else { &self.notice });
        }
    }

    /// Scrolls the table just far enough to show `row` and some of the next. `scrollIntoView` could
    /// move the page too.
    fn scroll_to(&self, row: &Node) {
        let (top, height) = (row.html().offset_top(), row.0.client_height());
        let needed = top + height * 3 / 2 - self.scroller.0.client_height();
        self.scroller.0.set_scroll_top(needed.min(top));
    }
}
