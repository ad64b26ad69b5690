//! The words for why a link cannot be opened or a file imported.

use mulberry_engine::{BlockedMove, BoardError, Link, LinkError, LinkPart, MovesError};

use super::{Phrase, Words, msg};
use crate::saves::BackupError;

impl Phrase for LinkError {
    fn say(&self, words: Words) -> String {
        let message: &dyn Phrase = match self {
            Self::TooLong => &msg::LinkTooLong { count: Link::MAX_BYTES as u64 },
            Self::Conflict(first, second) => &msg::LinkConflict { first, second },
            Self::Repeated(part) => &msg::LinkRepeated { part },
            Self::NoStart(LinkPart::Moves) => &msg::LINK_MOVES_ALONE,
            Self::NoStart(_) => &msg::LINK_SCORE_ALONE,
            Self::Number(part, text) => &msg::LinkNumber { part, text },
            Self::Size(error) => &msg::LinkSize { text: error.text() },
            Self::LateStart(error) => &msg::LinkLate { text: error.text() },
            Self::Date(error) => &msg::LinkDate { text: error.text() },
            Self::Board(error) => error,
            Self::Moves(error) => error,
            _ => &msg::LINK_UNREADABLE,
        };
        message.say(words)
    }
}

impl Phrase for LinkPart {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Size => msg::LINK_PART_SIZE,
            Self::Seed => msg::LINK_PART_SEED,
            Self::Date => msg::LINK_PART_DATE,
            Self::ScoreToBeat => msg::LINK_PART_SCORE,
            Self::Moves => msg::LINK_PART_MOVES,
            Self::LateStart => msg::LINK_PART_LATE,
            _ => msg::LINK_PART_BOARD,
        }
        .say(words)
    }
}

impl Phrase for BoardError {
    fn say(&self, words: Words) -> String {
        let message: &dyn Phrase = match self {
            Self::TooLong => &msg::LINK_BOARD_TOO_LONG,
            Self::Rows(rows) => &msg::LinkBoardRows { rows },
            Self::Squares(squares) => &msg::LinkBoardSquares { squares },
            Self::Cells { row, cells, side } => &msg::LinkBoardCells { text: row, cells, side },
            Self::BlankCell(text) => &msg::LinkBoardBlank { text },
            Self::Tile { cell, row } => &msg::LinkBoardTile { text: cell, row },
            Self::Empty => &msg::LINK_BOARD_EMPTY,
            Self::TooHeavy => &msg::LINK_BOARD_HEAVY,
            _ => &msg::LINK_UNREADABLE,
        };
        message.say(words)
    }
}

impl Phrase for MovesError {
    fn say(&self, words: Words) -> String {
        let message: &dyn Phrase = match self {
            Self::Newer(version) => &msg::LinkMovesNewer { version },
            Self::CutShort => &msg::LINK_MOVES_CUT,
            Self::Damaged(text) => &msg::LinkMovesDamaged { text },
            _ => &msg::LINK_UNREADABLE,
        };
        message.say(words)
    }
}

impl Phrase for BlockedMove {
    fn say(&self, words: Words) -> String {
        msg::LinkMovesBlocked { number: &self.number(), direction: &self.direction() }.say(words)
    }
}

impl Phrase for BackupError {
    fn say(&self, words: Words) -> String {
        let message: &dyn Phrase = match self {
            Self::TooLarge => &msg::FILE_TOO_LARGE,
            Self::NotText => &msg::FILE_NOT_TEXT,
            Self::UnmarkedUtf16 => &msg::FILE_UNMARKED,
            Self::Empty => &msg::FILE_EMPTY,
            Self::CutShort => &msg::FILE_CUT_SHORT,
            Self::NotJson(line) => &msg::FileNotJson { line },
            Self::Foreign => &msg::FILE_FOREIGN,
            Self::Newer => &msg::FILE_NEWER,
            Self::NoRoom => &msg::FILE_NO_ROOM,
        };
        message.say(words)
    }
}
