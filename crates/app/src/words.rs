//! Numbers, dates and boards as players read them.

use std::fmt;

use mulberry_engine::{Date, Size, Start, Tile};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// `12,345`.
pub(crate) struct Number(pub(crate) u64);

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            small @ ..1000 => write!(f, "{small}"),
            large => write!(f, "{},{:03}", Self(large / 1000), large % 1000),
        }
    }
}

/// `1 move`, `1,200 moves`.
pub(crate) struct Count(pub(crate) u64, pub(crate) &'static str);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", Number(self.0), self.1, if self.0 == 1 { "" } else { "s" })
    }
}

/// `Pretzel (32)`.
pub(crate) struct Bake(pub(crate) Tile);

impl fmt::Display for Bake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.0.bake(), self.0)
    }
}

/// `25 Dec 2026`.
pub(crate) struct ShortDate(pub(crate) Date);

impl fmt::Display for ShortDate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:.3} {}", self.0.day(), month(self.0), self.0.year())
    }
}

pub(crate) fn month(date: Date) -> &'static str {
    MONTHS[date.month() as usize - 1]
}

pub(crate) fn board_name(size: Size) -> &'static str {
    match size {
        Size::Three => "Tight 3×3",
        Size::Four => "Classic 4×4",
        Size::Five => "Roomy 5×5",
    }
}

/// The board's name, or a daily's date.
pub(crate) fn game_name(start: Start) -> String {
    match start {
        Start::Daily(date) => format!("Daily {}", ShortDate(date)),
        _ => board_name(start.size()).into(),
    }
}
