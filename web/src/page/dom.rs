//! A thin wrapper around the DOM.
//!
//! Untrusted text goes in only through [`Node::text`] and [`Node::set`], so it is never parsed as
//! HTML. The setters skip a write that would change nothing, which spares the browser a layout.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_utils::document;
pub(crate) use gloo_utils::window;
use wasm_bindgen::{JsCast, UnwrapThrowExt, closure::Closure};
use web_sys::{
    Element, Event, EventTarget, HtmlElement, HtmlInputElement, HtmlTemplateElement, MediaQueryList,
};

pub(crate) fn root() -> Node {
    Node(gloo_utils::document_element())
}

/// Stops the game because the markup and the code disagree. `boot.js` then tells the player.
pub(crate) fn fail(cause: &str) -> ! {
    wasm_bindgen::throw_str(cause)
}

/// A set of elements that are found together, once.
pub(crate) trait Elements: 'static {
    /// Fails, naming its selector, if one of them is not in `parent`.
    fn find(parent: &Node) -> Self;
}

/// Declares structs of [`Elements`], with a selector in place of each field's type.
macro_rules! elements {
    ($($(#[$doc:meta])* $vis:vis struct $name:ident { $($field:ident: $selector:literal,)+ })+) => {$(
        $(#[$doc])*
        $vis struct $name {
            $($field: $crate::dom::Node,)+
        }

        impl $crate::dom::Elements for $name {
            fn find(parent: &$crate::dom::Node) -> Self {
                Self { $($field: parent.find($selector),)+ }
            }
        }
    )+};
}

pub(crate) use elements;

pub(crate) fn focused() -> Option<Node> {
    document().active_element().map(Node)
}

/// Asks for a frame now, so that the wait for it passes while the script runs and not after it.
pub(crate) fn request_frame() {
    thread_local!(static NOTHING: Closure<dyn Fn()> = Closure::new(|| {}));
    NOTHING.with(|nothing| _ = window().request_animation_frame(nothing.as_ref().unchecked_ref()));
}

pub(crate) fn media(query: &str) -> MediaQueryList {
    window().match_media(query).unwrap_throw().unwrap_throw()
}

/// Whether the browser has this feature. Calling a missing one would throw through Rust.
pub(crate) fn supports(object: &wasm_bindgen::JsValue, feature: &str) -> bool {
    js_sys::Reflect::get(object, &feature.into()).is_ok_and(|value| value.is_truthy())
}

/// Adds a listener that is never removed. It runs in the capture phase and is not passive, so it
/// can prevent the event's default action.
pub(crate) fn on(target: &EventTarget, event: &'static str, handler: fn(&Event)) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(target, event, options, handler).forget();
}

#[derive(Clone, PartialEq)]
pub(crate) struct Node(pub(crate) Element);

impl Node {
    pub(crate) fn target_of(event: &Event) -> Option<Self> {
        event.target()?.dyn_into().ok().map(Self)
    }

    pub(crate) fn create(tag: &str) -> Self {
        Self(document().create_element(tag).unwrap_throw())
    }

    pub(crate) fn find(&self, selector: &str) -> Self {
        self.try_find(selector).unwrap_or_else(|| fail(&format!("the page has no {selector}")))
    }

    pub(crate) fn try_find(&self, selector: &str) -> Option<Self> {
        self.0.query_selector(selector).ok()?.map(Self)
    }

    pub(crate) fn all(&self, selector: &str) -> Vec<Self> {
        let list = self.0.query_selector_all(selector).unwrap_throw();
        (0..list.length())
            .filter_map(|at| list.get(at))
            .map(|node| Self(node.unchecked_into()))
            .collect()
    }

    pub(crate) fn closest(&self, selector: &str) -> Option<Self> {
        self.0.closest(selector).ok()?.map(Self)
    }

    pub(crate) fn get(&self, attribute: &str) -> Option<String> {
        self.0.get_attribute(attribute)
    }

    pub(crate) fn set(&self, attribute: &str, value: &str) -> &Self {
        self.set_or_remove(attribute, Some(value))
    }

    pub(crate) fn set_number(&self, attribute: &str, value: u64) -> &Self {
        self.set(attribute, &value.to_string())
    }

    pub(crate) fn set_or_remove(&self, attribute: &str, value: Option<&str>) -> &Self {
        if self.get(attribute).as_deref() != value {
            let _ = match value {
                Some(value) => self.0.set_attribute(attribute, value),
                None => self.0.remove_attribute(attribute),
            };
        }
        self
    }

    /// Sets an attribute to `true`, or removes it.
    pub(crate) fn flag(&self, attribute: &str, is_on: bool) -> &Self {
        self.set_or_remove(attribute, is_on.then_some("true"))
    }

    pub(crate) fn class(&self, name: &str, is_on: bool) -> &Self {
        let _ = self.0.class_list().toggle_with_force(name, is_on);
        self
    }

    /// Sets one CSS property. The page's Content Security Policy allows the `style` object, but not
    /// a `style` attribute.
    pub(crate) fn style(&self, property: &str, value: &str) {
        let _ = self.html().style().set_property(property, value);
    }

    pub(crate) fn show(&self, is_shown: bool) -> &Self {
        self.flag("hidden", !is_shown)
    }

    pub(crate) fn text(&self, text: &str) -> &Self {
        if self.0.text_content().as_deref() != Some(text) {
            self.0.set_text_content(Some(text));
        }
        self
    }

    /// Replaces the contents with `html`, which must be of our own making.
    pub(crate) fn markup(&self, html: &str) -> &Self {
        self.0.set_inner_html(html);
        self
    }

    pub(crate) fn clear(&self) -> &Self {
        self.0.set_text_content(None);
        self
    }

    /// Appends a new element, and returns it.
    pub(crate) fn append(&self, tag: &str) -> Self {
        let child = Self::create(tag);
        let _ = self.0.append_child(&child.0);
        child
    }

    /// Appends a copy of the one element in the `<template>` at `selector`, and returns the copy.
    pub(crate) fn append_template(&self, selector: &str) -> Self {
        let template: HtmlTemplateElement = root().find(selector).0.unchecked_into();
        let original = template.content().first_element_child().unwrap_throw();
        let copy = original.clone_node_with_deep(true).and_then(|copy| self.0.append_child(&copy));
        Self(copy.unwrap_throw().unchecked_into())
    }

    /// Copies the parts of the `<template>` at `selector` into this element. Each part goes before
    /// the element that its `data-before` names.
    pub(crate) fn add_parts(&self, selector: &str) {
        for part in Self::create("div").append_template(selector).all("[data-before]") {
            part.move_before(&self.find(&part.get("data-before").unwrap_or_default()));
        }
    }

    pub(crate) fn move_before(&self, next: &Self) {
        if self.0.next_element_sibling().as_ref() != Some(&next.0) {
            let _ = next.0.before_with_node_1(&self.0);
        }
    }

    /// Whether this element or one inside it has the focus.
    pub(crate) fn has_focus(&self) -> bool {
        self.0.contains(focused().as_ref().map(|node| node.0.as_ref()))
    }

    pub(crate) fn focus(&self) {
        let _ = self.html().focus();
    }

    pub(crate) fn html(&self) -> &HtmlElement {
        self.0.unchecked_ref()
    }

    pub(crate) fn input(&self) -> &HtmlInputElement {
        self.0.unchecked_ref()
    }
}
