//! The values in a log's cells, also as a spreadsheet shows them.

use std::time::Duration;

use indicatif::HumanCount;
use mulberry_engine::{Board, Tile};

use crate::{spreadsheet, text};

pub(super) fn name(cell: &str) -> Option<String> {
    Some(text::printable(&spreadsheet::unescape(cell)))
}

/// A spreadsheet may have rounded a long time to `1.2E+12`, which matters little.
pub(super) fn nanoseconds(cell: &str) -> Option<Duration> {
    let rounded = || Some(cell.replace(',', ".").parse::<f64>().ok()? as u64);
    number(cell).or_else(rounded).map(Duration::from_nanos)
}

/// Reads only the form that the log has, which is many times as quick as reading pasted text.
pub(super) fn board(cell: &str) -> Option<Board> {
    let square = |value: &str| if value == "0" { Some(None) } else { tile(value).map(Some) };
    let squares = cell.split([',', '/']).map(str::trim).map(square);
    Board::from_tiles(squares.collect::<Option<Vec<_>>>()?).ok()
}

pub(super) fn tile(cell: &str) -> Option<Tile> {
    Tile::from_value(number(cell)?.try_into().ok()?)
}

/// A whole number, which a spreadsheet may show as `1,234`, `1.234`, `1 234` or `1234.00`.
pub(super) fn number(cell: &str) -> Option<u64> {
    let whole = [".0", ".00", ",0", ",00"].iter().find_map(|zeros| cell.strip_suffix(zeros));
    let whole = whole.unwrap_or(cell);
    let Some(separator) = whole.chars().find(|it| !it.is_ascii_digit()) else {
        return whole.parse().ok();
    };
    let number = whole.replace(separator, "").parse().ok()?;
    let is_grouping = ",.'’ \u{a0}\u{202f}".contains(separator)
        && whole.replace(separator, ",") == HumanCount(number).to_string();
    is_grouping.then_some(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_reads_however_a_spreadsheet_shows_it_and_a_fraction_does_not() {
        for cell in ["1234", "1,234", "1.234", "1\u{202f}234", "1234.0", "1.234,00", "1'234.00"] {
            assert_eq!(number(cell), Some(1234), "{cell}");
        }
        for cell in ["12.5", "1,23", "-4", ".123", "1.23E+19", "1234.567", "0.500", "1,234.567"] {
            assert_eq!(number(cell), None, "{cell}");
        }
    }
}
