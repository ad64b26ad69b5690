//! The page's way to everything that loads late. `scripts/loader.js` tries each load again.

use wasm_bindgen::{JsValue, prelude::wasm_bindgen};
use web_sys::Element;

#[wasm_bindgen(js_namespace = loader)]
extern "C" {
    /// Starts on the late styles, the art and offline play, where they are not yet in hand.
    pub(crate) fn prepare();

    #[wasm_bindgen(catch)]
    pub(crate) async fn styles() -> Result<(), JsValue>;

    /// The JSON of the catalogue's late messages, which come with the late code.
    pub(crate) fn words() -> String;

    #[wasm_bindgen(catch, js_name = text)]
    async fn load_text(name: &str) -> Result<JsValue, JsValue>;

    /// Gives a worker that is ready for questions.
    #[wasm_bindgen(catch)]
    pub(crate) async fn worker() -> Result<JsValue, JsValue>;

    /// Has `lazy/picture.js` draw the diagram on `page`.
    #[wasm_bindgen(catch, js_name = takePicture)]
    pub(crate) async fn take_picture(
        page: &Element,
        title: &str,
        score: &str,
    ) -> Result<(), JsValue>;
}

/// The text of one of this build's files, if it can be had.
pub(crate) async fn text(name: &str) -> Option<String> {
    load_text(name).await.ok()?.as_string()
}
