use std::fmt;

const LIMIT: usize = 32;

/// The start of some outside text, quoted, and safe to print in a message or on a terminal.
///
/// ```
/// # use mulberry_engine::Excerpt;
/// assert_eq!(Excerpt::of("a\x1b[2Jb").to_string(), "\"a?[2Jb\"");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(String);

impl Excerpt {
    /// Keeps at most 32 characters, and replaces control characters and characters that reorder
    /// text with `?`.
    pub fn of(text: &str) -> Self {
        let mut kept = String::new();
        for (index, character) in text.chars().enumerate() {
            match character {
                _ if index == LIMIT => {
                    kept.push('…');
                    break;
                }
                '\0'..='\x1f' | '\x7f'..='\u{9f}' => kept.push('?'),
                '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => kept.push('?'),
                _ => kept.push(character),
            }
        }
        Self(kept)
    }

    /// The kept text, without quotation marks.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}
