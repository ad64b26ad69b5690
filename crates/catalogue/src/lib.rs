//! The catalogues of messages in `assets/locales`, as the build needs them.
//!
//! Nothing here ships. The app's build script takes [`Catalogue::to_rust`] and
//! [`Catalogue::to_json`], and `cargo xtask` fills in the markup.

mod markup;
mod rust;
mod translation;

use anyhow::{Context, Result, ensure};
use leon::Template;
use polib::{message::MessageView, metadata::CatalogMetadata, po_file};
use serde_json::json;

/// The gettext reference that marks a message as used only by the markup. The app neither names nor
/// loads such a message.
const MARKUP: &str = "markup";

/// The code of each language besides English, such as `pt`.
pub fn translation_codes() -> impl Iterator<Item = &'static str> {
    include_str!("../../../assets/locales/LINGUAS").split_whitespace()
}

fn language_tag(header: &CatalogMetadata) -> String {
    header.language.replace('_', "-")
}

/// Every message, in one language.
#[derive(Debug)]
#[non_exhaustive]
pub struct Catalogue {
    language: String,
    messages: Vec<Message>,
}

#[derive(Clone, Debug)]
struct Message {
    name: String,
    is_plural: bool,
    is_for_markup: bool,
    /// The text, or one text for each of the language's plural forms.
    forms: Vec<String>,
    placeholders: Vec<String>,
}

impl Catalogue {
    /// The English catalogue.
    ///
    /// # Errors
    /// Names the first mistake in its file.
    pub fn english() -> Result<Self> {
        Self::read(include_str!("../../../assets/locales/en.pot")).context("assets/locales/en.pot")
    }

    fn read(template: &str) -> Result<Self> {
        let file = po_file::parse_from_reader(template.as_bytes())?;
        let mut messages: Vec<Message> = Vec::new();
        for entry in file.messages() {
            let message = Message::read(entry)?;
            let is_new = messages.iter().all(|earlier| earlier.name != message.name);
            ensure!(is_new, "two messages are named {}", message.name);
            messages.push(message);
        }
        Ok(Self { language: language_tag(&file.metadata), messages })
    }

    /// The language's tag, such as `en-GB`.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// The language without its region or script, such as `en`.
    pub fn code(&self) -> &str {
        self.language.split('-').next().unwrap_or_default()
    }

    /// The app's messages, as `Words::read` takes them.
    pub fn to_json(&self) -> String {
        json!(Vec::from_iter(self.app_messages().map(|message| &message.forms))).to_string()
    }

    /// The messages that the app uses, in the order of their indices in [`Self::to_rust`].
    fn app_messages(&self) -> impl Iterator<Item = &Message> {
        self.messages.iter().filter(|message| !message.is_for_markup)
    }
}

impl Message {
    fn read(entry: &dyn MessageView) -> Result<Self> {
        let text = entry.msgid();
        let name = entry.msgctxt().with_context(|| format!("{text:?} has no msgctxt"))?.to_owned();
        let forms: Vec<_> =
            [text].into_iter().chain(entry.msgid_plural().ok()).map(String::from).collect();
        let mut placeholders = Vec::from_iter(entry.is_plural().then(|| "count".to_owned()));
        for form in &forms {
            let template = Template::parse(form).with_context(|| format!("the message {name}"))?;
            placeholders.extend(template.keys().map(|key| (*key).to_owned()));
        }
        placeholders.sort();
        placeholders.dedup();
        let is_for_markup = entry.source().trim() == MARKUP;
        Ok(Self { name, is_plural: entry.is_plural(), is_for_markup, forms, placeholders })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A catalogue of these names and texts.
    pub(crate) fn catalogue(messages: &[(&str, &str)]) -> Result<Catalogue> {
        let entry = |(name, text): &(&str, &str)| {
            format!("\nmsgctxt {name:?}\nmsgid {text:?}\nmsgstr \"\"\n")
        };
        let entries: String = messages.iter().map(entry).collect();
        Catalogue::read(&format!("msgid \"\"\nmsgstr \"Language: en_GB\\n\"\n{entries}"))
    }

    #[test]
    fn a_mistake_names_its_message() {
        let error = |messages| catalogue(messages).unwrap_err().to_string();
        assert_eq!(error(&[("a", "One"), ("a", "Two")]), "two messages are named a");
        assert_eq!(error(&[("b", "An {open brace")]), "the message b");
    }

    #[test]
    fn the_app_gets_every_message_but_those_marked_for_the_markup() {
        let template = concat!(
            "msgid \"\"\nmsgstr \"Language: en_GB\\n\"\n",
            "\n#: markup\nmsgctxt \"a\"\nmsgid \"Long\"\nmsgstr \"\"\n",
            "\nmsgctxt \"guide-b\"\nmsgid \"Short\"\nmsgstr \"\"\n",
        );
        let all = Catalogue::read(template).unwrap();
        assert_eq!(all.to_json(), r#"[["Short"]]"#);
        assert_eq!(all.to_rust(), "pub(crate) const GUIDE_B: Label = Label(0);\n");
        assert!(all.markup_names().eq(["a"]));
    }
}
