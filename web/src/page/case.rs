//! Paints the display case, beside the tray or in the menu.

use mulberry_app::{
    Words,
    view::{CaseEntry, display_case},
};
use mulberry_engine::Tile;

use crate::{
    board::set_bake,
    dom::{Node, root},
};

/// Lists every bake, with those above `finest` as silhouettes. A first bake is part of a move, so
/// only the entries that change are touched.
pub(crate) fn paint(list: &Node, biggest: Tile, words: Words) {
    let mut items = list.all("li").into_iter();
    for entry in display_case(biggest, words) {
        let item = items.next().unwrap_or_else(|| list.append("li"));
        let class = if entry.is_made { "made" } else { "unmade" };
        if item.get("class").as_deref() != Some(class) {
            fill(&item.set("class", class).clear().append("button"), &entry);
        }
    }
}

fn fill(button: &Node, entry: &CaseEntry) {
    // A keyboard has the Bakes button, and need not pass all of those beside the tray.
    button.set_or_remove("tabindex", button.closest("#case").map(|_| "-1"));
    button.set("type", "button").set_number("data-show", entry.tile.exponent().into());
    set_bake(button.append("i").set("class", "art"), entry.tile);
    button.append("b").text(&entry.tile.to_string());
    button.append("span").text(&entry.name);
}

/// Has every picture fetched, so that none is missing at the moment of its first merge.
pub(crate) fn preload_art() {
    let pantry = root().find("#pantry");
    Tile::bakes().for_each(|tile| set_bake(&pantry.append("li"), tile));
}
