//! The one reader of version 1, for saves and backups alike.
//!
//! Version 1 kept a game in up to five lists. The *library* and the *racks* (the keys from
//! [`OldKey::Three`] to [`OldKey::Scratch`]) hold whole attempts, so they are read first. The
//! *days*, the *results* and the *archive* then add only the games that are missing, and facts that
//! an attempt lacks.

use mulberry_engine::{Date, Direction, Game, Link, Moves, Size, Start, Tile};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{
    BoardKey, Contents, Contest, DayKind, Entry, Key, Marks, OldKey, Records, Role, SavedGame,
    SharedResult, Status, Summary,
    browser::BrowserState,
    format::{self, Damage, read, read_rows, rows_of},
    game::{Play, id_from},
    records::{Tally, Ticket},
    summary::{Notes, digit_of},
    versions::fingerprint,
};
use crate::moment::{DAY, Time, midnight};

/// The most fingerprints of undone lines that a migrated game keeps. The latest lines are kept.
const KEPT_LINES: usize = 64;

/// Version 1 stored no times, so each game gets a time from its position in its list. These are the
/// base times, in seconds after midnight. They sort the results first, and the most recently opened
/// games last.
const ARCHIVE_TIME: Time = 1000;
const LIBRARY_TIME: Time = 3000;
const RACK_TIME: Time = 3100;

#[derive(Deserialize)]
struct Attempt {
    game: (String, Moves, usize),
    ticket: Option<OldTicket>,
    #[serde(default)]
    marks: Marks,
    #[serde(default)]
    undos: u64,
    #[serde(default)]
    hints: u64,
    #[serde(default)]
    record: u64,
    #[serde(default)]
    cheered: bool,
    #[serde(default)]
    closed: bool,
    beat: Option<u64>,
    #[serde(default)]
    is_beat_practice: bool,
    #[serde(default)]
    id: u64,
    opened: Option<Date>,
    #[serde(default)]
    shared: Vec<u64>,
    /// The undos, and each branch: how many moves came before it, and the moves that it dropped.
    #[serde(default)]
    history: (u64, Vec<(usize, Moves)>),
    retry: Option<(Moves, usize)>,
}

#[derive(Deserialize)]
struct OldTicket {
    device: u64,
    number: u64,
    date: Date,
}

#[derive(Deserialize)]
struct LibraryEntry {
    role: Role,
    attempt: Attempt,
}

#[derive(Deserialize)]
struct ArchiveEntry {
    #[serde(with = "format::start")]
    start: Start,
    moves: Moves,
    date: Date,
}

#[derive(Deserialize)]
struct ResultNotes {
    #[serde(default)]
    tiles: Vec<Tile>,
    good: Option<u8>,
    skill: Option<String>,
}

#[derive(Deserialize)]
struct Record<'a> {
    #[serde(borrow)]
    marks: Option<&'a RawValue>,
    tallies: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct OldTally {
    device: u64,
    played: u64,
    won: Vec<u64>,
}

#[derive(Deserialize)]
struct OldSchool<'a> {
    #[serde(borrow)]
    passed: Option<&'a RawValue>,
    puzzles: Option<&'a RawValue>,
}

/// Merges the keys of version 1 into the contents. The keys must be read in the order of
/// [`OldKey`].
pub(super) struct Reader<'a> {
    contents: &'a mut Contents,
    /// The date to use for a game that has no date.
    today: Date,
    /// The daily that was opened last.
    last_daily: Option<Start>,
    /// The time of the last result.
    last_time: Time,
}

impl<'a> Reader<'a> {
    pub(super) fn new(contents: &'a mut Contents, today: Date) -> Self {
        Self { contents, today, last_daily: None, last_time: 0 }
    }

    pub(super) fn read(&mut self, old: OldKey, data: &RawValue, damage: &mut Vec<Damage>) {
        let (key, mut index) = (Key::Old(old), -1);
        let whole = match old {
            OldKey::Records => self.read_records(data, damage),
            OldKey::School => self.read_school(data, damage),
            OldKey::Device => self.read_device(data),
            _ => {
                return read_rows(key, &rows_of(key, data, damage), damage, |row| {
                    index += 1;
                    self.read_row(old, index, row)
                });
            }
        };
        damage.extend(whole.is_none().then(|| Damage::of_key(key, data.get())));
    }

    fn read_row(&mut self, key: OldKey, index: Time, row: &RawValue) -> Option<()> {
        let role = match key {
            OldKey::Library => {
                let LibraryEntry { role, attempt } = read(row)?;
                let game = self.game_of(role, attempt, LIBRARY_TIME - index)?;
                self.contents.merge_game(game, false);
                return Some(());
            }
            OldKey::Days => return self.read_day(row),
            OldKey::Results => return self.read_result(row),
            OldKey::Archive => return self.read_archived(read(row)?, ARCHIVE_TIME - index),
            OldKey::Three | OldKey::Four | OldKey::Five => Role::Own,
            OldKey::Daily => Role::Daily,
            OldKey::Practice => Role::Challenge,
            OldKey::Scratch => Role::Scratch,
            OldKey::Records | OldKey::School | OldKey::Device => return None,
        };
        let game = self.game_of(role, read(row)?, RACK_TIME - index)?;
        if (role, index) == (Role::Daily, 0) {
            self.last_daily = game.start();
        }
        self.contents.merge_game(game, (role, index) == (Role::Own, 0));
        Some(())
    }

