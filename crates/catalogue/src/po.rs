//! Reads gettext's PO format. A file is read as gettext reads it, or is refused.
//!
//! The crates for this format (polib, rspolib and ferrocat-po) drop or add characters at a
//! misplaced quote and report nothing, so the grammar is here.

use std::collections::HashSet;

use anyhow::{Context, Result, anyhow, ensure};
use winnow::{
    Parser,
    ascii::multispace0,
    combinator::{alt, delimited, opt, preceded, repeat, terminated},
    error::ContextError,
    token::{none_of, one_of, take_till},
};

/// A `.po` or `.pot` file, without its obsolete entries.
#[derive(Debug)]
pub(crate) struct File {
    header: String,
    /// No two have the same name.
    pub(crate) entries: Vec<Entry>,
}

#[derive(Debug)]
pub(crate) struct Entry {
    /// The `msgctxt`.
    pub(crate) name: String,
    /// The `msgid`, and then the `msgid_plural` if there is one.
    pub(crate) english: Vec<String>,
    /// The `msgstr`, or each `msgstr[]`.
    pub(crate) translations: Vec<String>,
    comments: Vec<String>,
}

impl File {
    pub(crate) fn read(text: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}');
        let entries = entries.parse(text).map_err(|error| invalid_line(text, error.offset()))?;
        let mut entries = entries.into_iter();
        let header = entries.next().filter(|entry| entry.english == [""]);
        let header = header.context("it must begin with a header")?.translations.concat();
        let entries = Vec::from_iter(entries);
        let mut names = HashSet::new();
        for Entry { name, english, .. } in &entries {
            ensure!(!name.is_empty(), "{:?} has no msgctxt", english[0]);
            ensure!(names.insert(name), "two messages are named {name}");
        }
        Ok(Self { header, entries })
    }

    /// The value of one of the header's fields, such as `Language`.
    pub(crate) fn header(&self, field: &str) -> Result<&str> {
        let value =
            self.header.lines().find_map(|line| line.strip_prefix(field)?.strip_prefix(':'));
        value.map(str::trim).with_context(|| format!("its header has no {field}"))
    }
}

impl Entry {
    pub(crate) fn is_fuzzy(&self) -> bool {
        self.words_after("#,").any(|flag| flag == "fuzzy")
    }

    pub(crate) fn has_reference(&self, reference: &str) -> bool {
        self.words_after("#:").any(|it| it == reference)
    }

    fn words_after(&self, mark: &str) -> impl Iterator<Item = &str> {
        let lines = self.comments.iter().filter_map(move |line| line.strip_prefix(mark));
        lines.flat_map(str::split_whitespace).flat_map(|words| words.split(','))
    }
}

fn invalid_line(text: &str, offset: usize) -> anyhow::Error {
    let index = text[..offset].matches('\n').count();
    let line = text.lines().nth(index).unwrap_or("the end of the file");
    anyhow!("line {} cannot be read: {line}", index + 1)
}

fn entries(input: &mut &str) -> winnow::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    // `repeat` would place every error at the start of its entry.
    loop {
        let comments = comments(input)?;
        if input.is_empty() {
            return Ok(entries);
        }
        entries.push(entry(input, comments)?);
    }
}

/// The comments of the next entry. Those up to a `#~` line belong to an obsolete one.
fn comments(input: &mut &str) -> winnow::Result<Vec<String>> {
    let comment = terminated(('#', take_till(0.., '\n')).take(), multispace0);
    let lines: Vec<&str> = preceded(multispace0, repeat(0.., comment)).parse_next(input)?;
    let own = lines.rsplit(|line| line.starts_with("#~")).next().unwrap_or_default();
    Ok(own.iter().copied().map(String::from).collect())
}

fn entry(input: &mut &str, comments: Vec<String>) -> winnow::Result<Entry> {
    let name = opt(field("msgctxt")).parse_next(input)?.unwrap_or_default();
    let mut english = vec![field("msgid").parse_next(input)?];
    english.extend(opt(field("msgid_plural")).parse_next(input)?);
    let translations = match english[..] {
        [_] => vec![field("msgstr").parse_next(input)?],
        _ => plural_forms(input)?,
    };
    Ok(Entry { name, english, translations, comments })
}

fn plural_forms(input: &mut &str) -> winnow::Result<Vec<String>> {
    let mut forms = vec![field("msgstr[0]").parse_next(input)?];
    while let Some(form) = opt(field(&format!("msgstr[{}]", forms.len()))).parse_next(input)? {
        forms.push(form);
    }
    Ok(forms)
}

