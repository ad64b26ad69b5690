//! A short result for every game that has ended.

use mulberry_engine::{Board, Date, Game, Size, Start, Tile, technique::Skill};
use serde::{Deserialize, Serialize};

use super::{
    format::{UnknownFields, keep_unknown},
    slot::Document,
};

/// These take about 800 kB, a sixth of what a browser stores.
const KEPT_RESULTS: usize = 10_000;

/// The names by which skills are stored.
const SKILLS: [(Skill, &str); 6] = [
    (Skill::Corner, "corner"),
    (Skill::Row, "row"),
    (Skill::Chain, "chain"),
    (Skill::Traps, "traps"),
    (Skill::Merging, "merging"),
    (Skill::Room, "room"),
];

/// How one game ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Row", into = "Row")]
pub(crate) struct GameResult {
    pub(super) date: Date,
    side: usize,
    /// It tells the game from the others of its date: 32 bits of its seed, or 0 for the daily.
    id: u32,
    pub(crate) score: u64,
    pub(crate) biggest: Tile,
    notes: Notes,
}

/// What is known of some games only.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Notes {
    /// The tiles of the last board, from 4 up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tiles: Vec<Tile>,
    /// The review's share of good moves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    good: Option<u8>,
    /// The review's skill to work on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    skill: Option<String>,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl Notes {
    fn fill_from(&mut self, other: Self) {
        if self.tiles.is_empty() {
            self.tiles = other.tiles;
        }
        if self.good.is_none() {
            (self.good, self.skill) = (other.good, other.skill);
        }
        keep_unknown(&mut self.unknown, other.unknown);
    }
}

/// A result is stored as a row, which is half the size of an object.
type Row = (Date, usize, u32, u64, Tile, Notes);

impl From<Row> for GameResult {
    fn from((date, side, id, score, biggest, notes): Row) -> Self {
        Self { date, side, id, score, biggest, notes }
    }
}

impl From<GameResult> for Row {
    fn from(it: GameResult) -> Self {
        (it.date, it.side, it.id, it.score, it.biggest, it.notes)
    }
}

impl GameResult {
    /// The result of the game from `start` that was begun on `date`.
    pub(super) fn new(start: Start, date: Date, score: u64, biggest: Tile) -> Self {
        let date = if let Start::Daily(its_own) = start { its_own } else { date };
        Self {
            date,
            side: start.size().side(),
            id: id_of(start),
            score,
            biggest,
            notes: Notes::default(),
        }
    }

    pub(super) fn with_tiles_of(mut self, board: Option<Board>) -> Self {
        let tiles = board.iter().flat_map(Board::tiles).map(|(_, tile)| tile);
        self.notes.tiles = tiles.filter(|&tile| tile > Tile::TWO).collect();
        self
    }

    pub(super) fn knows_tiles(&self) -> bool {
        !self.notes.tiles.is_empty() || self.biggest == Tile::TWO
    }

    /// How often the game made `bake`, as far as its tiles are known. Nothing leaves the board
    /// but by a merge, so each one that was made is still there, alone or inside a bigger tile.
    pub(super) fn times_made(&self, bake: Tile) -> u64 {
        let tiles = if self.knows_tiles() { &self.notes.tiles[..] } else { &[self.biggest] };
        tiles.iter().map(|tile| u64::from(tile.value() / bake.value())).sum()
    }

    pub(crate) fn is_on(&self, size: Size) -> bool {
        self.side == size.side()
    }

    pub(crate) fn is_daily(&self) -> bool {
        self.id == 0
    }

    pub(crate) fn good_moves(&self) -> Option<u8> {
        self.notes.good.map(|share| share.min(100))
    }

    pub(crate) fn skill(&self) -> Option<Skill> {
        let name = self.notes.skill.as_deref()?;
        SKILLS.into_iter().find(|&(_, known)| known == name).map(|(skill, _)| skill)
    }

    pub(super) fn is_of(&self, game: &Game) -> bool {
        self.is_same_game(&Self::new(game.start(), self.date, 0, self.biggest))
            && self.score == game.score()
    }

    pub(super) fn reviewed(mut self, good_moves: Option<u8>, skill: Option<Skill>) -> Self {
        let name = SKILLS.into_iter().find(|&(known, _)| Some(known) == skill);
        (self.notes.good, self.notes.skill) = (good_moves, name.map(|(_, name)| name.into()));
        self
    }

    /// A game can end twice, by way of an undo. The higher score then stands.
    fn is_outdone_by(&self, other: &Self) -> bool {
        self.score < other.score
    }

    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        (self.date, self.side, self.id) == (other.date, other.side, other.id)
    }
}

fn id_of(start: Start) -> u32 {
    match start {
        Start::Daily(_) => 0,
        _ => ((start.seed() ^ start.seed() >> 32) as u32).max(1),
    }
}

/// The results in the order of their dates, and within a date in the order of ending.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Results(Vec<GameResult>);

impl Results {
    /// These results in one order with `dailies`, which must be in the order of their dates. A
    /// daily is stored here for its tiles and its review, which hold while it has the same score.
    pub(super) fn joined_with(&self, dailies: impl Iterator<Item = GameResult>) -> Vec<GameResult> {
        let mut own = self.0.iter().filter(|result| !result.is_daily()).cloned().peekable();
        let mut all = Vec::new();
        for daily in dailies {
            all.extend(std::iter::from_fn(|| own.next_if(|result| result.date < daily.date)));
            let stored = self.search(&daily).ok().map(|at| &self.0[at]);
            all.push(stored.filter(|it| it.score == daily.score).cloned().unwrap_or(daily));
        }
        all.extend(own);
        all
    }

    /// The place of the same game as `result`, or else the place where it belongs.
    fn search(&self, result: &GameResult) -> Result<usize, usize> {
        let end = self.0.partition_point(|kept| kept.date <= result.date);
        let mut same_date = (0..end).rev().take_while(|&at| self.0[at].date == result.date);
        same_date.find(|&at| self.0[at].is_same_game(result)).ok_or(end)
    }

    /// Whether noting `result` would change anything.
    pub(super) fn lacks(&self, result: &GameResult) -> bool {
        match self.search(result) {
            Ok(at) => self.0[at].is_outdone_by(result),
            Err(at) => at > 0 || self.0.len() < KEPT_RESULTS,
        }
    }

    pub(super) fn note(&mut self, result: GameResult) {
        match self.search(&result) {
            Ok(at) if self.0[at].is_outdone_by(&result) => self.0[at] = result,
            Ok(at) if self.0[at].score == result.score => self.0[at].notes.fill_from(result.notes),
            Ok(_) => {}
            Err(at) => {
                self.0.insert(at, result);
                self.0.drain(..self.0.len().saturating_sub(KEPT_RESULTS));
            }
        }
    }
}

impl Document for Results {
    /// The stored results go first, since those that were not yet saved ended later.
    fn merge(&mut self, stored: Self) {
        std::mem::replace(self, stored).0.into_iter().for_each(|result| self.note(result));
    }

    fn belongs_under(&self, _: &str) -> bool {
        self.0.is_sorted_by_key(|result| result.date)
    }
}