    fn game_of(&mut self, role: Role, old: Attempt, seconds: Time) -> Option<SavedGame> {
        let (start, moves, played) = (format::start::read(&old.game.0)?, old.game.1, old.game.2);
        let mut game = Game::replay(start, moves).ok().filter(|game| played <= game.played())?;
        let lines = dropped_lines(game.moves(), &old.history.1);
        game.seek(played);
        let is_closed = old.closed && role == Role::Daily;
        if is_closed {
            game.forget_redo();
        }
        let ticket = old.ticket.as_ref().map(|it| Ticket(it.device, it.number));
        // When an import of version 1 turned an attempt into a challenge, the challenge's id was
        // the sum of the ticket's two numbers. Using that sum here lets the two be matched.
        let id = ticket.map_or(old.id, |Ticket(device, number)| device.wrapping_add(number));
        let date = old.ticket.map(|it| it.date).or(old.opened).unwrap_or(self.today);
        let is_untouched =
            game.moves().is_empty() || role == Role::Scratch && old.marks == Marks::default();
        let play = Play {
            start,
            moves: game.moves().clone(),
            ticket,
            record: old.record,
            win_card_dismissed: old.cheered,
            taken_over: 0,
            began: 0,
            shared: old.shared,
            retry: old.retry,
        };
        let bits = if id == 0 { start.seed() } else { id };
        let mut summary = SavedGame::new(role, Game::new(start), date, bits).summary;
        summary.status = if is_untouched { Status::New } else { Status::Open };
        (summary.undos, summary.hints, summary.lines) = (old.undos, old.hints, lines);
        summary.marks.raise(old.marks);
        summary.update_from(&game);
        if is_closed && summary.status == Status::Open {
            summary.status = Status::Ended;
        }
        summary.time = midnight(summary.date) + seconds;
        let game = SavedGame::with_moves(summary.id, summary, play)?;
        if let Some(score) = old.beat {
            let result =
                SharedResult { is_practice: old.is_beat_practice, ..SharedResult::of(score) };
            let entry = Entry { result, ..Entry::default() };
            _ = self.contents.add_entry(Contest::of(start), entry, date);
        }
        // Version 1 let the streak wait for yesterday's open attempt, and no streak may get shorter.
        let Summary { status, date, .. } = game.summary;
        if (role, status, date.next()) == (Role::Daily, Status::Open, Some(self.today)) {
            self.contents.add_day(DayKind::Excused, date);
        }
        Some(game)
    }

    fn read_day(&mut self, row: &RawValue) -> Option<()> {
        let (date, score, moves, undos, hints, earned, marks) = read(row)?;
        let day = Summary {
            score,
            moves,
            undos,
            hints,
            marks,
            status: Status::Ended,
            ..Summary::new(Role::Daily, Size::Four, 0, date)
        };
        if earned {
            self.contents.add_day(DayKind::Played, date);
        }
        if !self.contents.day(date).is_some_and(|known| known.summary.has_begun()) {
            self.contents.merge_game(SavedGame::without_moves(day), false);
        }
        Some(())
    }

    fn read_result(&mut self, row: &RawValue) -> Option<()> {
        let (date, side, id, score, biggest, notes): (_, _, _, _, _, ResultNotes) = read(row)?;
        let role = if id == 0 { Role::Daily } else { Role::Own };
        let is_same_day = (midnight(date)..midnight(date) + DAY).contains(&self.last_time);
        self.last_time = if is_same_day { self.last_time + 1 } else { midnight(date) + 1 };
        let result = SavedGame::without_moves(Summary {
            score,
            marks: Marks { score, unaided: 0, biggest },
            status: Status::Ended,
            time: self.last_time,
            tiles: notes.tiles.into_iter().map(digit_of).collect(),
            notes: Notes { good: notes.good, skill: notes.skill, ..Notes::default() },
            ..Summary::new(role, Size::from_side(side)?, id, date)
        });

        let mut known = self.contents.take_games(date, |it| it.is_same_game(&result));
        let is_same = |it: &&mut Summary| it.is_over() && (it.role, it.score) == (role, score);
        for same in known.iter_mut().map(|it| &mut it.summary).filter(is_same) {
            same.time = result.summary.time;
            same.merge_review(&result.summary.notes);
            if !same.knows_tiles() {
                same.tiles.clone_from(&result.summary.tiles);
            }
        }
        if !known.iter().any(|it| it.summary.has_begun()) {
            known.push(result);
        }
        known.into_iter().for_each(|game| _ = self.contents.insert(game));
        Some(())
    }

