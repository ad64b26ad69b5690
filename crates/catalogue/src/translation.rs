//! Reads a translation, `CODE.po`, and checks it against the English.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

use crate::{
    COUNT, Catalogue, Message, language_tag, placeholders, plurals::Plurals, po, translation_codes,
};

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

    fn translated(&self, text: &str) -> Result<Self> {
        let file = po::File::read(text)?;
        let language = language_tag(&file)?;
        let plurals = Plurals::read(file.header("Plural-Forms")?, &language)?;
        let translate = |english: &Message| {
            let entry = file.entries.iter().find(|entry| entry.name == english.name);
            let forms = english.forms_in(entry, &plurals);
            let forms = forms.with_context(|| format!("the message {}", english.name))?;
            Ok(Message { forms, ..english.clone() })
        };
        let messages = self.messages.iter().map(translate).collect::<Result<_>>()?;
        for po::Entry { name, .. } in &file.entries {
            ensure!(self.messages.iter().any(|it| it.name == *name), "English has no {name}");
        }
        Ok(Self { language, messages })
    }
}

impl Message {
    /// The texts of `entry`, after checking that they are a valid translation of this English
    /// message.
    fn forms_in(&self, entry: Option<&po::Entry>, plurals: &Plurals) -> Result<Vec<String>> {
        let entry = entry.filter(|entry| !entry.translations.iter().any(String::is_empty));
        let entry = entry.context("it has no translation")?;
        let is_current = !entry.is_fuzzy() && entry.english == self.forms;
        ensure!(is_current, "its English has changed since it was translated");
        let (forms, needed) = (&entry.translations, plurals.forms());
        ensure!(!self.is_plural || forms.len() == needed, "it needs {needed} plural forms");
        let english = &self.forms[self.forms.len() - 1];
        for (index, form) in forms.iter().enumerate() {
            let mut names = placeholders::names(form)?;
            if self.is_plural && !names.contains(COUNT) {
                let counts = plurals.examples_of(index);
                ensure!(
                    !plurals.needs_count(index),
                    "msgstr[{index}] needs {{{COUNT}}}, since it serves {counts}"
                );
                names.insert(COUNT.to_owned());
            }
            let wanted = &self.placeholders;
            ensure!(names == *wanted, "its placeholders must be {:?}", Vec::from_iter(wanted));
            ensure!(tags(form)? == tags(english)?, "its tags must be those of the English");
        }
        Ok(forms.clone())
    }
}

/// The HTML tags in `text`, sorted. A `<` with no closing `>` counts as a tag too.
fn tags(text: &str) -> Result<Vec<&str>> {
    let mut tags = Vec::from_iter(Regex::new("<[^>]*>?")?.find_iter(text).map(|tag| tag.as_str()));
    tags.sort_unstable();
    Ok(tags)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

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
            ("Ein Zug", "", "moves: it has no translation"),
            ("nplurals=2", "nplurals=3", "its Plural-Forms must be CLDR's for de-CH"),
            ("Plural-Forms", "Plurals", "its header has no Plural-Forms"),
            ("de_CH", "", r#"its Language, "", is no tag"#),
            ("Züge\"", "Züge\"\nmsgstr[2] \"Züge\"", "moves: it needs 2 plural forms"),
            ("{count} Züge", "Züge", "moves: msgstr[1] needs {count}, since it serves 0, 2, 3"),
            ("{count} Züge", "{ count } Züge", r#"moves: a brace in "{ count } Züge""#),
            ("{tile}</b> b", "{tiel}</b> b", r#"goal-html: its placeholders must be ["tile"]"#),
            (" backen", "<img src=x", "goal-html: its tags must be those of the English"),
            ("backen\"", "\"\n\nmsgctxt \"c\"\nmsgid \"C\"\nmsgstr \"K\"", "English has no c"),
        ] {
            let error = format!("{:#}", translated(&GERMAN.replace(right, wrong)).unwrap_err());
            assert!(error.contains(cause), "{error}");
        }
    }

    #[test]
    fn a_singular_that_serves_other_counts_too_must_say_its_count() {
        let french = GERMAN.replace("de_CH", "fr").replace("n != 1", "n > 1");
        let error = format!("{:#}", translated(&french).unwrap_err());
        assert_eq!(error, "the message moves: msgstr[0] needs {count}, since it serves 0, 1");
    }

    #[test]
    fn a_message_that_msgmerge_has_made_obsolete_is_ignored() {
        let obsolete = "\n#. A note.\n#~ msgctxt \"c\"\n#~ msgid \"C\"\n#~ msgstr \"K\"\n";
        let json = |po: &str| translated(po).unwrap().to_json();
        assert_eq!(json(&format!("{GERMAN}{obsolete}")), json(GERMAN));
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
