//! Hands text to the share sheet, else the clipboard, else back to the app to show.

use mulberry_app::Intent;
use wasm_bindgen::{JsCast, JsValue};

use web_sys::{DomException, ShareData};

use crate::{
    dom::{supports, window},
    promise::after,
    send,
};

/// Must be called within the click, or the browser refuses both.
pub(crate) fn offer(text: String) {
    let navigator = window().navigator();
    if !supports(&navigator, "share") {
        return copy(text);
    }
    let data = ShareData::new();
    data.set_text(&text);
    after(&navigator.share_with_data(&data), |outcome| {
        if outcome.is_err_and(|error| !is_cancelled(&error)) {
            copy(text);
        }
    });
}

fn copy(text: String) {
    let navigator = window().navigator();
    if !supports(&navigator, "clipboard") {
        return send(Intent::NotShared(text));
    }
    after(&navigator.clipboard().write_text(&text), |outcome| {
        send(if outcome.is_ok() { Intent::Copied } else { Intent::NotShared(text) });
    });
}

fn is_cancelled(error: &JsValue) -> bool {
    error.is_object() && error.unchecked_ref::<DomException>().name() == "AbortError"
}
