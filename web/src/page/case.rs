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

/// Lists every bake, with those above `biggest` as silhouettes. This runs during a move that makes
/// a first bake, so it updates only the entries that change.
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
    // The entries beside the tray are left out of the tab order, because a keyboard user can reach
    // them all through the Bakes button.
    button.set_or_remove("tabindex", button.closest("#case").map(|_| "-1"));
    button.set("type", "button").set_number("data-show", entry.tile.exponent().into());
    set_bake(button.append("i").set("class", "art"), entry.tile);
    button.append("b").text(&entry.tile.to_string());
    button.append("span").text(&entry.name);
}

/// Preloads every bake's picture, so that none is missing when the bake is first made.
pub(crate) fn preload_art() {
    let pantry = root().find("#pantry");
    Tile::bakes().for_each(|tile| set_bake(&pantry.append("li"), tile));
}
