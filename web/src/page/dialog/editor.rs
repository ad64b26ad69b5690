//! The board editor's page.

use mulberry_app::{Edit, Words, intent::EditorIntent, view::Draft};
use mulberry_engine::{Size, Square, Tile};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, EventTarget, KeyboardEvent};

use crate::{
    board,
    dom::{Node, elements, focused, on},
    send,
};

elements! {
    pub(super) struct Page {
        sizes: ".choices",
        squares: ".squares",
        palette: ".palette",
    }
}

impl Page {
    /// The controls are made once for each size, so that the focus stays where it is.
    pub(super) fn fill(&self, draft: &Draft, words: Words) {
        let side = draft.size.side().to_string();
        for field in self.sizes.all("input").iter().map(Node::input) {
            field.set_checked(field.value() == side);
        }
        if self.squares.get("data-side").as_ref() != Some(&side) {
            self.squares.set("data-side", &side).clear();
            draft.size.squares().for_each(|_| drop(self.squares.append_template("#t-square")));
        }
        for (square, node) in draft.size.squares().zip(self.squares.all("div")) {
            let (tile, field, preview) = (draft.get(square), node.find("input"), node.find("span"));
            field.set("value", &format!("{},{}", square.row, square.col));
            field.set("aria-label", &words.editor_square(square, tile));
            field.input().set_checked(square == draft.selected);
            if square == draft.selected
                && focused().is_some_and(|it| it.closest(".squares").is_some())
            {
                field.focus();
            }
            preview.show(tile.is_some());
            if let Some(tile) = tile {
                board::paint_tile(&preview, tile, draft.size);
            }
        }
        if self.palette.try_find(".art").is_none() {
            // The last bake is the picture for all bigger tiles. No real game reaches it, so the
            // palette leaves it out.
            Tile::bakes()
                .take(Tile::bakes().count() - 1)
                .for_each(|tile| self.add_to_palette(tile, words));
        }
    }

    fn add_to_palette(&self, tile: Tile, words: Words) {
        let button = self.palette.append_template("#t-palette");
        button
            .set_number("data-place", tile.value().into())
            .set("aria-label", &words.square(Some(tile)));
        board::set_bake(&button.find(".art"), tile);
        button.find("b").text(&tile.to_string());
    }
}

/// The edit that checking the radio button of this `name` and `value` asks for.
pub(super) fn edit(name: &str, value: &str) -> Option<Edit> {
    match name {
        "size" => value.parse::<Size>().ok().map(Edit::Resize),
        "square" => {
            let (row, col) = value.split_once(',')?;
            Some(Edit::Select(Square { row: row.parse().ok()?, col: col.parse().ok()? }))
        }
        _ => None,
    }
}

/// Listens on `dialog` for the keys and the pastes that change the draft.
pub(super) fn listen(dialog: &EventTarget) {
    on(dialog, "keydown", |event| {
        // The choice of size and the paste field have their own use for these keys.
        let is_free = |target: Node| target.closest(".choices, textarea").is_none();
        let press = event.dyn_ref().filter(|_| target_in_editor(event).is_some_and(is_free));
        if let Some(edit) = press.and_then(edit_of_key) {
            event.prevent_default();
            send(EditorIntent::Edit(edit));
        }
    });
    on(dialog, "paste", |event| {
        let clipboard = event.dyn_ref().and_then(ClipboardEvent::clipboard_data);
        let text = clipboard.and_then(|clipboard| clipboard.get_data("text/plain").ok());
        if let Some(text) = text.filter(|_| target_in_editor(event).is_some()) {
            event.prevent_default();
            send(EditorIntent::Paste(text));
        }
    });
}

fn target_in_editor(event: &Event) -> Option<Node> {
    Node::target_of(event).filter(|target| target.closest("[data-page=editor]").is_some())
}

fn edit_of_key(press: &KeyboardEvent) -> Option<Edit> {
    match press.key().as_str() {
        _ if press.ctrl_key() || press.meta_key() || press.alt_key() => None,
        "Backspace" | "Delete" => Some(Edit::Place(None)),
        key => match key.strip_prefix("Arrow") {
            Some(direction) => direction.parse().ok().map(Edit::Step),
            None => key.parse().ok().map(Edit::Type),
        },
    }
}
