//! Listens to the keys and the browser, and sends each event on as an intent.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use mulberry_app::{
    input::{Chord, Key},
    intent::{LoadEvent, PlayIntent, Seek},
};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use crate::{
    clock,
    dom::{Node, on, root, window},
    read_app, send,
};

/// Another tab's save is assumed to be complete after this many milliseconds without a write.
const QUIET_MILLISECONDS: u32 = 200;

pub(crate) fn listen() {
    let window = window();
    on(&window, "keydown", key_down);
    on(&root().find("#seek").0, "input", |event| {
        let moves = Node::target_of(event).map_or(0.0, |slider| slider.input().value_as_number());
        send(PlayIntent::Seek(Seek::To(moves as usize)));
    });
    on(&window, "updateready", |_| send(PlayIntent::Loading(LoadEvent::UpdateReady)));
    on(&window, "sitemoved", |_| send(PlayIntent::Loading(LoadEvent::SiteMoved)));
    on(&window, "storage", |_| wake_when_quiet());
    // A page in the back-forward cache misses `storage` events.
    for event in ["pageshow", "visibilitychange", "online"] {
        on(&window, event, |_| clock::wake());
    }
}

/// Wakes the app once another tab has stopped writing. A save arrives one key at a time. Reading it
/// halfway would look like an interrupted save, and the repair could overwrite the other tab's next
/// move.
fn wake_when_quiet() {
    thread_local!(static WAKE: Cell<Option<Timeout>> = const { Cell::new(None) });
    // Dropping the earlier timer cancels it.
    WAKE.set(Some(Timeout::new(QUIET_MILLISECONDS, clock::wake)));
}

fn chord(press: &KeyboardEvent) -> Option<Chord> {
    match (press.ctrl_key(), press.meta_key()) {
        (false, false) => None,
        _ if press.shift_key() => Some(Chord::Shifted),
        (true, _) => Some(Chord::Control),
        (false, true) => Some(Chord::Command),
    }
}

fn key_down(event: &Event) {
    let press: &KeyboardEvent = event.unchecked_ref();
    // Autofill fires a bare `keydown` that is no keyboard event.
    if !event.is_instance_of::<KeyboardEvent>() {
        return;
    }
    let (code, key) = (press.code(), press.key());
    let presses_button = matches!(key.as_str(), " " | "Enter")
        && Node::target_of(event).and_then(|node| node.closest("button")).is_some();
    // AltGr, which types letters, is Ctrl and Alt on Windows.
    let is_taken = press.alt_key() || press.is_composing() || presses_button;
    let key =
        Key { code: &code, key: &key, chord: chord(press), is_taken, is_repeat: press.repeat() };
    if let Some(intent) = read_app(|app| app.intent_for_key(key)).flatten() {
        event.prevent_default();
        send(intent);
    }
}
