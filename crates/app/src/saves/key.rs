//! The names under which things are stored.

use std::fmt;

use mulberry_engine::Date;

use super::BoardKey;

/// Every key begins with this, since other projects may share the host and its storage.
pub(super) const PREFIX: &str = "mulberry.";

/// The keys with a fixed name. A backup's parts have the same names.
const NAMES: [(Key, &str); 24] = [
    (Key::Boards, "boards"),
    (Key::Browser, "browser"),
    (Key::Bests, "bests"),
    (Key::Tallies, "tallies"),
    (Key::Settings, "settings"),
    (Key::Firsts, "firsts"),
    (Key::Streak, "streak"),
    (Key::Player, "player"),
    (Key::Friends, "friends"),
    (Key::Lessons, "lessons"),
    (Key::Puzzles, "puzzles"),
    (Key::Old(OldKey::Records), "records"),
    (Key::Old(OldKey::School), "school"),
    (Key::Old(OldKey::Library), "library"),
    (Key::Old(OldKey::Three), "games.3"),
    (Key::Old(OldKey::Four), "games.4"),
    (Key::Old(OldKey::Five), "games.5"),
    (Key::Old(OldKey::Daily), "games.daily"),
    (Key::Old(OldKey::Practice), "games.practice"),
    (Key::Old(OldKey::Scratch), "device.scratch"),
    (Key::Old(OldKey::Device), "device"),
    (Key::Old(OldKey::Days), "days"),
    (Key::Old(OldKey::Results), "results"),
    (Key::Old(OldKey::Archive), "archive"),
];

/// One storage key. Keys are read and written in the order of these variants. A game comes before
/// the keys that refer to it or count it, and the keys that play needs come before the summaries of
/// old games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    Game(u32),
    Boards,
    Browser,
    Bests,
    Tallies,
    Settings,
    Firsts,
    Streak,
    Player,
    Friends,
    Lessons,
    Puzzles,
    /// The attempts at one month's orders.
    Orders(Month),
    /// The summaries of one month's games on one board, of which the moves have been dropped.
    Summaries(Month, BoardKey),
    Old(OldKey),
}

/// A key that only version 1 has. The variants are in the order in which the keys must be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum OldKey {
    Records,
    School,
    Library,
    Three,
    Four,
    Five,
    Daily,
    Practice,
    Scratch,
    Device,
    Days,
    Results,
    Archive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Month {
    year: u32,
    month: u32,
}

impl Month {
    pub(super) fn of(date: Date) -> Self {
        Self { year: date.year(), month: date.month() }
    }

    fn named(name: &str) -> Option<Self> {
        let (year, month) = name.split_once('-')?;
        Some(Self { year: year.parse().ok()?, month: month.parse().ok()? })
    }
}

/// Writes `2026-12`.
impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}", self.year, self.month)
    }
}

impl Key {
    /// Every key that only version 1 has.
    pub(super) fn all_old() -> impl Iterator<Item = Self> {
        NAMES.into_iter().map(|(key, _)| key).filter(|key| matches!(key, Self::Old(_)))
    }

    /// The key called `name`, which has no prefix.
    pub(super) fn named(name: &str) -> Option<Self> {
        if let Some(number) = name.strip_prefix("game.") {
            return number.parse().ok().map(Self::Game);
        }
        if let Some(rest) = name.strip_prefix("summaries.") {
            let (board, month) = rest.split_once('.')?;
            return Some(Self::Summaries(Month::named(month)?, BoardKey::named(board)?));
        }
        if let Some(month) = name.strip_prefix("orders.") {
            return Month::named(month).map(Self::Orders);
        }
        NAMES.into_iter().find(|&(_, known)| known == name).map(|(key, _)| key)
    }

    pub(super) fn with_prefix(self) -> String {
        format!("{PREFIX}{self}")
    }
}

/// Writes the key's name, without the prefix.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(number) => write!(f, "game.{number}"),
            Self::Orders(month) => write!(f, "orders.{month}"),
            Self::Summaries(month, board) => write!(f, "summaries.{board}.{month}"),
            _ => f.write_str(NAMES.iter().find(|(key, _)| key == self).ok_or(fmt::Error)?.1),
        }
    }
}
