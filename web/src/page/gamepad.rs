//! Reads gamepads, on every frame while one is connected.

use std::cell::RefCell;

use gloo_timers::callback::Interval;
use gloo_utils::document;
use mulberry_app::input::{PadReading, Pads};
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

use crate::{
    dom::{on, supports, window},
    pad_focus, read_app, send,
};

const POLL_MILLISECONDS: u32 = 16;

thread_local! {
    static PADS: RefCell<Pads> = RefCell::default();
    static POLLING: RefCell<Option<Interval>> = const { RefCell::new(None) };
}

pub(crate) fn listen() {
    on(&window(), "gamepadconnected", |_| follow_connections());
    on(&window(), "gamepaddisconnected", |_| follow_connections());
    follow_connections();
}

fn follow_connections() {
    if slots().iter().any(Option::is_some) {
        POLLING.set(Some(Interval::new(POLL_MILLISECONDS, poll)));
    } else {
        POLLING.set(None);
        PADS.set(Pads::default());
    }
}

fn slots() -> Vec<Option<PadReading>> {
    let navigator = window().navigator();
    let slots = supports(&navigator, "getGamepads").then(|| navigator.get_gamepads().ok());
    let slots = slots.flatten().unwrap_or_default();
    slots.iter().map(|slot| slot.is_object().then(|| read(slot.unchecked_ref()))).collect()
}

fn read(pad: &Gamepad) -> PadReading {
    let buttons = pad.buttons();
    PadReading {
        is_standard: pad.mapping() == GamepadMappingType::Standard,
        buttons: buttons.iter().map(|it| it.unchecked_into::<GamepadButton>().pressed()).collect(),
        stick: [0, 1].map(|axis| pad.axes().get(axis).as_f64().unwrap_or_default()),
    }
}

fn poll() {
    let slots = slots();
    let presses = PADS.with_borrow_mut(|pads| pads.read(&slots));
    // A visible page hears a pad that is used in another window. It reads those presses too, so
    // that a button which is still held when the focus returns is not new.
    if !document().has_focus().unwrap_or_default() {
        return;
    }
    for press in presses {
        if !pad_focus::handle(press)
            && let Some(intent) = read_app(|app| app.intent_for_pad(press)).flatten()
        {
            send(intent);
        }
    }
}
