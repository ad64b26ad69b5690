//! All the saves in one file, and merging such a file in.

use mulberry_engine::Start;

use super::{
    Attempt, Fault, Kind, Saves,
    slot::{Document, VERSION, unwrap_version},
};
use crate::json::{self, Malformed};

/// The largest backup file that is read: more than a browser can store.
pub const MAX_BACKUP_BYTES: usize = 8_000_000;

/// Why a file is not a backup.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BackupError {
    #[error("it is larger than 8 MB, which no backup is")]
    TooLarge,
    #[error("it is not text in UTF-8 or UTF-16")]
    NotText,
    #[error("it is empty")]
    Empty,
    #[error("it was cut short")]
    CutShort,
    #[error("it is not valid JSON (line {0})")]
    NotJson(usize),
    #[error("it is not a backup of this game")]
    Foreign,
    #[error("it comes from a newer version of the game")]
    Newer,
    #[error("its part \"{0}\" is missing or damaged")]
    Damaged(&'static str),
}

impl Saves {
    /// The backup file: every key but the device's own.
    pub(crate) fn export(&mut self) -> String {
        let [_device, slots @ ..] = self.slots();
        let mut text = format!(r#"{{"game":"Mulberry Lane Bakery","version":{VERSION},"data":"#);
        json::write_object(&mut text, &slots.each_ref().map(|slot| (slot.name, slot.json())));
        text + "}\n"
    }

    /// Reads a whole backup file, or none of it.
    pub(crate) fn from_backup(file: &[u8]) -> Result<Self, BackupError> {
        let text = decode(file)?;
        let envelope = json::parse(&text).map_err(|cause| match cause {
            _ if text.trim_ascii().is_empty() => BackupError::Empty,
            _ if !text.trim_ascii().starts_with(['{']) => BackupError::Foreign,
            Malformed::CutShort => BackupError::CutShort,
            Malformed::AtLine(line) => BackupError::NotJson(line),
        })?;
        json::field(&envelope, "game").ok_or(BackupError::Foreign)?;
        let data = unwrap_version(&envelope).map_err(|fault| match fault {
            Fault::Damaged => BackupError::Foreign,
            Fault::Newer => BackupError::Newer,
        })?;
        let mut saves = Self::new();
        let [_device, slots @ ..] = saves.slots();
        for slot in slots {
            let loaded = json::field(data, slot.name)
                .and_then(|part| slot.value.load(slot.name, part, false));
            loaded.ok_or(BackupError::Damaged(slot.name))?;
        }
        saves.note_records();
        Ok(saves)
    }

    /// The games in progress here that `backup` has a different one in place of.
    pub(crate) fn clashes(&self, backup: &Self) -> Vec<Start> {
        let rivals = Kind::ALL.into_iter().flat_map(|kind| {
            backup.offers(kind).filter_map(move |theirs| {
                self.rival(kind, theirs).filter(|ours| !theirs.is_behind(ours))
            })
        });
        rivals.filter(|ours| ours.is_in_progress()).map(Attempt::start).collect()
    }

    /// Merges `backup` in. Games in progress give way only if `replace` is set.
    pub(crate) fn import(&mut self, mut backup: Self, replace: bool) {
        (*self.days.edit(), *self.archive.edit()) = (self.all_days(), self.all_games());
        for kind in Kind::ALL {
            for theirs in backup.offers(kind).rev() {
                if self.welcomes(kind, theirs, replace) {
                    let rack = self.edit_rack(kind);
                    rack.0.retain(|ours| kind != Kind::Daily || ours.start() != theirs.start());
                    rack.put_first(theirs.clone(), kind);
                }
            }
        }
        self.days.edit().merge(backup.all_days());
        self.archive.edit().merge(backup.all_games());
        self.records.edit().merge(std::mem::take(&mut backup.records.value));
        self.settings.edit().merge(backup.settings.value);
    }

    /// Whether `theirs` may be played on here. A day has one first attempt, so none follows a
    /// final result.
    fn welcomes(&self, kind: Kind, theirs: &Attempt, replace: bool) -> bool {
        match (self.rival(kind, theirs), theirs.start()) {
            (Some(ours), _) if theirs.is_behind(ours) => false,
            (Some(ours), _) if ours.is_in_progress() => replace,
            (Some(ours), _) => !ours.closed,
            (None, Start::Daily(date)) if kind == Kind::Daily => self.days.get(date).is_none(),
            (None, _) => true,
        }
    }

    /// The games of this backup that may be played on: a board's present game, and the latest
    /// attempt from each start otherwise.
    fn offers(&self, kind: Kind) -> impl DoubleEndedIterator<Item = &Attempt> {
        let rack = self.rack(kind);
        let is_offered = move |&(index, attempt): &(usize, &Attempt)| match kind {
            Kind::Own(_) => index == 0,
            Kind::Daily | Kind::Practice => rack.position(attempt.start()) == Some(index),
        };
        let offered = rack.0.iter().enumerate().filter(is_offered);
        offered.map(|(_, attempt)| attempt).filter(|attempt| attempt.has_begun())
    }

    /// The game here whose place `theirs` would take.
    fn rival(&self, kind: Kind, theirs: &Attempt) -> Option<&Attempt> {
        let rack = self.rack(kind);
        let ours = match kind {
            Kind::Own(_) => rack.0.first(),
            Kind::Daily | Kind::Practice => rack.find(theirs.start()),
        };
        ours.filter(|ours| ours.has_begun())
    }
}

/// Editors re-save JSON as UTF-8 or UTF-16, with or without a byte order mark.
fn decode(file: &[u8]) -> Result<String, BackupError> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, _) = bytes.as_chunks();
        char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect()
    };
    let text = match file {
        _ if file.len() > MAX_BACKUP_BYTES => return Err(BackupError::TooLarge),
        [0xFF, 0xFE, rest @ ..] | rest @ [1..=255, 0, ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] | rest @ [0, 1..=255, ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => str::from_utf8(rest).ok().map(String::from),
    };
    text.ok_or(BackupError::NotText)
}
