//! Splits a stream of lines into boards, without reading further ahead than it must.

use super::{
    row::is_caption,
    table::{MAX_BYTES, Table, depth_after},
};
use crate::{Board, BoardError, Size};

/// Reads one board after another, each as soon as its last line is pushed. If blank cells leave
/// the size in doubt, it waits for an empty line, a line of words or [`Self::finish`].
#[derive(Debug, Default)]
pub struct BoardReader {
    text: String,
    has_read_board: bool,
}

impl BoardReader {
    /// Whether the next line will begin a board.
    pub fn is_between_boards(&self) -> bool {
        self.text.is_empty()
    }

    /// Adds a line, and returns the board that it completes. An error discards the lines so far.
    pub fn push(&mut self, line: &str) -> Result<Option<Board>, BoardError> {
        let is_empty = line.trim_matches(' ').is_empty();
        if !is_empty {
            self.text.extend([line, "\n"]);
        }
        if depth_after(0, &self.text) > 0 && self.text.len() <= MAX_BYTES {
            return Ok(None);
        }
        let Ok(table) = Table::of(&self.text) else { return self.finish() };
        if is_empty && table.filled_rows().is_empty() {
            self.text.clear();
        }
        let is_break = is_empty || is_caption(line) || line.parse::<Board>().is_ok();
        if awaits_more(&table, is_break) { Ok(None) } else { self.finish() }
    }

    /// Parses the lines so far as a board. Layout gives `None`, as do words after a board.
    pub fn finish(&mut self) -> Result<Option<Board>, BoardError> {
        let table = Table::of(&std::mem::take(&mut self.text))?;
        if table.filled_rows().is_empty() && (table.captions.is_empty() || self.has_read_board) {
            return Ok(None);
        }
        self.has_read_board = true;
        table.board().map(Some)
    }
}

fn awaits_more(table: &Table, is_break: bool) -> bool {
    let (rows, width) = (table.filled_rows(), table.width);
    let has_blanks = rows.iter().any(|row| row.written().len() < width);
    let is_blank = |index: usize| table.rows[index].written().is_empty();
    match table.board() {
        _ if rows.is_empty() || table.is_short_markdown && !is_break => true,
        Err(_) if rows[0].written().len() > Size::LARGEST.side() => false,
        Err(_) => rows.len() < width.clamp(3, Size::LARGEST.side()),
        Ok(_) if is_break => false,
        Ok(_) if table.marks_empties => has_blanks && !is_blank(table.rows.len() - 1),
        Ok(_) if !table.is_square() => has_blanks,
        // A blank first row may be a margin, and a short row may have lost its trailing tabs.
        Ok(_) if is_blank(0) && (!has_blanks || !table.captions.is_empty()) => true,
        Ok(_) => table.rows.iter().any(|row| row.cells.len() < width),
    }
}
