//! The catalogues of messages in `locales/`, as the build needs them.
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

/// Messages with these prefixes belong to the markup, so the app neither names nor loads them.
const MARKUP_PREFIXES: [&str; 3] = ["shop-", "panel-", "guide-"];

/// Only the page's late code says the messages with these prefixes, so they load with it.
const LATE_PREFIXES: &str = "ask backup calendar case coach corner cost diagram edge file games hint \
    hints lesson listing measure merit moves picture player progress puzzle rating records review share \
    skill undos verdict";

/// The code of each language besides English, such as `pt`.
pub fn translation_codes() -> impl Iterator<Item = &'static str> {
    include_str!("../../../locales/LINGUAS").split_whitespace()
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
        Self::read(include_str!("../../../locales/en.pot")).context("locales/en.pot")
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

    /// The messages that the first move may need, as `Words::read` takes them.
    pub fn to_json(&self) -> String {
        self.json_of(false)
    }

    /// The rest of the app's messages, as `Words::read_late` takes them.
    pub fn to_late_json(&self) -> String {
        self.json_of(true)
    }

    fn json_of(&self, is_late: bool) -> String {
        let messages = self.app_messages().filter(|message| message.is_late() == is_late);
        json!(Vec::from_iter(messages.map(|message| &message.forms))).to_string()
    }

    /// In the order of their numbers in [`Self::to_rust`]: the late ones come last.
    fn app_messages(&self) -> impl Iterator<Item = &Message> {
        let all = self.messages.iter().filter(|message| !message.is_for_markup());
        all.clone().filter(|message| !message.is_late()).chain(all.filter(|it| it.is_late()))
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
        Ok(Self { name, is_plural: entry.is_plural(), forms, placeholders })
    }

    fn is_late(&self) -> bool {
        LATE_PREFIXES.split(' ').any(|prefix| self.name.split('-').next() == Some(prefix))
    }

    fn is_for_markup(&self) -> bool {
        MARKUP_PREFIXES.iter().any(|prefix| self.name.starts_with(prefix))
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
    fn the_app_gets_no_message_of_the_markup_and_the_late_ones_apart() {
        let all = catalogue(&[("guide-a", "Long"), ("hint-b", "Late"), ("c", "Short")]).unwrap();
        assert_eq!([all.to_json(), all.to_late_json()], [r#"[["Short"]]"#, r#"[["Late"]]"#]);
        assert!(all.to_rust().contains("HINT_B: Label = Label(1)"));
    }
}
