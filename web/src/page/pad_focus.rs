//! Works the controls of the dialog, the card and the sheet with a gamepad.

use mulberry_app::input::{Area, PadPress};
use mulberry_engine::Direction;

use crate::{
    dom::{Node, root},
    pointers::area,
};

/// What is folded away in a `<details>` can still have a size, so it is left out by name.
const CONTROLS: &str = ":is(a[href], button, input, select, summary, textarea)\
    :not(:disabled, details:not([open]) :not(summary))";

/// A direction moves the focus, and Accept clicks. Returns whether `press` was taken, which it is
/// not while only the board is shown.
pub(crate) fn handle(press: PadPress) -> bool {
    let card = || root().try_find(":is(#card, #sheet):not([hidden])");
    let Some(layer) = root().try_find("dialog[open]").or_else(card) else { return false };
    let mut controls = layer.all(CONTROLS);
    controls.retain(|control| control.html().offset_width() > 0);
    let body = layer.try_find("#dialog-body");
    let body = body.as_ref();
    match press {
        PadPress::Toward(direction) => step(&ahead(&controls, body, direction), body, direction),
        PadPress::Accept => {
            // A page's main button may be scrolled out of sight, so only a card has a default.
            let main = || layer.try_find(".main").filter(|_| body.is_none());
            if let Some(control) = controls.into_iter().find(Node::has_focus).or_else(main) {
                control.html().click();
            }
        }
        _ => return false,
    }
    true
}

fn is_forward(direction: Direction) -> bool {
    matches!(direction, Direction::Down | Direction::Right)
}

/// The controls that lie in `direction` from the focus, nearest first. They go in the markup's
/// order, so that all can be reached in any layout.
fn ahead(controls: &[Node], body: Option<&Node>, direction: Direction) -> Vec<Node> {
    let focused = controls.iter().position(Node::has_focus);
    // A page can open scrolled, so the first step begins where the reader is.
    let is_above = |it: &&Node| body.is_some_and(|body| middle(it) < area(body).top);
    let at = focused.unwrap_or_else(|| controls.iter().take_while(is_above).count());
    let mut ahead: Vec<_> = if is_forward(direction) {
        controls[focused.map_or(at, |at| at + 1)..].to_vec()
    } else {
        controls[..at].iter().rev().cloned().collect()
    };
    if focused.is_some() && matches!(direction, Direction::Up | Direction::Down) {
        ahead.retain(|control| !is_in_other_column(control, &controls[at]));
    }
    ahead
}

/// Up and down keep to their column in a group, since the editor's board has up to 64 squares.
fn is_in_other_column(control: &Node, current: &Node) -> bool {
    let group = |node: &Node| node.closest("fieldset, [role=radiogroup]");
    let column = Area { top: f64::MIN, bottom: f64::MAX, ..area(current) };
    group(current).is_some() && group(control) == group(current) && !column.overlaps(area(control))
}

/// Gives the focus to the first control of `ahead` that takes it. If that is far off, the step only
/// scrolls, so that the text on the way can be read.
fn step(ahead: &[Node], body: Option<&Node>, direction: Direction) {
    // A browser shows the focus ring only after a key press, so this flag makes the styles show it.
    root().flag("data-gamepad", true);
    let end = if is_forward(direction) { f64::MAX } else { f64::MIN };
    let goal = || ahead.first().map_or(end, middle);
    if let Some(body) = body
        && scroll_toward(body, goal())
        && !(area(body).top..area(body).bottom).contains(&goal())
    {
        return;
    }
    for control in ahead {
        control.focus();
        if control.has_focus() {
            break;
        }
    }
}

/// Brings the height `goal` nearer to the middle of `body`, by at most half of what that shows.
/// Returns whether it has scrolled.
fn scroll_toward(body: &Node, goal: f64) -> bool {
    let (before, most) = (body.0.scroll_top(), body.0.client_height() / 2);
    body.0.set_scroll_top(before + ((goal - middle(body)) as i32).clamp(-most, most));
    body.0.scroll_top() != before
}

fn middle(node: &Node) -> f64 {
    let Area { top, bottom, .. } = area(node);
    top.midpoint(bottom)
}
