//! The text of a link as chat apps deliver it: percent-encoded again, or with punctuation after it.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode, utf8_percent_encode};

/// The key whose value is a person's name, and so may hold any character.
pub(crate) const NAME_KEY: &str = "by";

/// What a sentence or a chat app leaves at the end of a link.
const PUNCTUATION: [char; 13] = ['.', ',', ';', ':', '!', ')', ']', '}', '>', '"', '\'', '*', '…'];
/// The most punctuation marks that are stripped from the end of a link.
const MAX_PUNCTUATION: usize = 4;

/// `text` itself, and then `text` with one more closing mark removed each time.
pub(crate) fn without_punctuation(text: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(text), |text| text.strip_suffix(PUNCTUATION))
        .take(1 + MAX_PUNCTUATION)
}

pub(crate) fn first_word(text: &str) -> &str {
    text.split(char::is_whitespace).next().unwrap_or_default()
}

/// Splits `key=value`. An ampersand that was escaped for HTML leaves `amp;` before the key.
pub(crate) fn split_pair(pair: &str) -> (&str, &str) {
    let pair = pair.strip_prefix("amp;").unwrap_or(pair);
    let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
    (key.trim_ascii(), value.trim_ascii())
}

fn decode(text: &str) -> String {
    String::from_utf8(percent_decode(text.as_bytes()).collect()).unwrap_or_else(|_| text.into())
}

/// Undoes one percent-encoding of `text`, except in a name. Decoding that before the link is split
/// would turn the ampersand of `Mum & Dad` into a separator.
pub(crate) fn decode_except_names(text: &str) -> String {
    let decode_part = |part: &str| match split_pair(part) {
        (key, _) if key.eq_ignore_ascii_case(NAME_KEY) => part.into(),
        _ => decode(part),
    };
    text.split_inclusive(['&', '#', '?', '\n']).map(decode_part).collect()
}

/// Reads the value of [`NAME_KEY`]. If that `ends_link`, words and punctuation may follow it.
pub(crate) fn decode_name(mut value: &str, ends_link: bool) -> String {
    if ends_link {
        let closes_own_bracket = |name: &&str| name.ends_with(')') && name.contains('(');
        let names = || without_punctuation(first_word(value));
        value = names().filter(closes_own_bracket).last().or(names().last()).unwrap_or(value);
    }
    let mut name = value.replace('+', " ");
    // An app that encodes a link again may leave its separators alone, and turn each `%` into `%25`.
    for _ in 0..2 {
        if name.split('%').skip(1).all(|rest| rest.starts_with("25")) {
            name = decode(&name);
        }
    }
    decode(&name)
}

pub(crate) fn encode_name(name: &str) -> String {
    // With every byte escaped, a name's own `%` cannot be mistaken for a second encoding.
    if name.contains('%') {
        return name.bytes().map(percent_encoding::percent_encode_byte).collect();
    }
    utf8_percent_encode(name, NON_ALPHANUMERIC).collect()
}
