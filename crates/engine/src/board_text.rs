//! Boards as text: `2,0,0/0,4,0/0,0,0`.

use std::{fmt, str::FromStr};

use crate::{Board, Excerpt, Size, Tile, board::Cells};

const MAX_BYTES: usize = 4096;
const MAX_SUM: u64 = (1 << 31) - 1;

/// Why some text is not a [`Board`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The text is far longer than any board needs.
    #[error("a board is at most 4,096 bytes of text")]
    TooLong,
    /// The text has this many rows, and not 3, 4 or 5.
    #[error("a board has 3, 4 or 5 rows separated by /, but this has {0}")]
    Rows(usize),
    /// A row that does not make the board square.
    #[error("a board of {side} rows needs {side} cells in each, but {row} has {cells}")]
    Cells {
        /// The row's text.
        row: Excerpt,
        /// The cells in it.
        cells: usize,
        /// The number of rows.
        side: usize,
    },
    /// This row has two separators with nothing between them.
    #[error("the row {0} has a blank cell: write 0 for an empty square")]
    BlankCell(Excerpt),
    /// A cell that is neither empty nor a tile.
    #[error("{0} is not a tile: use 0 or a power of two from 2 to 2^30")]
    Tile(Excerpt),
    /// Every square is empty.
    #[error("the board has no tiles")]
    Empty,
    /// The tiles add up to 2^31 or more.
    #[error("the tiles must add up to less than 2^31")]
    TooHeavy,
}

/// Writes rows joined by `/` and cells by `,`, with 0 for empty.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for square in self.size().squares() {
            let separator = match (square.row, square.col) {
                (0, 0) => "",
                (_, 0) => "/",
                _ => ",",
            };
            write!(f, "{separator}{}", self.get(square).map_or(0, Tile::value))?;
        }
        Ok(())
    }
}

/// Also reads blanks or semicolons between cells, line breaks between rows, all the cells on one
/// line, and `.` or `-` for empty. The board need not be reachable in play.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        if text.len() > MAX_BYTES {
            return Err(BoardError::TooLong);
        }
        let rows =
            Vec::from_iter(text.split(['/', '\n', '\r']).filter(|it| !it.chars().all(is_blank)));
        let (size, exponents) = match rows[..] {
            [list] => read_list(list)?,
            _ => read_rows(&rows)?,
        };
        let mut cells = Cells::default();
        cells[..size.area()].copy_from_slice(&exponents);
        let board = Self::from_cells(size, &cells);
        match board.sum() {
            0 => Err(BoardError::Empty),
            1..=MAX_SUM => Ok(board),
            _ => Err(BoardError::TooHeavy),
        }
    }
}

fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\u{a0}' | '\u{202f}' | '\u{200b}' | '\u{feff}')
}

/// Reads all the cells from one line, which is what a text field makes of pasted rows.
fn read_list(list: &str) -> Result<(Size, Vec<u8>), BoardError> {
    let exponents = read_row(list)?;
    let size = Size::ALL.into_iter().find(|size| size.area() == exponents.len());
    Ok((size.ok_or(BoardError::Rows(1))?, exponents))
}

fn read_rows(rows: &[&str]) -> Result<(Size, Vec<u8>), BoardError> {
    let side = rows.len();
    let size = Size::from_side(side).ok_or(BoardError::Rows(side))?;
    let mut all = Vec::new();
    for row in rows {
        let exponents = read_row(row)?;
        if exponents.len() != side {
            return Err(BoardError::Cells { row: Excerpt::of(row), cells: exponents.len(), side });
        }
        all.extend(exponents);
    }
    Ok((size, all))
}

fn read_row(row: &str) -> Result<Vec<u8>, BoardError> {
    let mut exponents = Vec::new();
    let mut after_blank_cell = false;
    for field in row.split([',', ';']) {
        let before = exponents.len();
        for cell in field.split(is_blank).filter(|cell| !cell.is_empty()) {
            if after_blank_cell {
                return Err(BoardError::BlankCell(Excerpt::of(row)));
            }
            exponents.push(read_cell(cell).ok_or_else(|| BoardError::Tile(Excerpt::of(cell)))?);
        }
        // Separators that only trail the row are harmless.
        after_blank_cell |= exponents.len() == before;
    }
    Ok(exponents)
}

fn read_cell(cell: &str) -> Option<u8> {
    if cell == "." || cell == "-" {
        return Some(0);
    }
    match cell.parse::<u32>().ok()? {
        0 => Some(0),
        value => Tile::from_value(value).map(Tile::exponent),
    }
}