/// A keyword and the strings after it, which are joined.
fn field<'a>(keyword: &str) -> impl Parser<&'a str, String, ContextError> {
    preceded((keyword, multispace0), repeat(1.., terminated(string, multispace0)))
        .map(|strings: Vec<String>| strings.concat())
}

/// Escapes by number and those of other control characters are refused, since no message needs one.
fn string(input: &mut &str) -> winnow::Result<String> {
    let escaped = alt(('n'.value('\n'), 'r'.value('\r'), 't'.value('\t'), one_of(['"', '\\'])));
    let character = alt((none_of(['"', '\\', '\n']), preceded('\\', escaped)));
    delimited('"', repeat(0.., character), '"').parse_next(input)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first four lines of a file, which leave an entry without its translation.
    const START: &str = "msgid \"\"\nmsgstr \"Language: de\\n\"\nmsgctxt \"a\"\nmsgid \"A\"\n";

    fn read(rest: &str) -> Result<File> {
        File::read(&format!("{START}{rest}"))
    }

    /// Each text is the one that gettext 0.21's `msgcat` reads.
    #[test]
    fn a_text_is_the_same_however_it_is_laid_out() {
        for (rest, texts) in [
            ("msgstr \"one\" \t\n", &["one"][..]),
            ("msgstr \"one \"\n   \"two\"", &["one two"]),
            ("  msgstr\n\"one \"\r\n\r\n\"two\"\r\n", &["one two"]),
            (r#"msgstr"one " "two" # a "note""#, &["one two"]),
            (r#"msgstr "\"x\" \\n\n\r\t\\""#, &["\"x\" \\n\n\r\t\\"]),
            (r#"msgstr """#, &[""]),
            ("msgid_plural \"As\"\nmsgstr[0] \"o\" \n \"ne\"\nmsgstr[1] \"two\"", &["one", "two"]),
        ] {
            assert_eq!(read(rest).unwrap().entries[0].translations, texts, "{rest}");
        }
    }

    #[test]
    fn a_line_that_cannot_be_read_is_named() {
        for (rest, number) in [
            (r#"msgstr "one"#, 5),
            (r#"msgstr one""#, 5),
            (r#"msgstr "a "quoted" word""#, 5),
            (r#"msgstr "\q""#, 5),
            (r#"msgstr "\101""#, 5),
            ("msgstr “one”", 5),
            ("msgstr[0] \"one\"", 5),
            ("<<<<<<< HEAD\nmsgstr \"one\"", 5),
            ("msgstr \"one\"\ntwo", 6),
            ("msgstr \"one\"\n\"two", 6),
            ("msgstr \"one\"\nmsgstr \"two\"", 6),
            ("msgstr \"one\"\n# A note.\n\"two\"", 7),
            ("msgid_plural \"As\"\nmsgstr[1] \"two\"\nmsgstr[0] \"one\"", 6),
            ("msgid_plural \"As\"\nmsgstr[0] \"one\"\nmsgstr[0] \"two\"", 7),
        ] {
            let line = rest.lines().nth(number - 5).unwrap();
            let error = read(rest).unwrap_err().to_string();
            assert_eq!(error, format!("line {number} cannot be read: {line}"));
        }
    }

    #[test]
    fn a_file_has_a_header_and_each_entry_a_name_of_its_own() {
        let error = |rest| read(&format!("msgstr \"\"\n{rest}")).unwrap_err().to_string();
        assert_eq!(error(r#"msgctxt "a" msgid "A" msgstr """#), "two messages are named a");
        assert_eq!(error(r#"msgid "B" msgstr """#), r#""B" has no msgctxt"#);
        assert_eq!(File::read("").unwrap_err().to_string(), "it must begin with a header");
    }

    #[test]
    fn an_obsolete_entry_is_left_out_with_its_comments() {
        let rest = r#"msgstr "one"

#. A note.
#: markup
#, fuzzy
#~| msgid "Older"
#~ msgctxt "b"
#~ msgid "Old"
#~ msgstr ""
#~ "Alt"

msgctxt "b"
msgid "B"
msgstr "two"

#: other markup
#,no-wrap,fuzzy
#| msgid "Older"
msgctxt "c"
msgid "C"
msgstr "three"

#. A note.
#~ msgctxt "d"
#~ msgid "Old"
#~ msgstr "Alt"
"#;
        let entries = read(rest).unwrap().entries;
        let marks = entries.iter().map(|it| (&*it.name, it.is_fuzzy(), it.has_reference("markup")));
        assert_eq!(
            Vec::from_iter(marks),
            [("a", false, false), ("b", false, false), ("c", true, true)]
        );
    }
}
