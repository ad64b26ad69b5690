//! Fills each page of the dialog from its view.

use js_sys::Promise;
use mulberry_app::view::{Backup, Calendar, DialogView, Listing, Menu, RecordCard, number};
use mulberry_engine::{Board, Tile};
use wasm_bindgen::{JsCast, prelude::wasm_bindgen};

use web_sys::HtmlInputElement;

use super::review;
use crate::{
    board,
    dom::{Node, find},
    files,
    promise::after,
};

/// The selector of the page's `<template>`.
pub(super) fn template(view: &DialogView) -> &'static str {
    match view {
        DialogView::Menu(_) => "#p-menu",
        DialogView::Records(_) => "#p-records",
        DialogView::DisplayCase(_) => "#p-case",
        DialogView::Settings => "#p-settings",
        DialogView::Calendar(_) => "#p-calendar",
        DialogView::More => "#p-more",
        DialogView::Picture(..) => "#p-picture",
        DialogView::Replays(_) => "#p-replays",
        DialogView::Watch => "#p-watch",
        DialogView::Guide => "#p-guide",
        DialogView::Backup(_) => "#p-backup",
        DialogView::Review(_) => "#p-review",
        DialogView::Question(_) => "#p-question",
        DialogView::Text(_) => "#p-text",
    }
}

/// May run again on the same page, and then leaves its buttons in place.
#[inline(never)] // Browsers compile a function when it is first called, so keep this out of start-up.
pub(super) fn fill(page: &Node, view: &DialogView) {
    match view {
        DialogView::Menu(menu) => fill_menu(page, menu),
        DialogView::Records(cards) => fill_records(page, cards),
        DialogView::DisplayCase(finest) => board::paint_case(&page.find("ul"), *finest),
        DialogView::Calendar(calendar) => fill_calendar(page, calendar),
        DialogView::Picture(board, title, score) => fill_picture(page, *board, title, score),
        DialogView::Replays(listings) => fill_replays(page, listings),
        DialogView::Guide => fill_guide(page.find("div")),
        DialogView::Backup(backup) => fill_backup(page, backup),
        DialogView::Review(review) => review::fill(page, review),
        DialogView::Question([heading, explanation, yes]) => {
            find("#dialog-heading").text(heading);
            page.find("p").text(explanation);
            page.find(".main").text(yes);
        }
        DialogView::Text(text) => {
            page.find("textarea").text(text).0.unchecked_ref::<HtmlInputElement>().select();
        }
        DialogView::Settings | DialogView::More | DialogView::Watch => {}
    }
}

fn fill_menu(page: &Node, menu: &Menu) {
    for button in page.all("[data-link]") {
        button.flag("aria-current", button.get("data-link").as_ref() == Some(&menu.board));
    }
    page.find(".take-back").show(menu.can_take_back);
    for button in page.all(".needs-moves") {
        button.flag("disabled", !menu.has_moves);
    }
}

/// Puts `figures` in the page's `<dd>`s, in order.
fn fill_figures(page: &Node, figures: &[u64]) {
    for (node, &figure) in page.all("dd").iter().zip(figures) {
        node.text(&number(figure));
    }
}

fn fill_art(holder: &Node, tile: Option<Tile>) {
    if let Some(tile) = tile {
        board::set_bake(&holder.find("i"), tile);
    }
}

fn fill_records(page: &Node, cards: &[RecordCard]) {
    let list = page.find("div");
    list.markup("");
    for card in cards {
        let node = list.add("#t-record");
        node.find("h3").text(card.name);
        node.find("p").text(&card.caption);
        fill_art(&node, card.biggest);
        fill_figures(&node, &card.figures);
    }
}

fn fill_calendar(page: &Node, calendar: &Calendar) {
    fill_figures(page, &calendar.streaks);
    page.find(".countdown").text(&calendar.countdown);
    page.find("h3").text(&calendar.title);
    page.find(".later").flag("aria-disabled", !calendar.has_later);
    let month = page.find(".month");
    month.set_number("data-first", calendar.first_weekday.into());
    // The same 31 buttons serve every month, so the ticking countdown disturbs no focus.
    while month.0.child_element_count() < 31 {
        month.add("#t-day");
    }
    for (index, node) in month.all("button").iter().enumerate() {
        node.show(index < calendar.days.len());
        let Some(day) = calendar.days.get(index) else { continue };
        node.set("aria-label", &day.label).set_or_remove("data-link", day.link.as_deref());
        node.flag("disabled", day.link.is_none())
            .flag("data-counts", day.counts)
            .flag("aria-current", day.is_today);
        node.find("span").text(&number(day.day.into()));
        node.find("i").show(day.biggest.is_some());
        fill_art(node, day.biggest);
    }
}

fn fill_replays(page: &Node, listings: &[Listing]) {
    for list in page.all("[data-list]") {
        list.markup("");
        let name = list.get("data-list").unwrap_or_default();
        for listing in listings.iter().filter(|listing| listing.list == name) {
            let node = list.add("#t-listing");
            node.set("data-link", &listing.link).find("b").text(&listing.title);
            node.find("small").text(&listing.detail);
            fill_art(&node, Some(listing.biggest));
        }
    }
}

fn fill_backup(page: &Node, backup: &Backup) {
    page.find(".not-saving").show(!backup.is_saving);
    page.find(".preview").show(!backup.contents.is_empty()).find("p").text(&backup.contents);
    page.find(".clash").show(!backup.clashes.is_empty()).find("b").text(&backup.clashes);
    page.find(".no-clash").show(backup.clashes.is_empty());
}

fn fill_guide(guide: Node) {
    files::fetch(
        "guide.html",
        Box::new(move |markup| {
            let Some(markup) = markup else { return show_failure(&guide) };
            for diagram in guide.markup(&markup).all("[data-board]") {
                if let Some(board) = diagram.get("data-board").and_then(|text| text.parse().ok()) {
                    board::paint_diagram(&diagram, board);
                }
            }
        }),
    );
}

#[wasm_bindgen]
extern "C" {
    /// Defined in `boot.js`: imports `lazy/picture.js` and has it photograph the diagram.
    #[wasm_bindgen(js_name = takePicture)]
    fn take_picture(page: &web_sys::Element, title: &str, score: &str) -> Promise;
}

fn fill_picture(page: &Node, board: Board, title: &str, score: &str) {
    let page = page.find("div");
    board::paint_diagram(&page.find(".board"), board);
    after(&take_picture(&page.0, title, score), move |taken| {
        if taken.is_err() {
            show_failure(&page);
        }
    });
}

fn show_failure(page: &Node) {
    page.markup("").add("#t-failure");
}
