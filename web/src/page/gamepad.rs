//! Reads gamepads, on every frame while one is connected.

use std::cell::RefCell;

use gloo_timers::callback::Interval;
use js_sys::Array;
use mulberry_app::input::{Pad, PadPress};
use mulberry_engine::Direction;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use crate::{
    dom::{focused, on, root, supports, window},
    read_app, send,
};

const POLL_MILLISECONDS: u32 = 16;

thread_local! {
    static PADS: RefCell<Vec<Pad>> = const { RefCell::new(Vec::new()) };
    static POLLING: RefCell<Option<Interval>> = const { RefCell::new(None) };
}

pub(crate) fn listen() {
    on(&window(), "gamepadconnected", |_| follow_connections());
    on(&window(), "gamepaddisconnected", |_| follow_connections());
    follow_connections();
}

fn connected() -> Vec<Gamepad> {
    let navigator = window().navigator();
    let slots = supports(&navigator, "getGamepads").then(|| navigator.get_gamepads().ok());
    let slots = slots.flatten().unwrap_or_else(Array::new);
    slots.iter().filter(|slot| slot.is_object()).map(JsCast::unchecked_into).collect()
}

fn follow_connections() {
    let count = connected().len();
    PADS.set(std::iter::repeat_with(Pad::default).take(count).collect());
    POLLING.set((count > 0).then(|| Interval::new(POLL_MILLISECONDS, poll)));
}

fn poll() {
    let read = |(pad, state): (&mut Pad, Gamepad)| {
        let buttons = state.buttons();
        let held = buttons.iter().map(|button| button.unchecked_into::<GamepadButton>().pressed());
        let stick = [0, 1].map(|axis| state.axes().get(axis).as_f64().unwrap_or_default());
        pad.read(held.collect(), stick)
    };
    let presses: Vec<_> =
        PADS.with_borrow_mut(|pads| pads.iter_mut().zip(connected()).flat_map(read).collect());
    for press in presses {
        match read_app(|app| app.intent_for_pad(press)).flatten() {
            Some(intent) => send(intent),
            None => navigate_controls(press),
        }
    }
}

/// Operates the page's controls with a gamepad. In a dialog, the directions move the focus and
/// Accept clicks the focused control. On a card, Accept clicks the main button.
fn navigate_controls(press: PadPress) {
    let mut controls =
        root().all("dialog[open] :is(button:enabled, .setting input:not([type=text]))");
    controls.retain(|control| control.0.client_width() > 0);
    let at = controls.iter().position(|control| focused().as_ref() == Some(control));
    let next = match press {
        PadPress::Toward(Direction::Down | Direction::Right) => at.map_or(0, |at| at + 1),
        PadPress::Toward(_) => at.unwrap_or(0).saturating_sub(1),
        PadPress::Accept if controls.is_empty() => {
            let main = root().try_find(":is(#card, #sheet):not([hidden]) .main");
            return main.iter().for_each(|button| button.html().click());
        }
        PadPress::Accept => return at.iter().for_each(|&at| controls[at].html().click()),
        _ => return,
    };
    if let Some(control) = controls.get(next) {
        // A browser shows the focus ring only after a key press, so this flag makes the styles show
        // it.
        root().flag("data-gamepad", true);
        control.focus();
    }
}
