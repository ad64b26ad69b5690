//! Backup files, in and out.

use gloo_file::{Blob, ObjectUrl, futures::read_as_bytes};
use gloo_timers::callback::Timeout;
use mulberry_app::{Intent, MAX_BACKUP_BYTES};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;

use crate::{dom::Node, send};

pub(crate) fn download(name: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new(text));
    Node::create("a").set("href", &url).set("download", name).html().click();
    // Safari reads the address some time after the click, and dropping it revokes it.
    Timeout::new(60_000, move || drop(url)).forget();
}

pub(crate) fn read_backup(field: &HtmlInputElement) {
    let Some(file) = field.files().and_then(|files| files.get(0)) else { return };
    let head = Blob::from(file).slice(0, MAX_BACKUP_BYTES as u64 + 1);
    // Choosing the same file again would otherwise fire no event.
    field.set_value("");
    spawn_local(async move {
        send(Intent::ReadBackup(read_as_bytes(&head).await.unwrap_or_default()));
    });
}
