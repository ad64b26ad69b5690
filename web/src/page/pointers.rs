//! Fingers and the mouse: swipes, and the taps that may press a control.

use std::cell::RefCell;

use mulberry_app::{
    Action,
    input::{Gesture, Pointer},
};
use mulberry_engine::Direction;
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, PointerEvent};

use crate::{
    buttons,
    dom::{Node, on, root, window},
    intent_for, send,
};

/// A touch within this many milliseconds of the last tap or swipe may be an accidental double tap.
const DOUBLE_TAP_MILLISECONDS: f64 = 500.0;

/// A rectangle's left, top, right and bottom.
type Area = [f64; 4];

/// The last tap or swipe. Either can put a new control under the finger: a tap can replace its
/// target, and a swipe can bring up a card.
struct TapOrSwipe {
    tapped: Option<(Node, Area)>,
    time: f64,
}

#[derive(Default)]
struct PointerState {
    gesture: Gesture,
    /// The element on which the last press began.
    pressed: Option<Node>,
    is_finger: bool,
    last: Option<TapOrSwipe>,
}

thread_local! {
    static STATE: RefCell<PointerState> = RefCell::default();
}

pub(crate) fn listen() {
    let window = window();
    on(&window, "pointerdown", press);
    on(&window, "pointermove", |event| _ = swipe(event, Gesture::drag));
    on(&window, "pointerup", release);
    on(&window, "pointercancel", |_| STATE.with_borrow_mut(|state| state.gesture.cancel()));
    on(&window, "click", click);
    // Without this, Chromium starts an invisible fling scroll, and the next tap only stops the
    // fling.
    on(&root().find("#shop").0, "touchmove", |event| {
        if !takes_drags(event) && root().get("data-zoomed").is_none() {
            event.prevent_default();
        }
    });
}

fn pointer(event: &Event) -> Pointer {
    let event: &MouseEvent = event.unchecked_ref();
    let id = event.unchecked_ref::<PointerEvent>().pointer_id();
    Pointer { id, x: event.client_x(), y: event.client_y() }
}

fn closest(event: &Event, selector: &str) -> Option<Node> {
    Node::target_of(event)?.closest(selector)
}

/// Whether a drag here scrolls or slides something, and so is no swipe.
fn takes_drags(event: &Event) -> bool {
    closest(event, "dialog, input, #table").is_some()
}

fn press(event: &Event) {
    let press: &PointerEvent = event.unchecked_ref();
    STATE.with_borrow_mut(|state| {
        (state.pressed, state.is_finger) =
            (Node::target_of(event), press.pointer_type() != "mouse");
        match (press.is_primary(), press.button() == 0 && !takes_drags(event)) {
            // A drag from a button must be longer to count as a swipe. The card's buttons are
            // excepted, because the card covers the area where the player swipes.
            (true, true) if closest(event, "button:not(#card *)").is_some() => {
                state.gesture.press_control(pointer(event));
            }
            (true, true) => state.gesture.press(pointer(event)),
            (true, false) => state.gesture.cancel(),
            (false, true) => state.gesture.join(pointer(event)),
            (false, false) => {}
        }
    });
}

/// Returns whether the event made a swipe.
fn swipe(event: &Event, read: fn(&mut Gesture, Pointer) -> Option<Direction>) -> bool {
    let direction = STATE.with_borrow_mut(|state| {
        let direction = read(&mut state.gesture, pointer(event))?;
        state.last = Some(TapOrSwipe { tapped: None, time: event.time_stamp() });
        Some(direction)
    });
    if let Some(intent) = direction.map(Action::Slide).and_then(intent_for) {
        send(intent);
    }
    direction.is_some()
}

fn release(event: &Event) {
    // A finger's events keep the target on which it came down.
    if !swipe(event, Gesture::release) && STATE.with_borrow(PointerState::has_drifted) {
        tap(event);
    }
}

fn click(event: &Event) {
    // A click from the keyboard or a screen reader has a `detail` of 0, and needs none of the
    // checks for pointers.
    if event.unchecked_ref::<MouseEvent>().detail() == 0 {
        return press_button(event);
    }
    if STATE.with_borrow(|state| state.gesture.has_swiped() || state.has_drifted()) {
        return event.prevent_default();
    }
    tap(event);
}

fn tap(event: &Event) {
    if STATE.with_borrow_mut(|state| state.accepts_tap(event)) {
        // Space presses whichever button has the focus. During playback it should still play and
        // pause, so the focus goes back to that button.
        if Node::target_of(event)
            .and_then(|node| node.closest("[data-playback] #shelf [data-do]"))
            .is_some()
        {
            root().find("#play").focus();
        }
        press_button(event);
    } else {
        event.prevent_default();
        event.stop_propagation();
    }
}

fn press_button(event: &Event) {
    if let Some(intent) = Node::target_of(event).as_ref().and_then(buttons::clicked) {
        send(intent);
    }
}

impl PointerState {
    fn has_drifted(&self) -> bool {
        self.is_finger && self.gesture.has_drifted()
    }

    /// Whether a tap should activate its target. A quick second tap is rejected if its target has
    /// just replaced the control that was tapped first, or if it hits the card right after a swipe.
    /// Controls that are visible together never overlap, so no other tap is lost or delayed.
    fn accepts_tap(&mut self, event: &Event) -> bool {
        let (click, time) = (event.unchecked_ref::<MouseEvent>(), event.time_stamp());
        let backdrop = Node::target_of(event).filter(buttons::is_backdrop);
        let (target, area) = match (backdrop, closest(event, "button, label")) {
            // A selection that is dragged out of the dialog ends in a click on its backdrop.
            (Some(backdrop), _) if self.pressed.as_ref() != Some(&backdrop) => return false,
            (Some(backdrop), _) => {
                let (x, y) = (f64::from(click.client_x()), f64::from(click.client_y()));
                (backdrop, [x - 20.0, y - 20.0, x + 20.0, y + 20.0])
            }
            (None, Some(control)) => (control.clone(), area(&control)),
            (None, None) => return true,
        };
        let is_accidental = self.last.as_ref().is_some_and(|last| {
            let is_double_tap = if self.is_finger {
                time - last.time < DOUBLE_TAP_MILLISECONDS
            } else {
                click.detail() > 1
            };
            is_double_tap
                && match &last.tapped {
                    Some((before, place)) => *before != target && overlap(*place, area),
                    None => target.closest("#card").is_some(),
                }
        });
        if !is_accidental {
            self.last = Some(TapOrSwipe { tapped: Some((target, area)), time });
        }
        !is_accidental
    }
}

fn area(node: &Node) -> Area {
    let rect = node.0.get_bounding_client_rect();
    [rect.left(), rect.top(), rect.right(), rect.bottom()]
}

/// Whether two areas overlap by more than 3 pixels each way. The margin allows for neighbours that
/// touch, and for a button that shifts while it is pressed.
fn overlap(first: Area, second: Area) -> bool {
    (0..2).all(|axis| first[axis + 2].min(second[axis + 2]) - first[axis].max(second[axis]) > 3.0)
}
