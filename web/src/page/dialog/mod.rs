//! Opens, fills and closes the dialog. Its markup, `lazy/panels.html`, loads after the board.

mod pages;
mod review;

use std::cell::Cell;

use mulberry_app::{Intent, Setting, Settings, view::DialogView};
use wasm_bindgen::JsCast;

use web_sys::{HtmlDialogElement, HtmlInputElement};

use crate::{
    dom::{Node, file_url, find, focused, root},
    files, send,
};

thread_local! {
    static IS_LOADING: Cell<bool> = const { Cell::new(false) };
    /// Whether a dialog is waiting for the markup.
    static IS_WANTED: Cell<bool> = const { Cell::new(false) };
}

fn element() -> HtmlDialogElement {
    find("#dialog").0.unchecked_into()
}

fn is_loaded() -> bool {
    root().look_for("#dialog-body").is_some()
}

/// Fetches the markup, unless it is here or on its way.
pub(crate) fn preload() {
    if is_loaded() || IS_LOADING.replace(true) {
        return;
    }
    // Removed first, so that a failed load is tried again.
    find("#panel-styles").set_or_remove("href", None).set("href", &file_url("panels.css"));
    files::fetch(
        "panels.html",
        Box::new(|markup| {
            IS_LOADING.set(false);
            find("#dialog").markup(markup.as_deref().unwrap_or_default());
            if IS_WANTED.take() {
                send(if is_loaded() { Intent::Wake } else { Intent::PanelsMissing });
            }
        }),
    );
}

/// The browser has closed the dialog. The event is late, so another may be open by now.
pub(crate) fn closed() {
    if !element().open() {
        send(Intent::Close);
    }
}

#[derive(Default)]
pub(crate) struct DialogPainter {
    shown: Option<DialogView>,
}

impl DialogPainter {
    pub(crate) fn paint(&mut self, dialog: Option<(DialogView, &str)>, settings: &Settings) {
        let Some((view, remark)) = dialog else {
            if self.shown.take().is_some() {
                element().close();
                find("#dialog-body").markup("");
            }
            return;
        };
        if !is_loaded() {
            IS_WANTED.set(true);
            return preload();
        }
        let (body, template) = (find("#dialog-body"), pages::template(&view));
        let is_new_page =
            self.shown.as_ref().is_none_or(|shown| pages::template(shown) != template);
        if is_new_page {
            let heading = find(template).get("data-heading").unwrap_or_default();
            find("#dialog").set("data-page", template).find("#dialog-heading").text(&heading);
            body.markup("").add(template);
            body.0.set_scroll_top(0);
        }
        if self.shown.as_ref() != Some(&view) {
            pages::fill(&body, &view);
        }
        find("#remark").text(remark);
        check_settings(&body, settings);
        if self.shown.replace(view).is_none() {
            let _ = element().show_modal();
        }
        let has_lost_focus = focused().is_none_or(|node| {
            node.closest("dialog").is_none() || node.closest("[hidden]").is_some()
        });
        if is_new_page || has_lost_focus {
            // On the body, the keys scroll a long page at once.
            body.look_for("[data-focus]").unwrap_or(body).focus();
        }
    }
}

fn check_settings(body: &Node, settings: &Settings) {
    for Node(field) in body.all("input[name]") {
        let field: HtmlInputElement = field.unchecked_into();
        let chosen = Setting::named(&field.name()).map(|setting| settings.get(setting));
        field.set_checked(chosen == Some(&field.value()));
    }
}
