//! The app's store, in `localStorage`.

use mulberry_app::{Refused, Store};

use crate::dom::window;

pub(crate) struct Local;

/// Asked for every time, since a browser may deny it or give null at any moment.
fn storage() -> Result<web_sys::Storage, Refused> {
    window().local_storage().ok().flatten().ok_or(Refused)
}

impl Store for Local {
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
