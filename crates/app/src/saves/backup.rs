//! All the saves in one file: writing it and reading it.

use std::collections::BTreeMap;

use mulberry_engine::Date;
use serde::Deserialize;
use serde_json::{error::Category, value::RawValue};

use super::{
    Contents, Key, Loss, OldKey, Role, SavedGame, Saves,
    format::{Damage, VERSION, read, rows_of},
    version1::Reader,
};

/// The size of the largest backup file that is read. The backup of a full store is smaller than
/// this, even if it has been indented and saved as UTF-16.
pub const MAX_BACKUP_BYTES: u64 = 100_000_000;

const GAME: &str = "Mulberry Lane Bakery";

/// Every backup of version 1 had all of these parts, so a missing part is reported as damage.
const VERSION_1_PARTS: [Key; 9] = [
    Key::Old(OldKey::Three),
    Key::Old(OldKey::Four),
    Key::Old(OldKey::Five),
    Key::Old(OldKey::Daily),
    Key::Old(OldKey::Practice),
    Key::Old(OldKey::Records),
    Key::Old(OldKey::Days),
    Key::Old(OldKey::Archive),
    Key::Settings,
];

/// Why a file cannot be imported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// The file is larger than [`MAX_BACKUP_BYTES`].
    TooLarge,
    /// The file cannot be read as text.
    NotText,
    /// The file is in UTF-16, and has no byte order mark to say so.
    UnmarkedUtf16,
    /// The file is empty.
    Empty,
    /// The end of the file is missing.
    CutShort,
    /// The file has a JSON syntax error on this line.
    NotJson(usize),
    /// The file is not a backup of this game.
    Foreign,
    /// A later release wrote the file, in a format that this build does not know.
    Newer,
    /// Storage is blocked, or has no room for the backup.
    NoRoom,
}

#[derive(Deserialize)]
struct File<'a> {
    game: String,
    version: u64,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

/// A backup file that has been read.
#[derive(Clone)]
pub(crate) struct Backup {
    pub(crate) contents: Contents,
    /// What was damaged in the file, and is left out.
    pub(crate) losses: Vec<Loss>,
}

impl Backup {
    /// Whether pasted text looks like a backup, even an incomplete one.
    pub(crate) fn is_in(text: &str) -> bool {
        text.contains(&format!("\"{GAME}\"")) && text.contains('{')
    }

    /// Reads the backup in `text`. Any words or code fence around the JSON are ignored.
    pub(crate) fn read(text: &str, today: Date) -> Result<Self, BackupError> {
        let File { game, version, data } = read_file(text)?;
        if version > VERSION {
            return Err(BackupError::Newer);
        }
        let parts =
            data.filter(|_| version > 0 && game.trim().eq_ignore_ascii_case(GAME)).and_then(read);
        let parts: BTreeMap<String, &RawValue> = parts.ok_or(BackupError::Foreign)?;
        let mut backup = Self { contents: Contents::default(), losses: Vec::new() };
        let (mut known, mut damage) = (BTreeMap::new(), Vec::new());
        for (name, data) in parts {
            match Key::named(&name) {
                Some(Key::Browser | Key::Old(OldKey::Device)) => {}
                Some(key) => _ = known.insert(key, data),
                // Most parts are games, so a part with an unknown name is reported as a lost game.
                None => damage.push(Damage::of_key(Key::Game(0), data.get())),
            }
        }
        let missing = VERSION_1_PARTS.iter().filter(|key| version == 1 && !known.contains_key(key));
        damage.extend(missing.map(|&key| Damage::of_key(key, "")));
        backup.read_parts(known, today, &mut damage);
        backup.losses = damage.iter().map(Damage::loss).collect();
        Ok(backup)
    }

    fn read_parts(
        &mut self,
        mut parts: BTreeMap<Key, &RawValue>,
        today: Date,
        damage: &mut Vec<Damage>,
    ) {
        let contents = &mut self.contents;
        let old_parts = parts.split_off(&Key::Old(OldKey::Records));
        parts
            .into_iter()
            .for_each(|(key, data)| contents.read(key, &rows_of(key, data, damage), damage));
        let mut reader = Reader::new(contents, today);
        for (key, data) in old_parts {
            if let Key::Old(key) = key {
                reader.read(key, data, damage);
            }
        }
        for game in contents.games.clone() {
            if game.game().is_none() {
                damage.extend(contents.discard_unplayable(game.handle()));
            } else if !belongs_in_backup(&game) {
                contents.remove(game.handle());
            }
        }
        let boards = std::mem::take(&mut contents.boards).into_iter();
        contents.boards = boards.filter(|&(_, it)| contents.game(it.into()).is_some()).collect();
        contents.resolve_conflicts();
        contents.recount();
        contents.date_old_bakes(today);
    }
}

fn read_file(text: &str) -> Result<File<'_>, BackupError> {
    let (before, json) = text.split_at(text.find('{').unwrap_or(0));
    let file = serde_json::Deserializer::from_str(json).into_iter().next();
    file.ok_or(BackupError::Empty)?.map_err(|error| match error.classify() {
        // The browser decodes a file with no byte order mark as UTF-8. Binary data then has
        // replacement characters, and UTF-16 has NULs.
        _ if text.contains(char::REPLACEMENT_CHARACTER) => BackupError::NotText,
        _ if text.contains('\0') => BackupError::UnmarkedUtf16,
        _ if !json.starts_with('{') => BackupError::Foreign,
        Category::Eof => BackupError::CutShort,
        Category::Data => BackupError::Foreign,
        Category::Syntax | Category::Io => {
            BackupError::NotJson(before.matches('\n').count() + error.line())
        }
    })
}

/// A game that has begun is always exported. An untouched game is exported only if it is a daily or
/// a challenge in which a hint has been counted.
fn belongs_in_backup(game: &SavedGame) -> bool {
    let has_hint = matches!(game.summary.role, Role::Daily | Role::Challenge) && !game.is_blank();
    game.summary.has_begun() || has_hint
}

impl Saves {
    /// Returns the text of the backup file. The history must have been loaded.
    pub(crate) fn export(&mut self) -> String {
        let contents = &mut self.contents;
        let games = contents.games.iter().filter(|game| belongs_in_backup(game));
        let mut keys = Vec::from_iter(games.clone().map(|game| Key::Game(game.number)));
        let changed = games.filter(|game| game.has_line_to_remember()).map(SavedGame::handle);
        for handle in Vec::from_iter(changed) {
            contents.edit(handle, SavedGame::remember_line);
        }
        keys.extend([Key::Boards, Key::Bests, Key::Tallies, Key::Settings, Key::Firsts]);
        keys.extend([Key::Streak, Key::Player, Key::Friends, Key::Lessons, Key::Puzzles]);
        keys.extend(contents.orders.0.iter().map(|it| Key::Orders(it.month())));
        keys.dedup();
        keys.extend(contents.months.iter().map(|it| Key::Summaries(it.month, it.board)));
        let part = |key| Some(format!(r#""{key}":{}"#, contents.data(key)?));
        let parts = Vec::from_iter(keys.into_iter().filter_map(part)).join(",");
        format!(r#"{{"game":"{GAME}","version":{VERSION},"data":{{{parts}}}}}"#) + "\n"
    }
}
