//! Words and numbers for people to read.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
};

use indicatif::HumanCount;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if the stream is closed.
pub(crate) fn print_to_stderr(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Replaces control characters, characters that reorder text, and characters that XML forbids.
pub(crate) fn printable(text: &str) -> String {
    let replace = |character| match character {
        '\t' => ' ',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '?',
        _ if character.is_control() => '?',
        _ => character,
    };
    text.chars().map(replace).collect()
}

pub(crate) fn of_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Fits `text` into `columns` by dropping its middle. Most of the room goes to the end, because
/// that is where bot commands usually differ.
pub(crate) fn shorten(text: &str, columns: usize) -> String {
    fn fitting(characters: impl Iterator<Item = char>, mut room: usize) -> Vec<char> {
        let fits = |character: &char| {
            room.checked_sub(character.width().unwrap_or(1)).map(|left| room = left).is_some()
        };
        characters.take_while(fits).collect()
    }
    if text.width() <= columns {
        return text.to_owned();
    }
    let head = fitting(text.chars(), columns / 4);
    let tail = fitting(text.chars().rev(), columns - columns / 4 - 1);
    head.into_iter().chain(['…']).chain(tail.into_iter().rev()).collect()
}

/// Rounds to a whole number and groups its digits: `12,345`. No figure of the lab is negative.
pub(crate) fn grouped(number: f64) -> String {
    HumanCount(number.round_ties_even() as u64).to_string()
}

/// A count with its noun, such as `1 game` or `2,000 games`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as f64), if count == 1 { "" } else { "s" })
}

/// A share from 0 to 1 as a percentage. Only exactly 0 shows as `0%`, and only exactly 1 as `100%`.
pub(crate) fn percent(share: f64) -> String {
    match share * 100.0 {
        0.0 => "0%".to_owned(),
        100.0 => "100%".to_owned(),
        ..0.01 => "<0.01%".to_owned(),
        percent @ ..0.995 => format!("{percent:.2}%"),
        99.95.. => ">99.9%".to_owned(),
        percent => format!("{percent:.1}%"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_in_threes() {
        let texts = [-0.2, 999.4, 999.6, 123_456.5, 1_234_567.0].map(grouped);
        assert_eq!(texts, ["0", "999", "1,000", "123,456", "1,234,567"]);
    }

    #[test]
    fn rounding_never_turns_some_into_none_or_all() {
        let texts = [0.0, 0.000_001, 0.0002, 0.5678, 0.9999, 1.0].map(percent);
        assert_eq!(texts, ["0%", "<0.01%", "0.02%", "56.8%", ">99.9%", "100%"]);
    }

    #[test]
    fn a_long_name_keeps_both_ends_within_its_columns() {
        assert_eq!(shorten("python3 a/long/path/bot.py", 12), "pyt…h/bot.py");
        assert_eq!(shorten("桑の実通りのパン屋", 8), "桑…ン屋");
        assert_eq!(shorten("greedy", 6), "greedy");
    }
}
