//! The catalogues of messages in `assets/locales`, as the build needs them.
//!
//! Nothing here ships. The app's build script takes [`Catalogue::to_rust`] and
//! [`Catalogue::to_json`], and `cargo xtask` fills in the markup.

mod markup;
mod placeholders;
mod plurals;
mod po;
mod rust;
mod translation;

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use serde_json::json;

/// The gettext reference that marks a message as used only by the markup. The app neither names nor
/// loads such a message.
const MARKUP: &str = "markup";
/// The placeholder for the number that chooses a plural form.
const COUNT: &str = "count";

/// The code of each language besides English, such as `pt`.
pub fn translation_codes() -> impl Iterator<Item = &'static str> {
    include_str!("../../../assets/locales/LINGUAS").split_whitespace()
}

fn language_tag(file: &po::File) -> Result<String> {
    Ok(file.header("Language")?.replace('_', "-"))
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
    placeholders: BTreeSet<String>,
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
        let file = po::File::read(template)?;
        let messages = file.entries.iter().map(Message::read).collect::<Result<_>>()?;
        Ok(Self { language: language_tag(&file)?, messages })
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
    fn read(entry: &po::Entry) -> Result<Self> {
        let (name, forms) = (entry.name.clone(), entry.english.clone());
        let is_plural = forms.len() > 1;
        let mut placeholders = BTreeSet::from_iter(is_plural.then(|| COUNT.to_owned()));
        for form in &forms {
            let names = placeholders::names(form).with_context(|| format!("the message {name}"))?;
            placeholders.extend(names);
        }
        let is_for_markup = entry.has_reference(MARKUP);
        Ok(Self { name, is_plural, is_for_markup, forms, placeholders })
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
