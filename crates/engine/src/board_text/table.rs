//! Text cut into rows and cells, and the board that they make.

use super::{BoardError, MAX_BYTES};
use crate::{Board, Excerpt, Size, Tile};

const MAX_SUM: u64 = (1 << 31) - 1;

pub(super) struct Table<'a> {
    pub(super) rows: Vec<Row<'a>>,
}

pub(super) struct Row<'a> {
    text: &'a str,
    /// The exponents, with 0 where an empty square is written and `None` for a blank cell.
    pub(super) cells: Vec<Option<u8>>,
}

impl<'a> Table<'a> {
    pub(super) fn of(text: &'a str) -> Result<Self, BoardError> {
        if text.len() > MAX_BYTES {
            return Err(BoardError::TooLong);
        }
        let is_list = text.as_bytes().contains(&b'[') && text.as_bytes().contains(&b']');
        let ends_row = |it| if is_list { it == ']' } else { matches!(it, '/' | '\n' | '\r') };
        let mut rows = Vec::new();
        for part in text.split(ends_row) {
            // Text outside the brackets, such as a variable name or a comma, is not a cell.
            let text = match part.bytes().rposition(|byte| byte == b'[') {
                _ if !is_list => part,
                Some(bracket) => &part[bracket + 1..],
                None => continue,
            };
            if !text.chars().all(is_padding) && !is_rule(text) && !is_fence(text) {
                rows.push(Row::of(text)?);
            }
        }
        Ok(Self { rows })
    }

    /// Whether the table writes any empty square explicitly, as `0` or `.` for example. If so, its
    /// blank cells are probably layout.
    pub(super) fn marks_empties(&self) -> bool {
        self.rows.iter().any(|row| row.cells.contains(&Some(0)))
    }

    pub(super) fn filled_rows(&self) -> Vec<&Row<'a>> {
        self.rows.iter().filter(|row| row.written().next().is_some()).collect()
    }

    pub(super) fn board(&self) -> Result<Board, BoardError> {
        let exponents = match self.with_blanks() {
            Some(exponents) => exponents,
            None => self.without_blanks()?,
        };
        let size = Size::ALL.into_iter().find(|size| size.area() == exponents.len());
        let board = Board::from_cells(size.ok_or(BoardError::Rows(1))?, exponents);
        match board.sum() {
            0 => Err(BoardError::Empty),
            1..=MAX_SUM => Ok(board),
            _ => Err(BoardError::TooHeavy),
        }
    }

    /// Reads each blank cell as an empty square, and returns `None` unless the cells then form a
    /// board. A tab-separated row may be short, because editors strip trailing tabs.
    pub(super) fn with_blanks(&self) -> Option<Vec<u8>> {
        let (side, marks_empties) = (self.rows.len(), self.marks_empties());
        let may_be_short = !marks_empties && self.rows.iter().any(Row::has_tab);
        let fits =
            |row: &Row<'_>| row.cells.len() == side || may_be_short && row.cells.len() < side;
        let has_stray_row = marks_empties && self.filled_rows().len() < side;
        let is_square =
            self.rows.iter().all(fits) && self.rows.iter().any(|it| it.cells.len() == side);
        if Size::from_side(side).is_none() || !is_square || has_stray_row {
            return None;
        }
        let cell = |at: usize| self.rows[at / side].cells.get(at % side).copied().flatten();
        Some((0..side * side).map(|at| cell(at).unwrap_or(0)).collect())
    }

    /// Reads only the cells that are not blank. Spreadsheets leave blank rows around a table and
    /// blank cells after its rows, and extra tabs may only be there for alignment.
    fn without_blanks(&self) -> Result<Vec<u8>, BoardError> {
        let (rows, mut exponents) = (self.filled_rows(), Vec::new());
        let side = rows.len();
        if side != 1 && Size::from_side(side).is_none() {
            return Err(BoardError::Rows(side));
        }
        for row in &rows {
            let (cells, text) = (row.written().count(), Excerpt::of(row.text));
            // Extra tabs count as alignment if the table writes its empty squares explicitly, or if
            // this row has its blank cells in the same places as the first row.
            let is_laid_out = row.has_tab() && (self.marks_empties() || row.is_like(rows[0]));
            if row.cells[..cells].contains(&None) && !is_laid_out {
                return Err(BoardError::BlankCell(text));
            } else if cells != side && side != 1 {
                return Err(BoardError::Cells { row: text, cells, side });
            }
            exponents.extend(row.written());
        }
        Ok(exponents)
    }
}

impl<'a> Row<'a> {
    fn of(text: &'a str) -> Result<Self, BoardError> {
        let bare = text.trim_matches(is_padding);
        let inside = bare.strip_prefix(is_bar).and_then(|rest| rest.strip_suffix(is_bar));
        let mut cells = Vec::new();
        for field in inside.unwrap_or(text).split(|it| matches!(it, ',' | ';' | '\t') || is_bar(it))
        {
            let before = cells.len();
            for word in field.split(is_padding).filter(|word| !word.is_empty()) {
                let exponent = read_cell(word).ok_or_else(|| BoardError::Tile {
                    cell: Excerpt::of(word),
                    row: Excerpt::of(bare),
                })?;
                cells.push(Some(exponent));
            }
            if cells.len() == before {
                cells.push(None);
            }
        }
        Ok(Self { text, cells })
    }

    pub(super) fn written(&self) -> impl Iterator<Item = u8> {
        self.cells.iter().flatten().copied()
    }

    /// Whether both rows have their blank cells in the same places.
    fn is_like(&self, other: &Self) -> bool {
        self.cells.iter().zip(&other.cells).all(|(ours, theirs)| ours.is_none() == theirs.is_none())
    }

    fn has_tab(&self) -> bool {
        self.text.as_bytes().contains(&b'\t')
    }
}

/// Whether `character` is a blank or a quotation mark. A tab is not padding, because it separates
/// cells.
fn is_padding(character: char) -> bool {
    matches!(character, ' ' | '\n' | '\r' | '\u{a0}' | '\u{202f}' | '\u{200b}' | '\u{feff}')
        || matches!(character, '"' | '\'' | '`' | '‘'..='”')
}

fn is_bar(character: char) -> bool {
    matches!(character, '|' | '│' | '┃' | '║')
}

/// Whether `text` is a horizontal rule between rows. A rule needs two adjacent strokes, because a
/// dash by itself means an empty square.
fn is_rule(text: &str) -> bool {
    let is_stroke = |it| matches!(it, '-' | '+' | '=' | ':' | '─'..='╿') && !is_bar(it);
    text.chars().all(|it| is_stroke(it) || is_bar(it) || is_padding(it))
        && text
            .chars()
            .zip(text.chars().skip(1))
            .any(|(one, next)| is_stroke(one) && is_stroke(next))
}

/// Whether `text` opens a block of code in a chat, with the name of its language.
fn is_fence(text: &str) -> bool {
    text.strip_prefix("```").is_some_and(|name| name.bytes().all(|it| it.is_ascii_lowercase()))
}

fn read_cell(word: &str) -> Option<u8> {
    if matches!(word, "." | "-" | "_" | "null" | "None") {
        return Some(0);
    }
    // Spreadsheets and NumPy write whole numbers with a point.
    let tile = match word.strip_suffix(".0").or(word.strip_suffix('.')).unwrap_or(word).parse() {
        Ok(0) => return Some(0),
        Ok(value) => Tile::from_value(value),
        Err(_) => Tile::all().find(|tile| tile.shortened().eq_ignore_ascii_case(word)),
    };
    tile.map(Tile::exponent)
}
