//! Finds the `{placeholders}` in a message.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};

/// The names of the placeholders in `text`. The page takes every `{` for the start of one and
/// matches its name exactly, so any other use of a brace is an error.
pub(crate) fn names(text: &str) -> Result<BTreeSet<String>> {
    let is_name = |name: &str| !name.is_empty() && name.bytes().all(|it| it.is_ascii_lowercase());
    let mistake = || format!("a brace in {text:?} is not part of a placeholder such as {{count}}");
    let (mut names, mut rest) = (BTreeSet::new(), text);
    while let Some(brace) = rest.find(['{', '}']) {
        let opened = rest[brace..].strip_prefix('{');
        let (name, after) = opened.and_then(|it| it.split_once('}')).with_context(mistake)?;
        ensure!(is_name(name), mistake());
        names.insert(name.to_owned());
        rest = after;
    }
    Ok(names)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_name_is_found_once_and_a_backslash_escapes_nothing() {
        assert_eq!(Vec::from_iter(names(r"{b}{a} and \{c}, {a}").unwrap()), ["a", "b", "c"]);
    }

    #[test]
    fn any_other_brace_is_refused() {
        for text in ["{ count }", "{count }", "{}", "{count", "count}", "{{count}}", r"\{"] {
            let error = names(text).unwrap_err().to_string();
            assert!(error.starts_with(&format!("a brace in {text:?} ")), "{error}");
        }
    }
}
