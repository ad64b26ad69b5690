//! The search worker. `lazy/worker.js` passes it the page's messages.

use mulberry_app::baker::Baker;
use wasm_bindgen::prelude::wasm_bindgen;

/// Answers the page's questions about hints and reviews.
#[wasm_bindgen]
#[derive(Default)]
pub struct Searcher(Baker);

#[wasm_bindgen]
impl Searcher {
    /// Creates an idle searcher.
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
