//! Files in and out: backups, and the markup that loads late.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use mulberry_app::{Intent, MAX_BACKUP_BYTES};
use wasm_bindgen::JsCast;

use web_sys::{Blob, HtmlElement, HtmlInputElement, Response, Url};

use crate::{
    dom::{Node, document, file_url, window},
    promise::after,
    send,
};

/// Hands `next` the text of one of this build's files, if it can be had.
pub(crate) fn fetch(name: &str, next: Box<dyn FnOnce(Option<String>)>) {
    after(&window().fetch_with_str(&file_url(name)), |response| {
        let response = response.ok().map(Response::unchecked_from_js).filter(Response::ok);
        match response.and_then(|response| response.text().ok()) {
            Some(text) => after(&text, |text| next(text.ok().and_then(|text| text.as_string()))),
            None => next(None),
        }
    });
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
    after(&head.array_buffer(), |buffer| {
        send(Intent::ReadBackup(
            buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).unwrap_or_default(),
        ));
    });
}
