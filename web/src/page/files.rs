//! Files in and out: backups, and the markup that loads late.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use mulberry_app::{Intent, MAX_BACKUP_BYTES};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, HtmlElement, HtmlInputElement, Response, Url};

use crate::{
    dom::{Node, document, file_url, window},
    send,
};

/// The text of one of this build's files.
pub(crate) async fn fetch(name: &str) -> Option<String> {
    let response = JsFuture::from(window().fetch_with_str(&file_url(name))).await.ok()?;
    let response = Some(response.unchecked_into::<Response>()).filter(Response::ok)?;
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}

pub(crate) fn download(name: &str, text: &str) {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()));
    let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else { return };
    let Ok(link) = document().create_element("a").map(Node) else { return };
    link.set("href", &url).set("download", name).0.unchecked_ref::<HtmlElement>().click();
    // Safari reads the address some time after the click.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
}

pub(crate) fn read_backup(field: &HtmlInputElement) {
    let Some(file) = field.files().and_then(|files| files.get(0)) else { return };
    let Ok(head) = file.slice_with_i32_and_i32(0, MAX_BACKUP_BYTES as i32 + 1) else { return };
    // Otherwise choosing the same file again would fire no event.
    field.set_value("");
    spawn_local(async move {
        let buffer = JsFuture::from(head.array_buffer()).await;
        send(Intent::ReadBackup(
            buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).unwrap_or_default(),
        ));
    });
}
