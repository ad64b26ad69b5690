//! Names in CSV, written so that no spreadsheet runs them as a formula.
//!
//! A name is guarded after each semicolon too, since in many countries a spreadsheet begins a new
//! cell there.

use csv::{QuoteStyle, Writer, WriterBuilder};

/// A writer for rows that hold these names. It quotes a semicolon as well as a comma.
pub(crate) fn writer_for<'a>(mut names: impl Iterator<Item = &'a str>) -> Writer<Vec<u8>> {
    let has_semicolon = names.any(|name| name.contains(';'));
    let style = if has_semicolon { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };
    WriterBuilder::new().quote_style(style).from_writer(Vec::new())
}

/// Puts an apostrophe before whatever could be taken for a formula.
pub(crate) fn escape(name: &str) -> String {
    let guard = |part| format!("{}{part}", if is_formula(part) { "'" } else { "" });
    name.split_inclusive(';').map(guard).collect()
}

/// Undoes [`escape`]. A spreadsheet may have dropped the first apostrophe already.
pub(crate) fn unescape(cell: &str) -> String {
    cell.split_inclusive(';')
        .map(|part| part.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(part))
        .collect()
}

fn is_formula(text: &str) -> bool {
    text.trim_start_matches([' ', '"', '\'']).starts_with(['=', '+', '-', '@'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_is_guarded_in_every_cell_that_a_name_could_become_and_reads_back() {
        for (name, cell) in [
            ("=1+1", "'=1+1"),
            ("sh a;=1+1; \"@b", "sh a;'=1+1;' \"@b"),
            ("'-a' b", "''-a' b"),
            ("'a b' -c;d", "'a b' -c;d"),
        ] {
            assert_eq!((escape(name), unescape(cell)), (cell.into(), name.into()));
        }
    }
}
