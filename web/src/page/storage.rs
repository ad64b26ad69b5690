//! The app's store, in `localStorage`.

use gloo_storage::{LocalStorage, Storage};
use mulberry_app::{Refused, Store};

use crate::dom::window;

pub(crate) struct LocalStore;

/// gloo throws if storage is denied or null, which can happen at any moment, so this checks for
/// both before every use. The raw storage is used because the app parses the JSON itself, in order
/// to keep damaged text unchanged.
fn storage() -> Result<web_sys::Storage, Refused> {
    window().local_storage().ok().flatten().map(|_| LocalStorage::raw()).ok_or(Refused)
}

impl Store for LocalStore {
    fn read(&self, key: &str) -> Result<Option<String>, Refused> {
        storage()?.get_item(key).map_err(|_| Refused)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Refused> {
        storage()?.set_item(key, text).map_err(|_| Refused)
    }

    fn remove(&mut self, key: &str) -> Result<(), Refused> {
        storage()?.remove_item(key).map_err(|_| Refused)
    }

    fn keys(&self) -> Vec<String> {
        let Ok(storage) = storage() else { return Vec::new() };
        (0..).map_while(|index| storage.key(index).ok()?).collect()
    }
}
