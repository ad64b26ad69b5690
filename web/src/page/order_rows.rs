//! Paints how a day's three orders went, wherever that is shown.

use mulberry_app::view::{Customer, OrderRow};
use mulberry_engine::order::{Outcome, TRIES};

use crate::{board, dom::Node};

/// Fills `list` with a row for each order: its customer, its bake and a mark for each try.
pub(crate) fn paint(list: &Node, rows: &[OrderRow; 3]) {
    let mut items = list.all("li").into_iter();
    for row in rows {
        let item = items.next().unwrap_or_else(|| list.append_template("#t-order-row"));
        set_customer(&item.find(".customer"), row.customer);
        board::set_bake(&item.find(".wish"), row.customer.bake);
        let marks = item.find(".tries");
        marks.set("aria-label", &row.label).clear();
        let unused = (row.tries.len()..TRIES).map(|_| Outcome::Open).filter(|_| !row.is_over);
        row.tries.iter().copied().chain(unused).for_each(|outcome| add_mark(&marks, outcome));
    }
}

/// Fills `marks` with one mark for each order, or empties it.
pub(crate) fn paint_outcomes(marks: &Node, rows: Option<&[OrderRow; 3]>) {
    marks.clear();
    for row in rows.into_iter().flatten() {
        add_mark(marks, row.tries.last().copied().filter(|_| row.is_over).unwrap_or(Outcome::Open));
    }
}

/// Appends a group with a mark for each of `tries`.
pub(crate) fn add_tries(parent: &Node, tries: &[Outcome]) {
    let marks = parent.append("span");
    marks.set("class", "tries");
    let none = tries.is_empty().then_some(Outcome::Open);
    tries.iter().copied().chain(none).for_each(|outcome| add_mark(&marks, outcome));
}

fn add_mark(marks: &Node, outcome: Outcome) {
    let class = match outcome {
        Outcome::Open => "open",
        Outcome::Missed => "missed",
        Outcome::Filled => "filled",
        Outcome::AtPar => "filled par",
    };
    marks.append("i").set("class", class);
}

pub(crate) fn set_customer(art: &Node, customer: Customer) {
    art.set_number("data-customer", customer.number.into()).set("data-face", customer.face.into());
}
