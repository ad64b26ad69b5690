//! Paints the player's shelves and window, on the main screen or on their own page.

use mulberry_app::view::Shop;

use crate::{board::set_bake, dom::Node};

/// Replaces the contents of `holder` with a picture of `shop`.
pub(crate) fn paint(holder: &Node, shop: &Shop) {
    let room = holder.clear().append_template("#t-room");
    room.set_number("data-regulars", shop.regulars as u64);
    let [stock, boxes, window] = [".stock", ".parcels", ".window"].map(|part| room.find(part));
    shop.stock.iter().for_each(|&tile| set_bake(stock.append("i").set("class", "art"), tile));
    shop.next.iter().for_each(|&tile| set_bake(stock.append("i").set("class", "art unmade"), tile));
    (0..shop.boxes).for_each(|_| drop(boxes.append("i")));
    for number in 1..=shop.regulars as u64 {
        let face = window.append("i");
        face.set("class", "art").set_number("data-customer", number).set("data-face", "glad");
    }
}