    fn read_archived(&mut self, entry: ArchiveEntry, seconds: Time) -> Option<()> {
        let role = match entry.start {
            Start::Daily(_) => Role::Daily,
            Start::Seeded { .. } => Role::Own,
            Start::Board { .. } => return None,
        };
        let mut game =
            SavedGame::new(role, Game::replay(entry.start, entry.moves).ok()?, entry.date, 0);
        let is_stuck = game.game()?.board().is_stuck();
        let summary = &mut game.summary;
        summary.status = if is_stuck { Status::Stuck } else { Status::Ended };
        summary.time += seconds;
        // The archive does not say which help was used, or whose attempt a daily was.
        summary.marks.unaided = 0;
        summary.id = if role == Role::Daily { 0 } else { summary.id };

        let is_known = |it: &&SavedGame| {
            it.summary.role == role && it.summary.has_begun() && it.is_same_game(&game)
        };
        let known = Vec::from_iter(self.contents.games_near(game.summary.date).filter(is_known));
        let is_result = |it: &&SavedGame| !it.has_moves() && it.includes(&game);
        if !known.is_empty() && !known.iter().any(is_result) {
            // Version 1 also archived a line that scored more than the stored game but was later
            // undone. Such a line is kept as a scratch game, so it can still be replayed.
            let line = game.fingerprint()?;
            let mut lines = known.iter().filter_map(|it| it.play.as_ref());
            let is_kept =
                lines.any(|it| fingerprint(it.moves.iter().take(game.line_length())) == line);
            if is_kept || known.iter().any(|it| it.summary.score >= game.summary.score) {
                return Some(());
            }
            (game.summary.role, game.summary.id) = (Role::Scratch, id_from(line.into()));
        }
        self.contents.merge_game(game, false);
        Some(())
    }

    /// The records are a list of three rows, for 3x3, 4x4 and 5x5. A row's marks and tallies are
    /// parsed separately, so that damage to one does not lose the other.
    fn read_records(&mut self, data: &RawValue, damage: &mut Vec<Damage>) -> Option<()> {
        let (key, mut records) = (Key::Old(OldKey::Records), Records::default());
        let rows = read::<Vec<&RawValue>>(data).filter(|rows| rows.len() == 3)?;
        for (size, row) in [Size::Three, Size::Four, Size::Five].into_iter().zip(rows) {
            let board = BoardKey::Size(size);
            let Record { marks, tallies } =
                read(row).unwrap_or(Record { marks: None, tallies: None });
            let marks = marks.and_then(read).map(|marks| records.raise(board, marks));
            let tallies = tallies.map(|tallies| {
                read_rows(key, &rows_of(key, tallies, damage), damage, |row| {
                    let OldTally { device, played, won } = read(row)?;
                    records.merge_tally(&Tally { board, device, played, won });
                    Some(())
                });
            });
            damage.extend(marks.and(tallies).is_none().then(|| Damage::of_row(key, row)));
        }
        self.contents.merge_records(&records);
        Some(())
    }

    fn read_school(&mut self, data: &RawValue, damage: &mut Vec<Damage>) -> Option<()> {
        let (OldSchool { passed, puzzles }, mut school) = (read(data)?, Contents::default());
        let first_damage = damage.len();
        for (key, rows) in [(Key::Lessons, passed), (Key::Puzzles, puzzles)] {
            if let Some(rows) = rows {
                school.read(key, &rows_of(key, rows, damage), damage);
            }
        }
        damage[first_damage..].iter_mut().for_each(|it| it.key = Key::Old(OldKey::School));
        self.contents.merge(school);
        Some(())
    }

    fn read_device(&mut self, data: &RawValue) -> Option<()> {
        let mut browser: BrowserState = read(data)?;
        if let (Ok(Link::Today), Some(start)) = (browser.home.parse(), self.last_daily) {
            browser.home = Link::Game { start, beat: None }.to_string();
        }
        self.contents.browser.merge(browser);
        self.contents.mark_changed(Key::Browser);
        Some(())
    }
}

/// The fingerprints of the latest lines that `branches` dropped from a game that now has `moves`.
fn dropped_lines(moves: &Moves, branches: &[(usize, Moves)]) -> Vec<u32> {
    let (mut line, mut dropped) = (Vec::<Direction>::from_iter(moves.iter()), Vec::new());
    for (kept, tail) in branches.iter().rev() {
        line.truncate(*kept);
        let shared = line.len();
        line.extend(tail.iter());
        let lengths = (shared + 1..=line.len()).rev().take(KEPT_LINES - dropped.len());
        dropped.extend(lengths.map(|length| fingerprint(line[..length].iter().copied())));
    }
    dropped
}
