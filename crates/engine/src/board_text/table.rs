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
    /// Whether more lines could show that a row is only Markdown.
    pub(super) is_short_markdown: bool,
}

impl Table {
    pub(super) fn of(text: &str) -> Result<Self, BoardError> {
        if text.trim_end_matches(['\r', '\n']).len() > MAX_BYTES {
            return Err(BoardError::TooLong);
        }
        let text = normalised(text);
        let (lines, mut depth) = (text.split(['\r', '\n']).filter(|line| !line.is_empty()), 0);
        let (captions, mut body): (Vec<_>, _) = lines.partition(|line| {
            let before = depth;
            depth = depth_after(before, line);
            before == 0 && depth == 0 && is_caption(line)
        });
        let is_short_markdown = strip_markdown(&mut body);
        let rows = rows_of(&Vec::from_iter(body.into_iter().map(without_label)).join("\n"))?;
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let marks_empties = rows.iter().any(|row| row.cells.contains(&Some(0)));
        // Captions with enough squares for a board are a board in a form that is not understood.
        let squares = captions.iter().flat_map(|it| words(it)).filter_map(exponent);
        if squares.count() >= Size::Three.area() {
            Row::of(captions[0])?;
        }
        let captions = captions.into_iter().map(String::from).collect();
        Ok(Self { rows, captions, width, marks_empties, is_short_markdown })
    }

    pub(super) fn filled_rows(&self) -> Vec<&Row> {
        self.rows.iter().filter(|row| !row.written().is_empty()).collect()
    }

    pub(super) fn board(&self) -> Result<Board, BoardError> {
        let side = self.rows.len();
        // A caption that would complete the board may be a row with a slip in it.
        let may_be_row = |it: &&String| side == 0 || fields(it).count() == side.max(2) + 1;
        self.captions.iter().rev().filter(may_be_row).try_for_each(|it| Row::of(it).map(drop))?;
        let square = |at: usize| self.rows[at / side].get(at % side).unwrap_or(0);
        let exponents = match self.is_square() {
            true => (0..side * side).map(square).collect(),
            false => self.without_blanks()?,
        };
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
                return Err(BoardError::BlankCell(row.text.clone()));
            } else if cells != side && side != 1 {
                return Err(BoardError::Cells { row: row.text.clone(), cells, side });
            }
        }
        Ok(rows.iter().flat_map(|row| row.written()).collect())
    }
}

/// How many brackets are open after `text`, if `depth` were open before it.
pub(super) fn depth_after(depth: usize, text: &str) -> usize {
    (depth + text.matches(OPENING).count()).saturating_sub(text.matches(CLOSING).count())
}

/// Drops a Markdown table's rule and blank header, or returns `true` if the board needs them as rows.
fn strip_markdown(lines: &mut Vec<&str>) -> bool {
    let is_ruled = |line: &&str| line.contains('-') && line.chars().all(|it| "|-: ".contains(it));
    let [header, rule, rest @ ..] = &lines[..] else { return false };
    if !header.contains('|') || !is_ruled(rule) || rest.iter().any(is_ruled) {
        return false;
    }
    let markup = if words(header).next().is_none() { 2 } else { 1 };
    let spare = lines.len().saturating_sub(fields(header).count()).min(markup);
    lines.drain(2 - spare..2);
    spare < markup
}

/// Cuts `text` at `/`, and at its innermost brackets or else at its line breaks.
fn rows_of(text: &str) -> Result<Vec<Row>, BoardError> {
    let parts = text.split_inclusive(CLOSING);
    let lists = parts.filter_map(|part| part.strip_suffix(CLOSING)?.rsplit_once(OPENING));
    // Where empty squares are written out, a list's last comma leaves no blank.
    let end: &[_] = if words(text).any(|it| exponent(it) == Some(0)) { &[',', ' '] } else { &[] };
    let lists = lists.map(|(_, it)| it.replace(['\n', '\t'], " ").trim_end_matches(end).to_owned());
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
