//! Listens to the browser, and sends each event on as an intent.

use std::cell::RefCell;

use mulberry_app::{
    Control, Intent,
    input::{Gesture, Key, Pointer},
};
use mulberry_engine::Direction;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent, PointerEvent};

use crate::{
    buttons,
    dom::{Node, on, root, window},
    read_app, send,
};

thread_local! {
    static GESTURE: RefCell<Gesture> = RefCell::default();
}

pub(crate) fn listen() {
    let window = window();
    on(&window, "pointerdown", press);
    on(&window, "pointermove", |event| swipe(event, Gesture::drag));
    on(&window, "pointerup", |event| swipe(event, Gesture::release));
    on(&window, "pointercancel", |_| GESTURE.with_borrow_mut(Gesture::cancel));
    // Chromium otherwise starts an unseen fling, and spends the next tap on stopping it.
    on(&root().find("#shop").0, "touchmove", |event| {
        if !takes_drags(event) {
            event.prevent_default();
        }
    });
    on(&window, "click", click);
    on(&window, "keydown", key_down);
    on(&root().find("#seek").0, "input", |event| {
        let moves = Node::target_of(event).map_or(0.0, |slider| slider.input().value_as_number());
        send(Intent::Control(Control::Seek(moves as usize)));
    });
    on(&window, "hashchange", |_| {
        send(Intent::Follow(self::window().location().hash().unwrap_or_default()));
    });
    on(&window, "updateready", |_| send(Intent::UpdateReady));
    // A page in the back-forward cache misses `storage` events.
    for event in ["storage", "pageshow", "visibilitychange"] {
        on(&window, event, |_| send(Intent::Wake));
    }
}

fn pointer(event: &Event) -> Pointer {
    let event: &PointerEvent = event.unchecked_ref();
    Pointer { id: event.pointer_id(), x: event.client_x(), y: event.client_y() }
}

/// Whether a drag here scrolls or slides something, and so is no swipe.
fn takes_drags(event: &Event) -> bool {
    Node::target_of(event).and_then(|node| node.closest("dialog, input")).is_some()
}

fn press(event: &Event) {
    let press: &PointerEvent = event.unchecked_ref();
    let takes_drags = takes_drags(event);
    GESTURE.with_borrow_mut(|gesture| match press.is_primary() {
        true if press.button() == 0 && !takes_drags => gesture.press(pointer(event)),
        true => gesture.cancel(),
        false => {}
    });
}

fn swipe(event: &Event, read: fn(&mut Gesture, Pointer) -> Option<Direction>) {
    if let Some(direction) = GESTURE.with_borrow_mut(|gesture| read(gesture, pointer(event))) {
        send(Intent::Slide(direction));
    }
}

fn click(event: &Event) {
    // A click by key or by screen reader has no count of presses.
    let is_by_pointer = event.unchecked_ref::<MouseEvent>().detail() > 0;
    if is_by_pointer && GESTURE.with_borrow(Gesture::has_swiped) {
        return;
    }
    if let Some(intent) = Node::target_of(event).as_ref().and_then(buttons::intent) {
        send(intent);
    }
}

fn key_down(event: &Event) {
    let press: &KeyboardEvent = event.unchecked_ref();
    // Autofill fires a bare `keydown` that is no keyboard event.
    if !event.is_instance_of::<KeyboardEvent>() {
        return;
    }
    let (code, key) = (press.code(), press.key());
    let presses_button =
        key == " " && Node::target_of(event).and_then(|node| node.closest("button")).is_some();
    let is_shortcut = press.ctrl_key() || press.meta_key() || press.alt_key();
    let is_taken = is_shortcut || press.is_composing() || presses_button;
    let key = Key { code: &code, key: &key, is_taken };
    if let Some(intent) = read_app(|app| app.intent_for(key)).flatten() {
        event.prevent_default();
        send(intent);
    }
}
