//! Reads a translation, `CODE.po`, and checks it against the English.

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::{Context, Result, bail, ensure};
use leon::Template;
use polib::{message::MessageView, po_file};
use regex_lite::Regex;

use crate::{Catalogue, Message, language_tag, translation_codes};

impl Catalogue {
    /// English, and then each translation in the folder `locales`.
    ///
    /// # Errors
    /// Names the first mistake, and its file.
    pub fn all(locales: &Path) -> Result<Vec<Self>> {
        let english = Self::english()?;
        let read = |code| {
            let path = locales.join(format!("{code}.po"));
            let read = || english.translated(&fs::read_to_string(&path)?);
            read().with_context(|| path.display().to_string())
        };
        let mut all = translation_codes().map(read).collect::<Result<Vec<_>>>()?;
        all.insert(0, english);
        Ok(all)
    }

    fn translated(&self, po: &str) -> Result<Self> {
        let file = po_file::parse_from_reader(po.trim_start_matches('\u{feff}').as_bytes())?;
        let translate = |english: &Message| {
            let entry = file.messages().find(|entry| entry.msgctxt() == Some(&english.name));
            let forms = english.forms_in(entry, file.metadata.plural_rules.nplurals);
            let forms = forms.with_context(|| format!("the message {}", english.name))?;
            Ok(Message { forms, ..english.clone() })
        };
        let messages = self.messages.iter().map(translate).collect::<Result<_>>()?;
        for name in file.messages().map(|entry| entry.msgctxt().unwrap_or_default()) {
            ensure!(self.messages.iter().any(|it| it.name == name), "English has no {name}");
        }
        Ok(Self { language: language_tag(&file.metadata), messages })
    }
}

impl Message {
    /// The texts of `entry`, after checking that they are a valid translation of this English
    /// message.
    fn forms_in(&self, entry: Option<&dyn MessageView>, plurals: usize) -> Result<Vec<String>> {
        let Some(entry) = entry.filter(|entry| entry.is_translated()) else {
            bail!("it has no translation");
        };
        let is_current = !entry.is_fuzzy() && Self::read(entry)?.forms == self.forms;
        ensure!(is_current, "its English has changed since it was translated");
        let forms = match entry.msgstr_plural() {
            Ok(forms) if forms.len() == plurals => forms.clone(),
            Ok(_) => bail!("it needs {plurals} plural forms"),
            Err(_) => vec![entry.msgstr()?.to_owned()],
        };
        let english = &self.forms[self.forms.len() - 1];
        for (index, form) in forms.iter().enumerate() {
            let mut keys = placeholders(form)?;
            // A singular form may leave out `{count}`.
            if index == 0 && forms.len() > 1 {
                keys.insert("count".into());
            }
            let wanted = &self.placeholders;
            ensure!(keys.iter().eq(wanted), "its placeholders must be {wanted:?}");
            ensure!(tags(form)? == tags(english)?, "its tags must be those of the English");
        }
        Ok(forms)
    }
}

fn placeholders(text: &str) -> Result<BTreeSet<String>> {
    Ok(Template::parse(text)?.keys().map(|key| (*key).to_owned()).collect())
}

/// The HTML tags in `text`, sorted. A `<` with no closing `>` counts as a tag too.
fn tags(text: &str) -> Result<Vec<&str>> {
    let mut tags = Vec::from_iter(Regex::new("<[^>]*>?")?.find_iter(text).map(|tag| tag.as_str()));
    tags.sort_unstable();
    Ok(tags)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENGLISH: &str = r#"msgid ""
msgstr "Language: en_GB\n"

msgctxt "goal-html"
msgid "Bake <b>{tile}</b>"
msgstr ""

msgctxt "moves"
msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] ""
msgstr[1] ""
"#;

    const GERMAN: &str = r#"msgid ""
msgstr "Language: de_CH\nPlural-Forms: nplurals=2; plural=(n != 1);\n"

msgctxt "moves"
msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] "Ein Zug"
msgstr[1] "{count} Züge"

msgctxt "goal-html"
msgid "Bake <b>{tile}</b>"
msgstr "<b>{tile}</b> backen"
"#;

    fn translated(po: &str) -> Result<Catalogue> {
        Catalogue::read(ENGLISH).unwrap().translated(po)
    }

    #[test]
    fn a_translation_takes_the_order_of_the_english_whatever_its_editor() {
        for po in [GERMAN.to_owned(), format!("\u{feff}{}", GERMAN.replace('\n', "\r\n"))] {
            let german = translated(&po).unwrap();
            assert_eq!((german.code(), german.language()), ("de", "de-CH"));
            let messages = r#"[["<b>{tile}</b> backen"],["Ein Zug","{count} Züge"]]"#;
            assert_eq!(german.to_json(), messages);
        }
    }

    #[test]
    fn each_mistake_names_its_message_and_its_cause() {
        for (right, wrong, cause) in [
            ("\"goal-html\"", "\"other\"", "goal-html: it has no translation"),
            ("<b>{tile}</b> backen", "", "goal-html: it has no translation"),
            ("Bake <b>", "Make <b>", "goal-html: its English has changed"),
            ("msgctxt \"moves", "#, fuzzy\nmsgctxt \"moves", "moves: its English has changed"),
            ("nplurals=2", "nplurals=3", "moves: it needs 3 plural forms"),
            ("{count} Züge", "Züge", r#"moves: its placeholders must be ["count"]"#),
            ("{tile}</b> b", "{tiel}</b> b", r#"goal-html: its placeholders must be ["tile"]"#),
            (" backen", "<img src=x", "goal-html: its tags must be those of the English"),
            ("backen\"", "\"\n\nmsgctxt \"c\"\nmsgid \"C\"\nmsgstr \"K\"", "English has no c"),
        ] {
            let error = format!("{:#}", translated(&GERMAN.replace(right, wrong)).unwrap_err());
            assert!(error.contains(cause), "{error}");
        }
    }

    #[test]
    fn every_translation_is_listed_and_whole() {
        let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/locales");
        let all = Catalogue::all(&locales).unwrap();
        let listed = BTreeSet::from_iter(all[1..].iter().map(|it| format!("{}.po", it.code())));
        let files = fs::read_dir(locales).unwrap().map(|file| file.unwrap().file_name());
        let files = files.map(|name| name.into_string().unwrap());
        assert_eq!(listed, files.filter(|name| name.ends_with(".po")).collect());
    }
}
