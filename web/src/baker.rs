//! The search worker. `lazy/worker.js` passes it the page's messages.

use wasm_bindgen::prelude::wasm_bindgen;

/// The app's baker, within JavaScript's reach.
#[wasm_bindgen]
#[derive(Default)]
pub struct Baker(mulberry_app::baker::Baker);

#[wasm_bindgen]
impl Baker {
    /// A baker with no work in hand.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The message that answers `question`, if there is anything to say.
    pub fn answer(&mut self, question: &str) -> Option<String> {
        self.0.answer(question)
    }
}

fn main() {}
