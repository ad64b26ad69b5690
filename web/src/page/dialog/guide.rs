//! The guide's two pages, which each open where the reader left them.

use std::cell::Cell;

use mulberry_app::Words;
use wasm_bindgen_futures::spawn_local;

use super::pages::show_failure;
use crate::{
    board,
    dom::{Node, elements, root},
    loader,
};

elements! {
    pub(super) struct Page {
        text: ".guide",
    }
}

thread_local! {
    /// How far the rules and the strategy were scrolled.
    static SCROLL_POSITIONS: [Cell<i32>; 2] = const { [Cell::new(0), Cell::new(0)] };
}

impl Page {
    pub(super) fn fill(&self, words: Words) {
        let guide = self.text.clone();
        spawn_local(async move {
            let Some(markup) = loader::text("guide.html").await else {
                return show_failure(&guide);
            };
            for diagram in guide.markup(&markup).all("[data-board]") {
                if let Some(board) = diagram.get("data-board").and_then(|text| text.parse().ok()) {
                    board::paint_diagram(&diagram, board, words);
                }
            }
            with_scroll_position(|position, body| body.0.set_scroll_top(position.get()));
        });
    }
}

/// Saves the scroll position, if the guide is open.
pub(super) fn save_scroll_position() {
    with_scroll_position(|position, body| position.set(body.0.scroll_top()));
}

/// Calls `visit` with the open page's saved scroll position and the element that scrolls. Does
/// nothing until the guide's text has loaded.
fn with_scroll_position(visit: impl FnOnce(&Cell<i32>, Node)) {
    if let Some(body) = root().try_find(".strategy").and_then(|it| it.closest("#dialog-body")) {
        let is_second = body.closest("[data-page=strategy]").is_some();
        SCROLL_POSITIONS.with(|positions| visit(&positions[usize::from(is_second)], body));
    }
}
