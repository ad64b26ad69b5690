//! The pages of the player's collection: the whole of it, and one bake.

use mulberry_app::view::{BakeView, BakeryView};

use crate::{board, dom::elements, shop};

elements! {
    pub(super) struct Page {
        shelves: ".shelves",
        orders: ".orders",
        regulars: ".regulars",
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
    pub(super) fn fill(&self, bakery: &BakeryView) {
        shop::paint(&self.shelves, &bakery.shop);
        self.orders.text(&bakery.orders);
        self.regulars.text(&bakery.regulars);
        self.list.clear();
        for bake in &bakery.bakes {
            let item = self.list.append_template("#t-bake");
            item.class("unmade", !bake.is_made);
            item.find("button").set_number("data-show", bake.tile.exponent().into());
            board::set_bake(&item.find(".art"), bake.tile);
            item.find("b").text(&bake.tile.to_string());
            item.find("span").text(&bake.name);
        }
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
