//! The dialog's heading and body, and the page that is open in it.

use std::any::Any;

use crate::dom::{Elements, Node, elements, root};

elements! {
    struct Parts {
        heading: "#dialog-heading",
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
    pub(super) fn open_still(&mut self, name: &'static str) {
        if self.page_name == Some(name) {
            return;
        }
        self.empty();
        let template = format!("#p-{name}");
        self.set_heading(&root().find(&template).get("data-heading").unwrap_or_default());
        self.dialog.set("data-page", name);
        self.parts.body.add(&template);
        self.parts.body.0.set_scroll_top(0);
        self.page_name = Some(name);
    }

    /// Like [`Self::open_still`], and gives the page's elements.
    pub(super) fn open<P: Elements>(&mut self, name: &'static str) -> &P {
        self.open_still(name);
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

    pub(super) fn set_remark(&self, remark: &str) {
        self.parts.remark.text(remark);
    }

    /// Unless the page names a control, the body takes the focus, so that keys scroll it at once.
    pub(super) fn focus(&self) {
        self.parts.body.look_for("[data-focus]").as_ref().unwrap_or(&self.parts.body).focus();
    }
}
