//! One line of text as a row of cells, a rule or a caption.

use super::word::{exponent, ungrouped, words};
use crate::{BoardError, Excerpt, Size};

const BARS: [char; 4] = ['|', '│', '┃', '║'];

pub(super) struct Row {
    pub(super) text: Excerpt,
    /// The exponents, with 0 where an empty square is written and `None` for a blank or lone mark.
    pub(super) cells: Vec<Option<u8>>,
    pub(super) has_tab: bool,
    /// A mark such as `?` or `->` that has a place of its own, and so may stand for anything.
    pub(super) lone_mark: Option<Excerpt>,
}

impl Row {
    pub(super) fn of(line: &str) -> Result<Self, BoardError> {
        let text = Excerpt::of(&line.trim_matches(is_padding).replace('\t', " "));
        let is_plain = words(line).all(|word| exponent(word).is_some());
        let mut cells = Vec::new();
        for piece in pieces(&if is_plain { line.to_owned() } else { ungrouped(line) }) {
            let squares = Vec::from_iter(words(piece).map(exponent));
            if squares.contains(&None) {
                return Err(BoardError::Tile { cell: Excerpt::of(piece), row: text });
            }
            cells.extend(if squares.is_empty() || is_mark(piece) { vec![None] } else { squares });
        }
        let lone_mark = pieces(line).find(|piece| is_mark(piece)).map(Excerpt::of);
        Ok(Self { text, cells, has_tab: line.contains('\t'), lone_mark })
    }

    pub(super) fn get(&self, column: usize) -> Option<u8> {
        self.cells.get(column).copied().flatten()
    }

    pub(super) fn written(&self) -> Vec<u8> {
        self.cells.iter().flatten().copied().collect()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.written().is_empty() && self.lone_mark.is_none()
    }

    /// The error for a cell that has no number, where that leaves the row in doubt.
    pub(super) fn gap(&self) -> BoardError {
        let row = self.text.clone();
        match self.lone_mark.clone() {
            Some(cell) => BoardError::Tile { cell, row },
            None => BoardError::BlankCell(row),
        }
    }
}

/// The parts between the separators that can leave a cell blank, without any frame of bars.
pub(super) fn fields(text: &str) -> impl Iterator<Item = &str> {
    let inside = text.trim_matches(is_padding).strip_prefix(BARS);
    let inside = inside.and_then(|rest| rest.strip_suffix(BARS)).unwrap_or(text);
    inside.split(|it| matches!(it, ',' | ';' | '\t') || BARS.contains(&it))
}

/// The parts of each field between spaces and quotes. A blank field gives one empty piece.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    fields(text).flat_map(|field| {
        let blank = field.chars().all(is_padding).then_some("");
        field.split(is_padding).filter(|piece| !piece.is_empty()).chain(blank)
    })
}

fn is_padding(character: char) -> bool {
    matches!(character, ' ' | '\u{200b}' | '\u{feff}' | '"' | '\'' | '`' | '‘'..='”')
}

/// Whether `piece` has no number, and is not just the sign for an empty square.
fn is_mark(piece: &str) -> bool {
    !piece.contains(char::is_alphanumeric) && exponent(piece).is_none() && words(piece).count() < 2
}

/// Drops a label such as `Row 1:`.
pub(super) fn without_label(line: &str) -> &str {
    let is_label = |it: &str| it.starts_with(char::is_alphabetic) && !it.contains(['[', '(', '{']);
    line.split_once(':').filter(|(label, _)| is_label(label)).map_or(line, |(_, rest)| rest)
}

/// Whether `text` is empty or a ruled line. A rule has two strokes together, unlike `- - -`.
pub(super) fn is_rule(text: &str) -> bool {
    let is_in_row = |it: char| it.is_alphanumeric() || matches!(it, '.' | '_' | ',' | ';' | '\t');
    let has_strokes = pieces(text).any(|piece| piece.chars().count() > 1);
    text.chars().all(is_padding) || has_strokes && !text.contains(is_in_row)
}

/// Whether `line` is mostly words, as a title is. `x` and `nan nan` may stand for squares instead.
pub(super) fn is_caption(line: &str) -> bool {
    let (squares, mut names): (Vec<_>, Vec<_>) = words(line).partition(|it| exponent(it).is_some());
    names.retain(|word| word.starts_with(char::is_alphabetic));
    let is_worded = match names[..] {
        [only] => only.chars().count() > 1 || line.starts_with("```"),
        _ => names.iter().any(|name| *name != names[0]),
    };
    is_worded && squares.len() <= names.len() && squares.len() < Size::Three.area()
}
