//! Finds out how the game can be installed, and shows the browser's question.

use js_sys::{Function, Reflect};
use mulberry_app::intent::{InstallIntent, Installation};
use wasm_bindgen::JsCast;

use crate::{
    dom::{media, on, root, supports, window},
    loader, send,
};

pub(crate) fn listen() {
    let navigator = window().navigator();
    if is_apple_mobile() {
        if supports(&navigator, "standalone") || media("(display-mode: standalone)").matches() {
            send(InstallIntent::HasOwnStorage);
        } else {
            report(Some(Installation::ByHand));
        }
    } else if loader::install_event().is_truthy() {
        report(Some(Installation::Prompt));
    }
    on(&window(), "installable", |_| report(Some(Installation::Prompt)));
    on(&window(), "appinstalled", |_| report(None));
}

/// An iPad calls itself a Mac, but no Mac has a touch screen.
fn is_apple_mobile() -> bool {
    let navigator = window().navigator();
    let agent = navigator.user_agent().unwrap_or_default();
    ["iPhone", "iPad"].iter().any(|name| agent.contains(name))
        || agent.contains("Macintosh") && navigator.max_touch_points() > 1
}

/// The root's `data-installable` shows the button on the backup page.
fn report(installation: Option<Installation>) {
    root().flag("data-installable", installation.is_some());
    send(InstallIntent::Possible(installation));
}

/// This must be called within the click. The browser's event can ask only once.
pub(crate) fn prompt() {
    let event = loader::install_event();
    if let Ok(prompt) = Reflect::get(&event, &"prompt".into()) {
        let _ = prompt.unchecked_ref::<Function>().call0(&event);
    }
    report(None);
}
