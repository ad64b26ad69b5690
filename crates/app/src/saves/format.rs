//! The format of a key's text: a version and a list of rows. Each row is parsed separately, so
//! damage to one row does not lose the others.

use mulberry_engine::{Date, Link, Start};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Key, OldKey};

/// The format version that this build writes. A key with a later version is never overwritten.
pub(super) const VERSION: u64 = 2;

/// The outer JSON object of every key. Only `version` is sure to be present in later formats.
#[derive(Deserialize)]
pub(super) struct Envelope<T> {
    pub(super) version: u64,
    pub(super) data: Option<T>,
}

/// The version of any key's text.
pub(super) fn version_of(text: &str) -> Option<u64> {
    serde_json::from_str(text).ok().map(|envelope: Envelope<&RawValue>| envelope.version)
}

/// Text that could not be read.
#[derive(Clone, PartialEq)]
pub(super) struct Damage {
    pub(super) key: Key,
    pub(super) text: String,
    /// Whether `text` is a single row or a single game, and not a whole list.
    is_row: bool,
}

/// What the player has lost to some damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loss {
    /// One game, with its date if that can still be read.
    Game(Start, Option<Date>),
    /// The summary of a game of this date, or an attempt at its orders.
    Result(Date),
    Games,
    Results,
    Records,
    Settings,
    School,
    Friends,
}

impl Damage {
    pub(super) fn of_key(key: Key, text: &str) -> Self {
        Self { key, text: text.into(), is_row: matches!(key, Key::Game(_)) }
    }

    pub(super) fn of_row(key: Key, row: &RawValue) -> Self {
        Self { key, text: row.get().into(), is_row: true }
    }

    /// Describes what was lost. A damaged game is identified by any strings in its text that still
    /// parse as a start and a date.
    pub(super) fn loss(&self) -> Loss {
        let strings = || self.text.split('"').filter(|_| self.is_row);
        let date = strings().find_map(|text| text.parse().ok());
        let start = strings().filter(|text| text.starts_with('#')).find_map(start::read);
        match self.key {
            Key::Bests | Key::Tallies | Key::Firsts | Key::Streak | Key::Old(OldKey::Records) => {
                Loss::Records
            }
            Key::Friends => Loss::Friends,
            Key::Boards | Key::Browser | Key::Player | Key::Settings | Key::Old(OldKey::Device) => {
                Loss::Settings
            }
            Key::Lessons | Key::Puzzles | Key::Old(OldKey::School) => Loss::School,
            Key::Orders(_) | Key::Summaries(..) | Key::Old(OldKey::Days | OldKey::Results) => {
                date.map_or(Loss::Results, Loss::Result)
            }
            Key::Game(_) | Key::Old(_) => start.map_or(Loss::Games, |it| Loss::Game(it, date)),
        }
    }
}

/// Splits the list `data` into its rows. If `data` is not a list, this adds it to `damage` and
/// returns no rows.
pub(super) fn rows_of<'a>(
    key: Key,
    data: &'a RawValue,
    damage: &mut Vec<Damage>,
) -> Vec<&'a RawValue> {
    read(data).unwrap_or_else(|| {
        damage.push(Damage::of_key(key, data.get()));
        Vec::new()
    })
}

/// Passes each row to `take`. A row for which `take` returns `None` is added to `damage`.
pub(super) fn read_rows(
    key: Key,
    rows: &[&RawValue],
    damage: &mut Vec<Damage>,
    mut take: impl FnMut(&RawValue) -> Option<()>,
) {
    let damaged = rows.iter().filter(|row| take(row).is_none());
    damage.extend(damaged.map(|row| Damage::of_row(key, row)));
}

pub(super) fn read<'a, T: Deserialize<'a>>(json: &'a RawValue) -> Option<T> {
    serde_json::from_str(json.get()).ok()
}

pub(super) fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the saves hold only lists, structs and plain values")
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A start is stored as its link.
pub(super) mod start {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use super::{Link, Start};

    pub(crate) fn read(link: &str) -> Option<Start> {
        match link.parse() {
            Ok(Link::Game { start, beat: None }) => Some(start),
            _ => None,
        }
    }

    pub(crate) fn serialize<S: Serializer>(start: &Start, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&Link::Game { start: *start, beat: None })
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Start, D::Error> {
        read(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("invalid start"))
    }
}
