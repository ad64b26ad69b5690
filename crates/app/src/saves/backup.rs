//! All the saves in one file: writing it and reading it.

use std::convert::Infallible;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, error::Category, value::RawValue};

use super::{
    Fault, Refused, Saves, Store,
    format::{MIGRATIONS, UnknownFields},
    read_json,
    slot::{Envelope, PREFIX},
};

/// The largest backup file that is read: more than a browser can store.
pub const MAX_BACKUP_BYTES: usize = 8_000_000;

/// Every backup has had these parts, so a file without one is damaged. Later parts are optional.
const REQUIRED_PARTS: [&str; 9] = [
    "games.3",
    "games.4",
    "games.5",
    "games.daily",
    "games.practice",
    "records",
    "days",
    "settings",
    "archive",
];

/// Why a file is not a backup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BackupError {
    TooLarge,
    NotText,
    Empty,
    CutShort,
    NotJson { line: usize },
    Foreign,
    Newer,
    Damaged { key: &'static str },
}

#[derive(Serialize, Deserialize)]
struct File<T> {
    game: String,
    version: u64,
    #[serde(default)]
    data: T,
}

/// The parts of a file, which keep their order when they are written.
#[derive(Default)]
struct Parts(Vec<(String, Box<RawValue>)>);

impl Serialize for Parts {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.0.iter().map(|(name, data)| (name, data)))
    }
}

/// A backup file that has been read.
pub(crate) struct Backup {
    pub(super) saves: Saves,
    version: u64,
    /// The parts that a later build wrote and this one does not know.
    unknown: UnknownFields,
}

impl Backup {
    /// Reads a whole backup file, or none of it.
    pub(crate) fn read(file: &[u8]) -> Result<Self, BackupError> {
        let text = decode(file)?;
        let File::<Value> { version, data, .. } =
            read_json(&text).map_err(|error| match error.classify() {
                _ if text.trim_ascii().is_empty() => BackupError::Empty,
                _ if !text.trim_ascii().starts_with('{') => BackupError::Foreign,
                Category::Eof => BackupError::CutShort,
                Category::Data => BackupError::Foreign,
                Category::Syntax | Category::Io => BackupError::NotJson { line: error.line() },
            })?;
        MIGRATIONS.check(version).map_err(|fault| match fault {
            Fault::Damaged => BackupError::Foreign,
            Fault::Newer => BackupError::Newer,
        })?;
        let Value::Object(mut parts) = data else { return Err(BackupError::Foreign) };
        let mut saves = Saves::new();
        saves.each_slot(|slot| {
            let key = slot.state().name;
            let loaded = match parts.remove(key).filter(|_| is_portable(key)) {
                Some(data) => MIGRATIONS.upgrade(key, version, data).and_then(|it| slot.load(it)),
                None if REQUIRED_PARTS.contains(&key) => Err(Fault::Damaged),
                None => Ok(()),
            };
            loaded.map_err(|_| BackupError::Damaged { key })
        })?;
        saves.note_records();
        saves.file_games();
        saves.note_results();
        saves.fill_in_firsts(None);
        Ok(Self { saves, version, unknown: parts })
    }

    pub(crate) fn saves(&self) -> &Saves {
        &self.saves
    }

    /// Stores each unknown part under its key, unless that is taken, for a later build to find.
    pub(crate) fn keep_unknown_parts(&self, store: &mut dyn Store) -> Result<(), Refused> {
        for (name, part) in self.unknown.iter().filter(|(name, _)| is_portable(name)) {
            let key = [PREFIX, name].concat();
            if store.read(&key)?.is_none() {
                let (version, unknown) = (self.version, UnknownFields::new());
                store.write(&key, &Envelope { version, data: raw(part), unknown }.to_text()?)?;
            }
        }
        Ok(())
    }
}

impl Saves {
    /// The backup file. It also carries the keys in `store` that only a later build knows.
    pub(crate) fn export(&mut self, store: &dyn Store) -> String {
        let mut parts = Vec::new();
        let Ok(()) = self.each_slot(|slot| {
            parts.push((slot.state().name.to_owned(), slot.json()));
            Ok::<(), Infallible>(())
        });
        for key in store.keys() {
            if let Some(name) = key.strip_prefix(PREFIX)
                && parts.iter().all(|(known, _)| known != name)
                && let Ok(Some(text)) = store.read(&key)
                && let Ok(Envelope::<Value> { version, data, .. }) = read_json(&text)
                && MIGRATIONS.check(version).is_ok()
            {
                parts.push((name.to_owned(), raw(&data)));
            }
        }
        parts.retain(|(name, _)| is_portable(name));
        let game = "Mulberry Lane Bakery".into();
        let file = File { game, version: MIGRATIONS.latest(), data: Parts(parts) };
        serde_json::to_string(&file).unwrap_or_default() + "\n"
    }
}

/// Whether the key `name` travels in backups. The others belong to one browser.
fn is_portable(name: &str) -> bool {
    !name.starts_with("device") && !name.starts_with("damaged.")
}

fn raw(data: &Value) -> Box<RawValue> {
    serde_json::value::to_raw_value(data).unwrap_or_default()
}

/// The format allows UTF-8 or UTF-16, with or without a byte order mark, as editors save JSON.
fn decode(file: &[u8]) -> Result<String, BackupError> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, _) = bytes.as_chunks();
        String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>()).ok()
    };
    let text = match file {
        _ if file.len() > MAX_BACKUP_BYTES => return Err(BackupError::TooLarge),
        [0xFF, 0xFE, rest @ ..] | rest @ [1..=255, 0, ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] | rest @ [0, 1..=255, ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => str::from_utf8(rest).ok().map(String::from),
    };
    text.ok_or(BackupError::NotText)
}
