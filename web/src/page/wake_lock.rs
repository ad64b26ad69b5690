//! Keeps the screen awake while a game plays by itself.

use std::cell::{Cell, RefCell};

use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};
use wasm_bindgen_futures::spawn_local;

// `web_sys` has these only among its unstable APIs.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    async fn request(kind: &str) -> Result<JsValue, JsValue>;

    type Lock;
    #[wasm_bindgen(method)]
    fn release(this: &Lock) -> Promise;
}

thread_local! {
    static IS_WANTED: Cell<bool> = const { Cell::new(false) };
    static LOCK: RefCell<Option<Lock>> = const { RefCell::new(None) };
}

pub(crate) fn hold(is_playing: bool) {
    // A browser ends the lock of a hidden page, so a page that is shown again must ask again.
    let is_wanted = is_playing && !gloo_utils::document().hidden();
    if IS_WANTED.replace(is_wanted) == is_wanted {
        return;
    }
    spawn_local(async move {
        let lock = if is_wanted { request("screen").await.ok() } else { None };
        release(LOCK.replace(lock.map(JsCast::unchecked_into)));
        if !IS_WANTED.get() {
            release(LOCK.take());
        }
    });
}

fn release(lock: Option<Lock>) {
    drop(lock.map(|lock| lock.release()));
}
