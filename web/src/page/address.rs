//! The address, and the browser's Back.
//!
//! The first dialog adds one entry to the history, so that Back can close it. That entry is used
//! for every later dialog, and to lead from a lesson or a second try back to its page. Otherwise
//! Back goes on past it.

use std::cell::{Cell, RefCell};

use mulberry_app::{Action, intent::PlayIntent};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Event, HashChangeEvent, History};

use crate::{
    dom::{on, root, window},
    intent_for, send,
};

/// The `history.state` values of the entry that is added for dialogs, and of the entry before it.
const ADDED: &str = "dialog";
const BEFORE: &str = "game";

thread_local! {
    /// The address of the game on the screen.
    static SHOWN: RefCell<String> = const { RefCell::new(String::new()) };
    static IS_ON_ADDED: Cell<bool> = const { Cell::new(false) };
}

fn history() -> History {
    window().history().unwrap_throw()
}

fn href() -> String {
    window().location().href().unwrap_or_default()
}

fn state() -> JsValue {
    history().state().unwrap_or_default()
}

pub(crate) fn listen() {
    SHOWN.set(href());
    IS_ON_ADDED.set(state() == ADDED);
    on(&window(), "popstate", |_| on_popstate());
    on(&window(), "hashchange", follow);
}

/// The address with which shared links begin. A page in another site's frame has an address that
/// is not meant for players, so the one that the build was given comes first.
pub(crate) fn site() -> String {
    root().get("data-site").unwrap_or_else(|| href().split(['#', '?']).take(1).collect())
}

pub(crate) fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub(crate) fn reload() {
    let _ = window().location().reload();
}

/// Puts `wanted` in the address as its fragment, unless it is there. A link that has just been
/// followed is left alone, since its `hashchange` event has yet to come.
pub(crate) fn show(wanted: &str) {
    let must_change = SHOWN.with_borrow(|shown| {
        let shown = shown.find('#').map_or("", |at| &shown[at..]);
        shown != wanted && shown.trim_start_matches('#') == fragment().trim_start_matches('#')
    });
    if must_change {
        replace(wanted);
    }
}

/// Changes the address, and adds no entry.
fn replace(address: &str) {
    let _ = history().replace_state_with_url(&state(), "", Some(address));
    SHOWN.set(href());
}

/// Adds the history entry for dialogs, unless it is the current entry. Back then closes the dialog
/// instead of leaving the page.
pub(crate) fn intercept_back() {
    if !IS_ON_ADDED.replace(true) {
        let _ = history().replace_state(&BEFORE.into(), "");
        let _ = history().push_state(&ADDED.into(), "");
    }
}

fn on_popstate() {
    if IS_ON_ADDED.replace(state() == ADDED) && state() == BEFORE {
        replace(&SHOWN.take());
        match intent_for(Action::Back) {
            Some(intent) => send(intent),
            None => drop(history().back()),
        }
    }
}

fn follow(event: &Event) {
    // The event is stale if the page has changed the address again since it was fired.
    if event.unchecked_ref::<HashChangeEvent>().new_url() == href() {
        SHOWN.set(href());
        send(PlayIntent::Follow(fragment()));
    }
}
