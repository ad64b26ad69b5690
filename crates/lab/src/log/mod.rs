//! The log: a CSV row for every game, which `compare` writes and `report` reads. It is a public
//! format, so new columns go at the end.

mod cell;
mod row;
mod sheet;
mod writer;

pub(crate) use self::{
    row::{Opening, Row, Rule},
    sheet::Sheet,
    writer::{Log, RowFormatter},
};

/// The columns, in the order in which they are written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Player,
    Seed,
    Score,
    Moves,
    Biggest,
    Ending,
    Board,
    Link,
    Until,
    Start,
    LastSeed,
    BlockedMove,
    Nanoseconds,
}

const COLUMN_NAMES: [&str; 13] = [
    "player",
    "seed",
    "score",
    "moves",
    "biggest",
    "ending",
    "board",
    "link",
    "until",
    "start",
    "last_seed",
    "blocked_move",
    "nanoseconds",
];

/// A log must have the columns before `link`.
const REQUIRED_COLUMNS: usize = Column::Link as usize;

// A blank cell means that the value is unknown, so these two cases have words of their own.
const NO_UNTIL: &str = "none";
const DEALT: &str = "dealt";

impl Column {
    fn name(self) -> &'static str {
        COLUMN_NAMES[self as usize]
    }

    /// What its cells hold, for an error message.
    fn expected(self) -> &'static str {
        match self {
            Self::Player | Self::Link => "text",
            Self::Seed | Self::LastSeed | Self::Score | Self::Moves | Self::Nanoseconds => {
                "a whole number"
            }
            Self::Biggest => "a tile such as 512",
            Self::Ending => "stuck, goal or blocked",
            Self::Board => "a board such as 2,0,0/0,4,0/0,0,8",
            Self::Until => "none or a tile such as 512",
            Self::Start => "dealt or a board of the game's size",
            Self::BlockedMove => "up, right, down or left",
        }
    }
}
