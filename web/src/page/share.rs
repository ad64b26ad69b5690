//! Hands text to the share sheet, else the clipboard, else back to the app to show.

use mulberry_app::{input::Device, intent::ShareIntent};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DomException, ShareData};

use crate::{
    device,
    dom::{supports, window},
    send,
};

/// This must be called within the click, or the browser refuses both the sheet and the clipboard.
pub(crate) fn offer(text: String) {
    let navigator = window().navigator();
    // On a desktop the player wants to copy the text, and the share sheet there may not offer that.
    if !supports(&navigator, "share") || device() != Device::Touch {
        return copy(text);
    }
    let data = ShareData::new();
    data.set_text(&text);
    let shared = JsFuture::from(navigator.share_with_data(&data));
    spawn_local(async move {
        if shared.await.is_err_and(|error| !is_cancelled(&error)) {
            copy(text);
        }
    });
}

pub(crate) fn copy(text: String) {
    let navigator = window().navigator();
    if !supports(&navigator, "clipboard") {
        return send(ShareIntent::NotShared(text));
    }
    let copied = JsFuture::from(navigator.clipboard().write_text(&text));
    spawn_local(async move {
        send(if copied.await.is_ok() { ShareIntent::Copied } else { ShareIntent::NotShared(text) });
    });
}

fn is_cancelled(error: &JsValue) -> bool {
    error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "AbortError")
}
