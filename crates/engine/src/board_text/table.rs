//! Text cut into rows, and the board that they make.

use super::{
    row::{Row, fields, is_caption, is_rule, without_label},
    word::{exponent, normalised, ungrouped, words},
};
use crate::{Board, BoardError, Size, Tile};

pub(super) const MAX_BYTES: usize = 4096;
const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

pub(super) struct Table {
    pub(super) rows: Vec<Row>,
    pub(super) captions: Vec<String>,
    pub(super) width: usize,
    /// Whether any empty square is written out. If so, blank cells are more likely layout.
    pub(super) marks_empties: bool,
    /// Whether one more row would show that an earlier one is Markdown.
    pub(super) may_have_markup: bool,
}

impl Table {
    pub(super) fn of(text: &str) -> Result<Self, BoardError> {
        if text.trim_end_matches(['\r', '\n']).len() > MAX_BYTES {
            return Err(BoardError::TooLong);
        }
        let text = normalised(text);
        let lines = text.split(['\r', '\n']).filter(|line| !line.is_empty());
        let (captions, body): (Vec<_>, Vec<_>) =
            lines.partition(|it| is_caption(it) && !is_open(it));
        // Captions with enough squares for a board are a board in some form that is not understood.
        let squares = captions.iter().flat_map(|it| words(it)).filter_map(exponent);
        if squares.count() >= Size::Three.area() {
            Row::of(captions[0])?;
        }
        let mut rows =
            rows_of(&Vec::from_iter(body.iter().map(|it| without_label(it))).join("\n"))?;
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let mut markup = markdown_rows(&body, &rows);
        while rows.len() > width
            && let Some(index) = markup.pop()
        {
            rows.remove(index);
        }
        let marks_empties = rows.iter().any(|row| row.cells.contains(&Some(0)));
        let captions = captions.into_iter().map(String::from).collect();
        Ok(Self { rows, captions, width, marks_empties, may_have_markup: !markup.is_empty() })
    }

    pub(super) fn filled_rows(&self) -> Vec<&Row> {
        self.rows.iter().filter(|row| !row.is_blank()).collect()
    }

    pub(super) fn board(&self) -> Result<Board, BoardError> {
        for caption in &self.captions {
            // A caption that would complete the board may be a row with a slip in it.
            if self.rows.is_empty() || fields(caption).count() == self.rows.len().max(2) + 1 {
                Row::of(caption)?;
            }
        }
        let exponents = if self.is_square() { self.with_blanks() } else { self.without_blanks() }?;
        Board::from_tiles(exponents.into_iter().map(Tile::from_exponent))
    }

    /// Whether the cells, blank or not, form a board. Editors strip a row's trailing tabs.
    pub(super) fn is_square(&self) -> bool {
        let side = self.rows.len();
        let may_be_short = !self.marks_empties && self.rows.iter().any(|row| row.has_tab);
        let lines_up = may_be_short || self.rows.iter().all(|row| row.cells.len() == side);
        let has_margin = self.marks_empties && self.filled_rows().len() < side;
        Size::from_side(side).is_some() && self.width == side && lines_up && !has_margin
    }

    /// Reads blanks as empty squares.
    fn with_blanks(&self) -> Result<Vec<u8>, BoardError> {
        if let Some(row) = self.rows.iter().find(|row| row.lone_mark.is_some()) {
            return Err(row.gap());
        }
        let side = self.rows.len();
        Ok((0..side * side).map(|at| self.rows[at / side].get(at % side).unwrap_or(0)).collect())
    }

    /// Leaves out blank rows and columns, and the tabs that align written squares.
    fn without_blanks(&self) -> Result<Vec<u8>, BoardError> {
        let rows = self.filled_rows();
        let side = rows.len();
        if side != 1 && Size::from_side(side).is_none() {
            return Err(BoardError::Rows(side));
        }
        let is_in_use = |at: usize| side == 1 || rows.iter().any(|row| row.get(at).is_some());
        for row in &rows {
            let (cells, last) = (row.written().len(), row.cells.iter().rposition(Option::is_some));
            let has_gap = (0..last.unwrap_or(0)).any(|at| row.get(at).is_none() && is_in_use(at));
            if has_gap && !(self.marks_empties && row.has_tab) {
                return Err(row.gap());
            } else if cells != side && side != 1 {
                return Err(BoardError::Cells { row: row.text.clone(), cells, side });
            }
        }
        Ok(rows.iter().flat_map(|row| row.written()).collect())
    }
}

/// Whether `text` leaves a bracket open.
pub(super) fn is_open(text: &str) -> bool {
    text.matches(OPENING).count() > text.matches(CLOSING).count()
}

/// The rows that may be a Markdown table's blank header, or its rule if that has single dashes.
fn markdown_rows(lines: &[&str], rows: &[Row]) -> Vec<usize> {
    let is_ruled = |line: &&str| line.contains('-') && line.chars().all(|it| "|-: ".contains(it));
    match lines {
        [header, rule, rest @ ..]
            if header.contains('|') && is_ruled(rule) && !rest.iter().any(is_ruled) =>
        {
            let has_blank_header = rows.first().is_some_and(Row::is_blank);
            let is_markup = [has_blank_header, rows.len() == lines.len()];
            (0..2).filter(|&index| is_markup[index]).collect()
        }
        _ => Vec::new(),
    }
}

/// Cuts `text` at `/`, and at its innermost brackets or else at its line breaks.
fn rows_of(text: &str) -> Result<Vec<Row>, BoardError> {
    let parts = text.split_inclusive(CLOSING);
    let lists = parts.filter_map(|part| part.strip_suffix(CLOSING)?.rsplit_once(OPENING));
    let lists = lists.map(|(_, list)| list.replace(['\n', '\t'], " "));
    // A single number in brackets is a subscript, as in `int board[4][4]`.
    let lists = Vec::from_iter(lists.filter(|list| list.parse::<u8>().is_err())).join("/");
    let text = if lists.is_empty() { text } else { &lists };
    let rows = Vec::from_iter(text.split(['/', '\n']).filter(|row| !is_rule(row)));
    rows.iter().map(|row| Row::of(row)).collect::<Result<_, _>>().map_err(|slip| {
        // If the text is one list of the wrong length, that explains more than any number in it.
        let count = words(&ungrouped(text)).count();
        let is_list = rows.len() == 1 && !(2..=Size::LARGEST.side()).contains(&count);
        if is_list && Size::from_area(count).is_none() { BoardError::Squares(count) } else { slip }
    })
}
