//! The display case's pages: every bake, and one taken out.

use mulberry_app::{Words, view::BakeView};
use mulberry_engine::Tile;

use crate::{board, case, dom::elements};

elements! {
    pub(super) struct Page {
        list: ".bakes",
    }

    pub(super) struct Bake {
        page: ".showpiece",
        art: ".plate",
        name: ".name",
        number: ".number",
        history: ".history",
        sum: ".sum",
        recipe: ".how",
    }
}

impl Page {
    pub(super) fn fill(&self, biggest: Tile, words: Words) {
        case::paint(&self.list, biggest, words);
    }
}

impl Bake {
    pub(super) fn fill(&self, bake: &BakeView) {
        self.page.class("unmade", !bake.entry.is_made);
        board::set_bake(&self.art, bake.entry.tile);
        self.name.text(&bake.entry.name);
        self.number.text(&bake.entry.tile.to_string());
        self.history.clear();
        bake.history.iter().for_each(|sentence| _ = self.history.append("li").text(sentence));
        self.recipe.text(&bake.recipe);
        self.sum.show(bake.half.is_some());
        if let Some(half) = &bake.half {
            for art in self.sum.all(".art") {
                board::set_bake(art.class("made", half.is_made), half.tile);
            }
        }
    }
}
