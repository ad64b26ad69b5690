//! Fingers and the mouse: swipes, and the taps that may press a control.

use std::cell::RefCell;

use mulberry_app::{
    Action,
    input::{Area, Gesture, Pointer, Press},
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
    /// Whether that element takes drags for itself.
    is_drag: bool,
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
        if !STATE.with_borrow(|state| state.is_drag) && root().get("data-zoomed").is_none() {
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

/// Whether a drag here scrolls or slides something, and so is no swipe. The styles say what scrolls.
fn takes_drags(event: &Event) -> bool {
    let style = Node::target_of(event).and_then(|it| window().get_computed_style(&it.0).ok()?);
    let pans = style.and_then(|it| it.get_property_value("touch-action").ok());
    pans.as_deref() == Some("pan-y") || closest(event, "dialog, input").is_some()
}

fn press(event: &Event) {
    let down: &PointerEvent = event.unchecked_ref();
    let is_finger = down.pointer_type() != "mouse";
    let press = Press {
        pointer: pointer(event),
        // The card's buttons are left out, because the card covers the area where the player swipes.
        control: closest(event, "button:not(#card *)").as_ref().map(area),
        screen: is_finger.then(screen),
    };
    STATE.with_borrow_mut(|state| {
        (state.pressed, state.is_finger) = (Node::target_of(event), is_finger);
        state.is_drag = takes_drags(event);
        match (down.is_primary(), down.button() == 0 && !state.is_drag) {
            (true, true) => state.gesture.press(press),
            (true, false) => state.gesture.cancel(),
            (false, true) => state.gesture.join(press),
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
                (
                    backdrop,
                    Area { left: x - 20.0, top: y - 20.0, right: x + 20.0, bottom: y + 20.0 },
                )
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
                    Some((before, place)) => *before != target && place.overlaps(area),
                    None => target.closest("#card").is_some(),
                }
        });
        if !is_accidental {
            self.last = Some(TapOrSwipe { tapped: Some((target, area)), time });
        }
        !is_accidental
    }
}

pub(crate) fn area(node: &Node) -> Area {
    let rect = node.0.get_bounding_client_rect();
    Area { left: rect.left(), top: rect.top(), right: rect.right(), bottom: rect.bottom() }
}

fn screen() -> Area {
    let page = root().0;
    let (right, bottom) = (page.client_width().into(), page.client_height().into());
    Area { left: 0.0, top: 0.0, right, bottom }
}
