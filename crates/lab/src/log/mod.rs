//! The log: a CSV row for every game, which `compare` writes and `report` reads. It is a public
//! format, so new columns go at the end.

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
}
