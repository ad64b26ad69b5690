//! The board editor's page.

use mulberry_app::{Edit, Words, view::Draft};
use mulberry_engine::{Size, Square, Tile};

use crate::{
    board,
    dom::{Node, elements},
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
            preview.show(tile.is_some());
            if let Some(tile) = tile {
                board::set_bake(preview.text(&tile.to_string()), tile);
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
