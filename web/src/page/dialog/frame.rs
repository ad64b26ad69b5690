//! The dialog's heading and body, and the page that is open in it.

use std::any::Any;

use crate::dom::{Elements, Node, elements, focused, root};

elements! {
    struct Parts {
        heading: "#dialog-heading",
        back: ".back",
        body: "#dialog-body",
        remark: "#remark",
    }
}

pub(super) struct Frame {
    dialog: Node,
    parts: Parts,
    page_name: Option<&'static str>,
    /// The elements of the open page, once they have been found.
    page: Option<Box<dyn Any>>,
}

impl Frame {
    pub(super) fn new(dialog: Node) -> Self {
        Self { parts: Parts::find(&dialog), dialog, page_name: None, page: None }
    }

    pub(super) fn page_name(&self) -> Option<&'static str> {
        self.page_name
    }

    /// Shows the template `#p-NAME`, unless it is already shown.
    pub(super) fn show(&mut self, name: &'static str) {
        if self.page_name == Some(name) {
            return;
        }
        self.empty();
        let template = format!("#p-{name}");
        let about = root().find(&template);
        self.set_heading(&about.get("data-heading").unwrap_or_default());
        self.set_back(about.get("data-back").as_deref().unwrap_or("menu"));
        self.dialog
            .set("data-page", name)
            .set_or_remove("data-group", about.get("data-group").as_deref());
        for tab in self.dialog.all(".tabs button") {
            tab.flag("aria-current", tab.get("data-open").as_deref() == Some(name));
        }
        self.parts.body.append_template(&template);
        self.parts.body.0.set_scroll_top(0);
        self.page_name = Some(name);
    }

    /// Shows the page called `name`, and returns its elements.
    pub(super) fn open<P: Elements>(&mut self, name: &'static str) -> &P {
        self.show(name);
        let page = self.page.get_or_insert_with(|| Box::new(P::find(&self.parts.body)));
        page.downcast_ref().expect("each page has one type")
    }

    pub(super) fn empty(&mut self) {
        self.parts.body.clear();
        (self.page_name, self.page) = (None, None);
    }

    pub(super) fn set_heading(&self, heading: &str) {
        self.parts.heading.text(heading);
    }

    /// Makes Back lead to the page called `name`.
    pub(super) fn set_back(&self, name: &str) {
        self.parts.back.set("data-open", name);
    }

    pub(super) fn set_remark(&self, remark: &str) {
        let is_new = self.parts.remark.0.text_content().as_deref() != Some(remark);
        self.parts.remark.text(remark);
        // The remark takes room from the body, which could hide the field that it is about.
        if is_new
            && !remark.is_empty()
            && let Some(form) = focused().and_then(|node| node.closest("form"))
        {
            form.0.scroll_into_view_with_bool(false);
        }
    }

    /// Unless the page names a control, the body takes the focus, so that keys scroll it at once.
    pub(super) fn focus(&self) {
        self.parts.body.try_find("[data-focus]").as_ref().unwrap_or(&self.parts.body).focus();
    }
}
