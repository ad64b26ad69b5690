//! Boards as text: `2,0,0/0,4,0/0,0,0`.

mod reader;
mod table;

use std::{fmt, str::FromStr};

pub use self::reader::BoardReader;
use self::table::Table;
use crate::{Board, Excerpt, Tile};

const MAX_BYTES: usize = 4096;

/// Why some text is not a [`Board`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The text is far longer than any board needs.
    #[error("a board is at most 4,096 bytes of text")]
    TooLong,
    /// The text has this many rows, and not 3 to 8.
    #[error("a board has 3 to 8 rows, such as 2,0,0/0,4,0/0,0,8, but this has {0}")]
    Rows(usize),
    /// A row that does not make the board square.
    #[error("a board of {side} rows needs {side} squares in each, but {row} has {cells}")]
    Cells {
        /// The row's text.
        row: Excerpt,
        /// The number of cells in the row.
        cells: usize,
        /// The number of rows.
        side: usize,
    },
    /// This row has a blank cell, and the rows do not line up to show where it belongs.
    #[error("the row {0} has a blank: write 0 for an empty square")]
    BlankCell(Excerpt),
    /// A cell that is neither empty nor a tile.
    #[error(
        "{cell} in the row {row} is not a bake's number: write 2, 4, 8 and so on, \
         such as 2,0,0/0,4,0/0,0,8"
    )]
    Tile {
        /// The cell's text.
        cell: Excerpt,
        /// The text of its row.
        row: Excerpt,
    },
    /// Every square is empty.
    #[error("the board has no bakes")]
    Empty,
    /// The tiles add up to 2^31 or more.
    #[error("the numbers must add up to less than 2^31")]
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

/// Reads a board as people paste it. The position need not be reachable in play.
///
/// - Rows end with `/`, a line break or a closing bracket. One list of all the cells will do.
/// - Lines of words above the rows are a title, and are ignored.
/// - Cells are parted by commas, semicolons, tabs, pipes or blanks. Quotes and rules are ignored.
/// - An empty square is `0`, `.`, `-`, `_`, `null` or `None`, or a blank cell in rows that line up.
///
/// ```
/// # use mulberry_engine::Board;
/// for text in ["[[2, 0, 0], [0, 4, 0], [0, 0, 0]]", "|2| | |\n|-+-+-|\n| |4| |\n| | | |"] {
///     assert_eq!(text.parse::<Board>()?.to_string(), "2,0,0/0,4,0/0,0,0");
/// }
/// # Ok::<(), mulberry_engine::BoardError>(())
/// ```
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let mut read = Table::of(text).and_then(|table| table.board());
        let mut rest = text.trim_start();
        while let Err(BoardError::Tile { .. }) = read
            && let Some((title, below)) = rest.split_once(['\r', '\n'])
            && title.contains(char::is_alphabetic)
        {
            rest = below.trim_start_matches(['\r', '\n']);
            match Table::of(rest).and_then(|table| table.board()) {
                without_title @ (Ok(_) | Err(BoardError::Tile { .. })) => read = without_title,
                // What is left is no board, so the line may have been a row with a slip in it.
                Err(_) => break,
            }
        }
        read
    }
}
