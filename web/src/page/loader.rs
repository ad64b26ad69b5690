//! Bindings to `scripts/loader.js`, which loads every late file and retries a load that fails.

use wasm_bindgen::{JsValue, prelude::wasm_bindgen};
use web_sys::Element;

#[wasm_bindgen(js_namespace = loader)]
extern "C" {
    /// Begins the loads that run in the background. The window gets a `latefiles` event when the
    /// late code has arrived.
    pub(crate) fn prepare();

    /// The dialog's markup, which arrives with the late code.
    pub(crate) fn panels() -> String;

    /// The browser's `beforeinstallprompt` event, if one has come. The window then gets an
    /// `installable` event.
    #[wasm_bindgen(js_name = installEvent)]
    pub(crate) fn install_event() -> JsValue;

    #[wasm_bindgen(catch, js_name = text)]
    async fn load_text(name: &str) -> Result<JsValue, JsValue>;

    /// Fails if the language that the saved settings ask for cannot be fetched.
    #[wasm_bindgen(catch, js_name = fetchLanguage)]
    pub(crate) async fn fetch_language() -> Result<(), JsValue>;

    /// Returns a worker that is ready for questions.
    #[wasm_bindgen(catch, js_name = startWorker)]
    pub(crate) async fn start_worker() -> Result<JsValue, JsValue>;

    /// Has `lazy/picture.js` draw the diagram on `page`.
    #[wasm_bindgen(catch, js_name = takePicture)]
    pub(crate) async fn take_picture(
        page: &Element,
        title: &str,
        score: &str,
        notes: &str,
    ) -> Result<(), JsValue>;
}

/// The text of one of this build's files, or `None` if it cannot be loaded.
pub(crate) async fn text(name: &str) -> Option<String> {
    load_text(name).await.ok()?.as_string()
}
