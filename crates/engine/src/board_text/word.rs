//! The words of a text, and the squares that they name.

use crate::Tile;

/// Gives every character its standard width. An arrow is replaced, so that its dash is no square.
pub(super) fn normalised(text: &str) -> String {
    let standard = text.chars().map(|it| unicode_hfwidth::to_standard_width(it).unwrap_or(it));
    let plain = standard.map(|it| if it.is_whitespace() && !it.is_ascii() { ' ' } else { it });
    String::from_iter(plain).replace("->", "→")
}

/// Dashes and question marks are part of a word, so that `-2` and `2?` are not read as 2.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_sign = |it| matches!(it, '.' | '_' | '+' | '?' | '-' | '‐'..='―' | '−');
    text.split(move |it: char| !it.is_alphanumeric() && !is_sign(it)).filter(|it| !it.is_empty())
}

/// The exponent of the tile that `word` names, or 0 for an empty square.
pub(super) fn exponent(word: &str) -> Option<u8> {
    let word = word.trim_matches('_');
    match whole_number(word) {
        Some(0) => Some(0),
        Some(value) => Some(Tile::from_value(value)?.exponent()),
        None if matches!(word, "" | "." | "-" | "null" | "None") => Some(0),
        None => Some(Tile::all().find(|it| it.shortened().eq_ignore_ascii_case(word))?.exponent()),
    }
}

/// Reads `16`, `16.0` or `1.6e+01` exactly, which parsing a float would not.
fn whole_number(word: &str) -> Option<u32> {
    let (mantissa, power) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = power.parse::<u32>().ok()?.checked_sub(fraction.len() as u32)?;
    [whole, fraction].concat().parse::<u32>().ok()?.checked_mul(10_u32.checked_pow(zeros)?)
}

/// Rewrites `1,024` as `1024`. No later group of a tile's digits is a tile, so no two squares join.
pub(super) fn ungrouped(text: &str) -> String {
    let mut text = text.to_owned();
    for digits in Tile::all().map(|tile| tile.to_string()) {
        let groups = Vec::from_iter(digits.as_bytes().rchunks(3).rev().flat_map(str::from_utf8));
        for mark in [",", ".", " ", "'", "’", "_"] {
            text = text.replace(&groups.join(mark), &digits);
        }
    }
    text
}
