//! Hands text to the share sheet, else the clipboard, else back to the app to show.

use mulberry_app::Intent;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DomException, ShareData};

use crate::{
    dom::{supports, window},
    send,
};

pub(crate) fn offer(text: String) {
    let navigator = window().navigator();
    let data = ShareData::new();
    data.set_text(&text);
    // Browsers allow either call only within the click, so the first is made before any await.
    let shared = supports(&navigator, "share").then(|| navigator.share_with_data(&data));
    let copy = move |text: &str| {
        supports(&navigator, "clipboard").then(|| navigator.clipboard().write_text(text))
    };
    let mut copied = if shared.is_none() { copy(&text) } else { None };
    spawn_local(async move {
        if let Some(shared) = shared {
            match JsFuture::from(shared).await {
                Err(error) if !is_cancelled(&error) => copied = copy(&text),
                _ => return,
            }
        }
        let is_copied = match copied {
            Some(copied) => JsFuture::from(copied).await.is_ok(),
            None => false,
        };
        send(if is_copied { Intent::Copied } else { Intent::NotShared(text) });
    });
}

fn is_cancelled(error: &JsValue) -> bool {
    error.is_object() && error.unchecked_ref::<DomException>().name() == "AbortError"
}
