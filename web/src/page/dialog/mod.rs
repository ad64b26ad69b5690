//! Opens, fills and closes the dialog. Its markup, `lazy/panels.html`, arrives with the late code.

mod backup;
mod bakery;
mod boards;
pub(crate) mod buttons;
mod calendar;
mod day;
mod editor;
mod frame;
mod games;
mod guide;
mod pages;
mod progress;
mod records;
mod review;
mod school;

use mulberry_app::{
    BoardKey, MAX_NAME_CHARS, Setting, Settings, Words,
    intent::{BackupIntent, EditorIntent, MenuIntent, SettingsIntent, ShareIntent},
    view::{DialogView, OpenDialog},
};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlInputElement, KeyboardEvent};

use self::frame::Frame;
use crate::{
    address,
    dom::{Node, focused, on, root},
    files, loader, send, sound,
};

/// Listens for what only the dialog's own controls do.
pub(crate) fn listen() {
    let dialog = root().find("#dialog").0;
    // The `close` event fires asynchronously, so the dialog may have been reopened by now.
    on(&dialog, "close", |event| {
        if Node::target_of(event).is_some_and(|dialog| dialog.get("open").is_none()) {
            send(MenuIntent::Close);
        }
    });
    on(&dialog, "input", |event| Node::target_of(event).iter().map(Node::input).for_each(change));
    // A one-line field would lose a board's line breaks, so Enter is made to work in a text area.
    on(&dialog, "keydown", |event| {
        let is_enter = |press: &KeyboardEvent| {
            press.key() == "Enter" && !press.shift_key() && !press.is_composing()
        };
        let field = Node::target_of(event).and_then(|node| node.closest(".paste textarea"));
        let form = field.and_then(|field| field.closest("form"));
        if let Some(form) = form.filter(|_| event.dyn_ref().is_some_and(is_enter)) {
            event.prevent_default();
            form.find("button").html().click();
        }
    });
    editor::listen(&dialog);
    on(&dialog, "submit", |event| {
        event.prevent_default();
        let form = Node::target_of(event);
        let Some(field) = form.and_then(|form| form.try_find("input, textarea")) else { return };
        let text = field.input().value();
        match field.0.id().as_str() {
            "first-name" => send(ShareIntent::GiveName(text)),
            "pasted-backup" => send(BackupIntent::Read(text)),
            _ => send(EditorIntent::Paste(text)),
        }
    });
}

fn change(field: &HtmlInputElement) {
    let value = match field.type_().as_str() {
        "file" => return files::read_backup(field),
        "checkbox" if !field.checked() => "off".into(),
        _ => field.value(),
    };
    if field.name() == "nickname" {
        // `maxlength` would count some characters twice.
        if let Some((end, _)) = value.char_indices().nth(MAX_NAME_CHARS) {
            field.set_value(&value[..end]);
        }
        if field.id() == "own-name" {
            send(SettingsIntent::SetName(value));
        }
    } else if let Some(setting) = Setting::named(&field.name()) {
        send(SettingsIntent::Set(setting, value));
        sound::unlock();
    } else if let Some(edit) = editor::edit(&field.name(), &value) {
        send(EditorIntent::Edit(edit));
    } else if let Some(board) = BoardKey::named(&value).filter(|_| field.name() == "series") {
        send(MenuIntent::ShowProgress(board));
    } else if let Ok(date) = field.name().parse() {
        send(BackupIntent::ChooseResult { date, from_backup: value == "backup" });
    }
}

pub(crate) struct DialogPainter {
    dialog: Node,
    words: Words,
    frame: Frame,
    shown: Option<DialogView>,
}

impl DialogPainter {
    pub(crate) fn new(words: Words) -> Self {
        let dialog = root().find("#dialog");
        dialog.markup(&loader::panels());
        Self { frame: Frame::new(dialog.clone()), dialog, words, shown: None }
    }

    pub(crate) fn paint(&mut self, dialog: Option<OpenDialog<'_>>, settings: &Settings) {
        if matches!(self.shown, Some(DialogView::Guide | DialogView::Strategy)) {
            guide::save_scroll_position();
        }
        let element: &HtmlDialogElement = self.dialog.0.unchecked_ref();
        let frame = &mut self.frame;
        let Some(OpenDialog { view, remark, .. }) = dialog else {
            if self.shown.take().is_some() {
                element.close();
                frame.empty();
            }
            return;
        };
        let page_before = frame.page_name();
        // `DialogView::Settings` does not carry the choices, so that page is always filled again.
        if self.shown.as_ref() != Some(&view) || matches!(view, DialogView::Settings(_)) {
            fill(frame, &view, settings, self.words);
        }
        frame.set_remark(remark);
        if self.shown.replace(view).is_none() {
            let _ = element.show_modal();
            address::intercept_back();
        }
        let has_lost_focus = focused().is_none_or(|node| {
            node.closest("dialog").is_none() || node.closest("[hidden]").is_some()
        });
        if frame.page_name() != page_before || has_lost_focus {
            frame.focus();
        }
    }
}

/// Shows the page for `view`. On a page that is already open, the buttons stay in place.
fn fill(frame: &mut Frame, view: &DialogView, settings: &Settings, words: Words) {
    match view {
        DialogView::Menu(menu) => frame.open::<pages::Menu>("menu").fill(menu),
        DialogView::Boards(chooser) => frame.open::<boards::Page>("boards").fill(chooser),
        DialogView::Records(cards) => frame.open::<records::Page>("records").fill(cards, words),
        DialogView::Bakery(view) => frame.open::<bakery::Page>("bakery").fill(view),
        DialogView::Bake(bake) => frame.open::<bakery::Bake>("bake").fill(bake),
        DialogView::Settings(name) => {
            frame.open::<pages::Settings>("settings").fill(settings, name);
        }
        DialogView::Install => frame.show("install"),
        DialogView::Name => frame.show("name"),
        DialogView::Calendar(month) => frame.open::<calendar::Page>("calendar").fill(month, words),
        DialogView::Day(day) => {
            frame.open::<day::Page>("day").fill(day);
            if let Some(date) = &day.heading {
                frame.set_heading(date);
                frame.set_back("calendar");
            }
        }
        DialogView::Sharing(sharing) => {
            frame.open::<pages::Sharing>("sharing").fill(sharing, words);
        }
        DialogView::Picture(picture) => {
            frame.open::<pages::Picture>("picture").fill(picture, words);
        }
        DialogView::Games(games) => frame.open::<games::Page>("games").fill(games),
        DialogView::School(school) => frame.open::<school::Page>("lessons").fill(school),
        DialogView::Progress(view) => frame.open::<progress::Page>("progress").fill(view, words),
        DialogView::Strategy => frame.open::<guide::Page>("strategy").fill(words),
        DialogView::Guide => frame.open::<guide::Page>("guide").fill(words),
        DialogView::Backup(backup) => frame.open::<backup::Page>("backup").fill(backup),
        DialogView::Review(review) => frame.open::<review::Wait>("reviewing").fill(review),
        DialogView::Findings(findings) => {
            frame.open::<review::Page>("review").fill(findings, words);
        }
        DialogView::Editor(draft) => frame.open::<editor::Page>("editor").fill(draft, words),
        DialogView::Confirm(question) => {
            frame.open::<pages::Question>("question").fill(question, words);
            frame.set_heading(question.heading);
        }
        DialogView::Text(text) => frame.open::<pages::Text>("text").fill(text),
    }
}
