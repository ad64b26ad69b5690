//! Paints what an order adds to the main screen: its customer, its moves and its buttons.

use mulberry_app::view::{MoveSlot, OrderView};
use mulberry_engine::order::Outcome;

use crate::{
    advice, board,
    dom::{Elements, Node, elements, root},
    order_rows,
};

elements! {
    struct Parts {
        shop: "#shop",
        board: "#board",
        customer: "#ticket .customer",
        wish: "#ticket .wish",
        slots: "#ticket .slots",
        rule: "#ticket .rule",
        lost_move: "#lost-move",
        queue: "#queue",
        solution: "#solution",
        go_on: "#go-on",
        card_rows: "#card-rows",
    }
}

pub(crate) struct OrderPainter {
    parts: Parts,
    shown: Option<OrderView>,
}

impl OrderPainter {
    /// The dialog's markup must be in the page, since it holds the templates.
    pub(crate) fn new() -> Self {
        root().add_parts("#t-order");
        Self { parts: Parts::find(&root()), shown: None }
    }

    pub(crate) fn paint(&mut self, order: Option<OrderView>) {
        if self.shown == order {
            return;
        }
        let Parts { shop, board, lost_move, solution, go_on, .. } = &self.parts;
        let state = order.as_ref().map(|order| match order.outcome {
            Outcome::Open => "open",
            Outcome::Missed => "missed",
            Outcome::Filled | Outcome::AtPar => "filled",
        });
        for node in [shop, board] {
            node.set_or_remove("data-order", state);
        }
        let next = order.as_ref().and_then(|order| order.next);
        let shows_solution = order.as_ref().is_some_and(|order| order.shows_solution);
        shop.flag("data-solution", shows_solution);
        solution.show(shows_solution && next.is_some());
        go_on.show(next.is_some()).text(next.unwrap_or_default());
        lost_move.clear();
        if let Some(order) = &order {
            self.parts.paint_ticket(order);
            self.parts.paint_rows(order);
        }
        // Enter presses whichever button has the focus, so the button that goes on must get it.
        if self.shown.as_ref().map(|shown| shown.next) != order.as_ref().map(|order| order.next) {
            if next.is_some() { go_on } else { board }.focus();
        }
        self.shown = order;
    }
}

impl Parts {
    fn paint_ticket(&self, order: &OrderView) {
        order_rows::set_customer(&self.customer, order.customer);
        board::set_bake(self.wish.show(order.rule.is_empty()), order.customer.bake);
        self.rule.show(!order.rule.is_empty()).clear();
        for &tile in &order.rule {
            board::set_bake(self.rule.append("i").set("class", "art"), tile);
        }
        self.rule.append_template("#t-slot").set("class", "right");
        board::set_bake(self.rule.append("i").set("class", "art whole"), order.customer.bake);
        self.slots.show(order.rule.is_empty()).clear();
        for (number, &slot) in (1..).zip(&order.slots) {
            self.add_slot(slot).flag("data-par", number == order.par);
        }
    }

    fn add_slot(&self, slot: MoveSlot) -> Node {
        let class = match slot {
            MoveSlot::Empty => "empty".into(),
            MoveSlot::Made(direction) => format!("made {direction}"),
            MoveSlot::Lost(direction) => {
                advice::add_mistake(&self.lost_move, direction);
                format!("made lost {direction}")
            }
            MoveSlot::Earlier { direction, has_lost: false } => format!("remembered {direction}"),
            MoveSlot::Earlier { direction, has_lost: true } => {
                format!("remembered lost {direction}")
            }
        };
        let node = self.slots.append_template("#t-slot");
        node.set("class", &class);
        node
    }

    fn paint_rows(&self, order: &OrderView) {
        order_rows::paint(&self.card_rows, &order.rows);
        order_rows::paint(self.queue.show(order.next.is_none()), &order.rows);
        for (index, row) in self.queue.all("li").iter().enumerate() {
            row.flag("aria-current", index == order.grade as usize);
        }
    }
}
