//! Boards as text: `2,0,0/0,4,0/0,0,0`.

mod reader;
mod row;
mod table;
mod word;

use std::{fmt, str::FromStr};

pub use self::reader::BoardReader;
use self::table::Table;
use crate::{Board, Excerpt, Tile};

const EXAMPLE: &str = "Example of a board: 2,0,0/0,4,0/0,0,8";

/// Why some text is not a [`Board`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The text is far longer than any board needs.
    #[error("a board is at most 4,096 bytes of text. {EXAMPLE}")]
    TooLong,
    /// The text has this many rows, and not 3 to 8.
    #[error("a board has 3 to 8 rows, but this has {0}. {EXAMPLE}")]
    Rows(usize),
    /// The text is one list of this many values, which fill no board.
    #[error("a board has 9, 16, 25, 36, 49 or 64 squares, but this has {0}. {EXAMPLE}")]
    Squares(usize),
    /// A row that does not make the board square.
    #[error("a board of {side} rows needs {side} squares a row, but {row} has {cells}. {EXAMPLE}")]
    Cells {
        /// The row's text.
        row: Excerpt,
        /// The number of cells in the row.
        cells: usize,
        /// The number of rows.
        side: usize,
    },
    /// This row has a blank cell, and the rows do not line up to show where it belongs.
    #[error("the row {0} has a blank: write 0 for an empty square. {EXAMPLE}")]
    BlankCell(Excerpt),
    /// A cell that is neither empty nor a tile.
    #[error("{cell} in the row {row} is not a bake's number: write 2, 4, 8 and so on. {EXAMPLE}")]
    Tile {
        /// The cell's text.
        cell: Excerpt,
        /// The text of its row.
        row: Excerpt,
    },
    /// Every square is empty.
    #[error("the board has no bakes. {EXAMPLE}")]
    Empty,
    /// The tiles add up to 2^31 or more.
    #[error("the numbers must add up to less than 2^31. {EXAMPLE}")]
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

/// Reads the numbers and empty squares, and takes the rest as layout. Text that leaves a square in
/// doubt is refused. The position need not be reachable in play.
///
/// ```
/// # use mulberry_engine::Board;
/// let board: Board = "Game 2\n|2| | |\n| |4| |\n| | | |".parse()?;
/// assert_eq!(board.to_string(), "2,0,0/0,4,0/0,0,0");
/// # Ok::<(), mulberry_engine::BoardError>(())
/// ```
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Table::of(text)?.board()
    }
}
