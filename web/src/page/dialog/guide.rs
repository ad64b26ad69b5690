//! The guide's page, which opens where the reader left it.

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
    /// Whether the second part was open, and how far it was scrolled.
    static PLACE: Cell<(bool, i32)> = const { Cell::new((false, 0)) };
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
            if let Some((strategy, body)) = controls() {
                let (is_second, scrolled) = PLACE.get();
                strategy.input().set_checked(is_second);
                guide.find("#part-rules").input().set_checked(!is_second);
                body.0.set_scroll_top(scrolled);
            }
        });
    }
}

/// Notes the reader's place, if the guide is open.
pub(super) fn keep_place() {
    if let Some((strategy, body)) = controls() {
        PLACE.set((strategy.input().checked(), body.0.scroll_top()));
    }
}

/// The choice of the second part, and the element that scrolls.
fn controls() -> Option<(Node, Node)> {
    let strategy = root().look_for("#part-strategy")?;
    strategy.closest("#dialog-body").map(|body| (strategy, body))
}
