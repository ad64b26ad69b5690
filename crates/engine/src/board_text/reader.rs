//! Splits a stream of lines into boards, without reading further ahead than it must.

use super::{
    BoardError, MAX_BYTES,
    table::{Row, Table},
};
use crate::{Board, Size};

/// The most fields that a row can need: eight cells and a trailing separator. In a longer row, blank
/// cells are treated as layout and not as empty squares.
const MAX_FIELDS: usize = Size::LARGEST.side() + 1;

/// Reads one board after another, in any of the forms that [`Board`] parses from.
///
/// A board is normally returned as soon as its last line is pushed. If blank cells make its size
/// ambiguous, the reader waits for the next line, an empty line or [`Self::finish`].
///
/// ```
/// let mut reader = mulberry_engine::BoardReader::new();
/// for line in ["2,4,8,", "4,8,2,", "2,4,8,"] {
///     assert_eq!(reader.push(line), Ok(None));
/// }
/// assert_eq!(reader.push(",,,")?.unwrap().to_string(), "2,4,8,0/4,8,2,0/2,4,8,0/0,0,0,0");
/// assert_eq!(reader.finish(), Ok(None));
/// # Ok::<(), mulberry_engine::BoardError>(())
/// ```
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct BoardReader {
    text: String,
}

impl BoardReader {
    /// A reader that has had no line yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether the next line will begin a board.
    pub fn is_between_boards(&self) -> bool {
        self.text.is_empty()
    }

    /// Adds a line, and returns the board if that line completes one.
    ///
    /// # Errors
    /// Fails if the buffered lines cannot become a board, whatever follows. Those lines are then
    /// discarded.
    pub fn push(&mut self, line: &str) -> Result<Option<Board>, BoardError> {
        self.text.extend([line, "\n"]);
        if self.awaits_more(line) { Ok(None) } else { self.finish() }
    }

    /// Parses the buffered lines as a board. Returns `None` if they contain no cell.
    ///
    /// # Errors
    /// Fails if the buffered lines contain cells but are not a board.
    pub fn finish(&mut self) -> Result<Option<Board>, BoardError> {
        let text = std::mem::take(&mut self.text);
        let table = Table::of(&text)?;
        if table.filled_rows().is_empty() { Ok(None) } else { table.board().map(Some) }
    }

    fn awaits_more(&self, line: &str) -> bool {
        if self.text.matches('[').count() > self.text.matches(']').count() {
            return self.text.len() <= MAX_BYTES;
        }
        let Ok(table) = Table::of(&self.text) else { return false };
        let (rows, is_break) = (table.filled_rows(), line.trim_matches(' ').is_empty());
        let marks_empties = table.marks_empties();
        let width_of = |row: &Row<'_>| {
            if marks_empties || row.cells.len() > MAX_FIELDS {
                row.written().count()
            } else {
                row.cells.len()
            }
        };
        let width = table.rows.iter().map(width_of).max().unwrap_or(0);
        match table.board() {
            _ if rows.is_empty() => !is_break && !table.rows.is_empty(),
            Ok(_) if is_break || marks_empties || line.parse::<Board>().is_ok() => false,
            // Editors strip trailing tabs, so short rows may belong to a bigger board.
            Ok(_) if table.rows.iter().any(|row| row.cells.len() < width) => true,
            // A blank first row may be a spreadsheet's margin, if it is the only blank part.
            Ok(_) if table.with_blanks().is_some() => {
                table.rows[0].written().next().is_none()
                    && rows.iter().all(|row| row.written().count() == width)
            }
            // The blank cells beside the rows may be one more column.
            Ok(board) => rows.iter().any(|row| row.cells.len() > board.size().side()),
            Err(_) => width <= MAX_FIELDS && rows.len() < width.clamp(3, Size::LARGEST.side()),
        }
    }
}
