//! One line of text as a row of cells, a rule or a caption.

use super::word::{exponent, ungrouped, words};
use crate::{BoardError, Excerpt, Size};

const BARS: [char; 4] = ['|', '│', '┃', '║'];

pub(super) struct Row {
    pub(super) text: Excerpt,
    /// The exponents, with 0 where an empty square is written and `None` for a blank.
    pub(super) cells: Vec<Option<u8>>,
    pub(super) has_tab: bool,
}

impl Row {
    pub(super) fn of(line: &str) -> Result<Self, BoardError> {
        let text = Excerpt::of(&line.trim_matches(is_padding).replace('\t', " "));
        let is_plain = |text: &str| words(text).all(|word| exponent(word).is_some());
        let mut cells = Vec::new();
        for field in fields(&if is_plain(line) { line.to_owned() } else { ungrouped(line) }) {
            let squares = Vec::from_iter(words(field).map(exponent));
            // A mark such as `*`, alone in its field, may stand for anything.
            let has_word = words(&field.replace('_', "")).next().is_some();
            let is_bad = |it: &&str| !is_plain(it) || !has_word && it.contains(|mark| mark != '_');
            if let Some(slip) = field.split(is_padding).find(is_bad) {
                return Err(BoardError::Tile { cell: Excerpt::of(slip), row: text });
            }
            cells.extend(if squares.is_empty() { vec![None] } else { squares });
        }
        Ok(Self { text, cells, has_tab: line.contains('\t') })
    }

    pub(super) fn get(&self, column: usize) -> Option<u8> {
        self.cells.get(column).copied().flatten()
    }

    pub(super) fn written(&self) -> Vec<u8> {
        self.cells.iter().flatten().copied().collect()
    }
}

/// The parts between the separators that can leave a cell blank, without any frame of bars.
pub(super) fn fields(text: &str) -> impl Iterator<Item = &str> {
    let inside = text.trim_matches(is_padding).strip_prefix(BARS);
    let inside = inside.and_then(|rest| rest.strip_suffix(BARS)).unwrap_or(text);
    inside.split(|it| matches!(it, ',' | ';' | '\t') || BARS.contains(&it))
}

fn is_padding(character: char) -> bool {
    matches!(character, ' ' | '\u{200b}' | '\u{feff}' | '"' | '\'' | '`' | '‘'..='”')
}

/// Drops a label such as `Row 1:`.
pub(super) fn without_label(line: &str) -> &str {
    let is_label = |it: &str| it.starts_with(char::is_alphabetic) && !it.contains(['[', '(', '{']);
    line.split_once(':').filter(|(label, _)| is_label(label)).map_or(line, |(_, rest)| rest)
}

/// Whether `text` is empty or a ruled line. A rule has two strokes together, unlike `- - -`.
pub(super) fn is_rule(text: &str) -> bool {
    let is_in_row = |it: char| it.is_alphanumeric() || matches!(it, '.' | '_' | ',' | ';' | '\t');
    let has_strokes = fields(text).flat_map(str::split_whitespace).any(|it| it.chars().count() > 1);
    text.chars().all(is_padding) || has_strokes && !text.contains(is_in_row)
}

/// Whether `line` is mostly words, or one number that is no tile, as a title or a score is. `x` and
/// `nan nan` may stand for squares instead.
pub(super) fn is_caption(line: &str) -> bool {
    let (squares, mut names): (Vec<_>, Vec<_>) = words(line).partition(|it| exponent(it).is_some());
    names.retain(|word| word.starts_with(char::is_alphabetic));
    let is_worded = match names[..] {
        [] => line.trim().parse::<u32>().is_ok(),
        [only] => only.chars().count() > 1 || line.contains(['`', '=']),
        _ => names.iter().any(|name| *name != names[0]),
    };
    is_worded && squares.len() <= names.len() && squares.len() < Size::Three.area()
}
