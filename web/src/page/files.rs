//! Backup files, in and out.

use gloo_file::{Blob, ObjectUrl, futures::read_as_text};
use gloo_timers::callback::Timeout;
use mulberry_app::{BackupError, MAX_BACKUP_BYTES, intent::BackupIntent};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;

use crate::{dom::Node, send};

pub(crate) fn download(name: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new(text));
    Node::create("a").set("href", &url).set("download", name).html().click();
    // Safari reads the URL some time after the click. Dropping `url` revokes it, so it is kept for
    // a minute.
    Timeout::new(60_000, move || drop(url)).forget();
}

pub(crate) fn read_backup(field: &HtmlInputElement) {
    let Some(file) = field.files().and_then(|files| files.get(0)) else { return };
    let file = Blob::from(file);
    // Choosing the same file again would otherwise fire no event.
    field.set_value("");
    if file.size() > MAX_BACKUP_BYTES {
        return send(BackupIntent::Refuse(BackupError::TooLarge));
    }
    spawn_local(async move {
        let text = read_as_text(&file).await;
        send(text.map_or(BackupIntent::Refuse(BackupError::NotText), BackupIntent::Read));
    });
}
