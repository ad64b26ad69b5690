//! The facts about a game that outlive its moves.

use mulberry_engine::{Board, Date, Game, LateStart, Position, Size, Tile, technique::Skill};
use serde::{Deserialize, Serialize};

use super::{BoardKey, Marks, format::is_default};
use crate::moment::{Time, midnight};

/// The names by which skills are stored.
const SKILLS: [(Skill, &str); 6] = [
    (Skill::Corner, "corner"),
    (Skill::Row, "row"),
    (Skill::Chain, "chain"),
    (Skill::Traps, "traps"),
    (Skill::Merging, "merging"),
    (Skill::Room, "room"),
];

/// What a game is to the player. Of two games on the same tiles, the one whose role is listed first
/// stands for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    /// A game that New game dealt.
    Own,
    /// The first attempt that is its date's result.
    Daily,
    /// A first attempt that is not its date's result, because an attempt from another device was
    /// chosen.
    Unchosen,
    /// A game from a link, which that link opens again.
    Challenge,
    /// A late start as it was dealt, which counts in that start's rate of success.
    Late,
    /// A retry, a take-over or an edited board.
    Scratch,
}

impl Role {
    pub(crate) fn is_first_attempt(self) -> bool {
        matches!(self, Self::Daily | Self::Unchosen)
    }

    /// Whether two versions of one game can have these roles. A first attempt can be unchosen,
    /// and then become a challenge by being played on. No other role ever changes.
    pub(super) fn can_be_version_of(self, other: Self) -> bool {
        let is_fixed = |role| matches!(role, Self::Own | Self::Late | Self::Scratch);
        self == other || !is_fixed(self) && !is_fixed(other)
    }

    /// Whether moves in a game of this role leave the records unchanged.
    pub(crate) fn is_practice(self) -> bool {
        !matches!(self, Self::Own | Self::Daily)
    }
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Status {
    /// The player has made no move yet. A retry has this status even though it begins with the
    /// moves of another game.
    New,
    Open,
    /// No legal move is left.
    Stuck,
    /// The player ended the game.
    Ended,
}

/// Every stored game has one summary, and it is all that stays when the moves are dropped.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Row", into = "Row")]
pub(crate) struct Summary {
    /// The date of a daily's board, or else the day on which the game began.
    pub(crate) date: Date,
    /// Identifies the game on every device. It is 0 for a daily of which version 1 kept only the
    /// result.
    pub(super) id: u32,
    pub(crate) role: Role,
    pub(crate) status: Status,
    pub(crate) size: Size,
    /// When the game was last played or resumed. For a game that is over, that is when it ended.
    pub(crate) time: Time,
    pub(crate) score: u64,
    /// The moves that lead to the present board.
    pub(crate) moves: usize,
    pub(crate) undos: u64,
    pub(crate) hints: u64,
    pub(crate) marks: Marks,
    /// The exponent on each square, as a digit in base 32. Version 1 left out the empty squares
    /// and the 2s, and for some games it kept nothing.
    pub(super) tiles: String,
    /// The fingerprints of move lists that this game has had, which are used to recognise its older
    /// versions. When the moves are dropped, their fingerprint is put first.
    pub(super) lines: Vec<u32>,
    pub(super) notes: Notes,
}

/// The facts that only some games have.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Notes {
    /// The review's share of good moves.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) good: Option<u8>,
    /// The review's skill to work on.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) skill: Option<String>,
    /// The tile to make, in a late start and in any second try at it.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) aim: Option<Tile>,
    /// The milliseconds of play. A game that was begun with version 1 has none.
    #[serde(rename = "ms", skip_serializing_if = "is_default")]
    pub(super) milliseconds: Option<u64>,
}

/// A summary is stored as a list, which is half the size of an object. Its time is stored as the
/// seconds since its date began.
type Row =
    (Date, u32, Role, Status, usize, i32, u64, usize, u64, u64, Marks, String, Vec<u32>, Notes);

impl TryFrom<Row> for Summary {
    type Error = &'static str;

    fn try_from(row: Row) -> Result<Self, Self::Error> {
        let (date, id, role, status, side, seconds, score, moves, undos, hints, marks, ..) = row;
        let (.., tiles, lines, notes) = row;
        let size = Size::from_side(side).ok_or("invalid size")?;
        let time = midnight(date) + Time::from(seconds);
        #[rustfmt::skip]
        let summary = Self {
            date, id, role, status, size, time, score, moves, undos, hints, marks, tiles, lines, notes,
        };
        Ok(summary)
    }
}

impl From<Summary> for Row {
    #[rustfmt::skip]
    fn from(it: Summary) -> Self {
        let seconds = i32::try_from(it.time - midnight(it.date)).unwrap_or(i32::MAX);
        (
            it.date, it.id, it.role, it.status, it.size.side(), seconds, it.score, it.moves,
            it.undos, it.hints, it.marks, it.tiles, it.lines, it.notes,
        )
    }
}

/// The text of [`Summary::tiles`] for `board`.
pub(super) fn tiles_of(board: &Board) -> String {
    board.size().squares().map(|square| board.get(square).map_or('0', digit_of)).collect()
}

pub(super) fn digit_of(tile: Tile) -> char {
    char::from_digit(tile.exponent().into(), 32).expect("an exponent is below 32")
}

impl Summary {
    /// The summary of a game in which nothing has happened.
    pub(super) fn new(role: Role, size: Size, id: u32, date: Date) -> Self {
        Self {
            date,
            id,
            role,
            status: Status::New,
            size,
            time: midnight(date),
            score: 0,
            moves: 0,
            undos: 0,
            hints: 0,
            marks: Marks::default(),
            tiles: String::new(),
            lines: Vec::new(),
            notes: Notes::default(),
        }
    }

    /// Updates the tiles, the score, the marks and the status from the current position of `game`.
    pub(super) fn update_from(&mut self, game: &Game) {
        let board = game.board();
        self.tiles = tiles_of(&board);
        (self.score, self.moves) = (game.score(), game.played());
        let unaided = if self.is_helped() { 0 } else { self.score };
        self.marks.raise(Marks { score: self.score, unaided, biggest: board.biggest() });
        if self.status != Status::New {
            self.status = if board.is_stuck() { Status::Stuck } else { Status::Open };
        }
    }

    fn tile_values(&self) -> impl Iterator<Item = u32> {
        self.tiles.chars().filter_map(|digit| digit.to_digit(32)).map(|it| (1 << it) & !1)
    }

    /// The present board, if the place of every tile is known.
    pub(crate) fn board(&self) -> Option<Board> {
        let board = Board::from_tiles(self.tile_values().map(Tile::from_value)).ok();
        board.filter(|board| board.size() == self.size)
    }

    pub(super) fn has_same_board(&self, other: &Self) -> bool {
        self.tiles == other.tiles
    }

    pub(super) fn knows_tiles(&self) -> bool {
        !self.tiles.is_empty()
    }

    /// How often the game made `bake`, as far as its tiles are known. A tile leaves the board only
    /// by merging, so every such bake is still there, either by itself or as part of a bigger tile.
    pub(super) fn times_made(&self, bake: Tile) -> u64 {
        let biggest = (!self.knows_tiles()).then_some(self.marks.biggest.value());
        let values = self.tile_values().chain(biggest);
        let held: u64 = values.map(|value| u64::from(value / bake.value())).sum();
        match bake {
            Tile::FOUR if self.knows_tiles() => held.saturating_sub(self.dealt_fours()),
            Tile::FOUR => 0,
            _ => held,
        }
    }

    fn dealt_fours(&self) -> u64 {
        let sum = self.tile_values().map(u64::from).sum();
        Position::dealt_fours(sum, self.moves as u64).unwrap_or(0)
    }

    pub(crate) fn board_key(&self) -> BoardKey {
        if self.role.is_first_attempt() { BoardKey::Daily } else { BoardKey::Size(self.size) }
    }

    /// Whether the player has ever made a move in it, even one that was then undone.
    pub(crate) fn has_begun(&self) -> bool {
        self.status != Status::New
    }

    /// Whether it has no move left, or the player has ended it.
    pub(crate) fn is_over(&self) -> bool {
        matches!(self.status, Status::Stuck | Status::Ended)
    }

    /// Whether the game is listed as unfinished on the Games page. A game that was undone to its
    /// start is not listed.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.status == Status::Open && self.moves > 0
    }

    /// Whether every move has been undone.
    pub(super) fn is_undone(&self) -> bool {
        self.status == Status::Open && self.moves == 0
    }

    /// Whether this is a first attempt that is over. Undo cannot reopen such a game.
    pub(crate) fn is_final(&self) -> bool {
        self.role.is_first_attempt() && self.is_over()
    }

    /// Whether this is the chosen first attempt at the daily board of `date`.
    pub(super) fn is_daily_of(&self, date: Date) -> bool {
        (self.role, self.date) == (Role::Daily, date)
    }

    /// Whether the game counts in the records: it has begun and is not practice.
    pub(crate) fn counts(&self) -> bool {
        self.has_begun() && !self.role.is_practice()
    }

    /// Whether the figures of `board` include the game, if it counts at all.
    pub(crate) fn is_on(&self, board: BoardKey) -> bool {
        board == self.board_key() || board == BoardKey::Size(self.size)
    }

    /// The late start whose rate of success the game counts in.
    pub(crate) fn dealt_late_start(&self) -> Option<LateStart> {
        self.late_start().filter(|_| self.role == Role::Late)
    }

    /// The late start that the game is, or is a second try at.
    pub(crate) fn late_start(&self) -> Option<LateStart> {
        LateStart::aiming_for(self.notes.aim?)
    }

    pub(crate) fn is_missed_late_start(&self) -> bool {
        self.late_start().is_some() && self.is_over() && !self.is_won()
    }

    pub(super) fn set_late_start(&mut self, start: LateStart) {
        self.notes.aim = Some(start.aim());
    }

    /// The tile that wins this game.
    pub(crate) fn goal(&self) -> Tile {
        self.late_start().map_or(self.size.goal(), LateStart::aim)
    }

    pub(crate) fn is_won(&self) -> bool {
        self.marks.biggest >= self.goal()
    }

    /// The milliseconds of play, unless the game is from before they were counted.
    pub(crate) fn milliseconds(&self) -> Option<u64> {
        self.notes.milliseconds.or((!self.has_begun()).then_some(0))
    }

    pub(crate) fn add_milliseconds(&mut self, more: u64) {
        self.notes.milliseconds = self.milliseconds().map(|so_far| so_far.saturating_add(more));
    }

    /// Whether the game is over or won. A won game may still be being played.
    pub(crate) fn is_decided(&self) -> bool {
        self.is_over() || self.is_won()
    }

    /// Whether the Progress page includes the game.
    pub(crate) fn is_result(&self) -> bool {
        self.counts() && self.is_decided()
    }

    /// Of two first attempts at one date, the one with the greater rank is the result by default.
    pub(super) fn rank(&self) -> (bool, u64, usize) {
        (self.is_over(), self.score, self.moves)
    }

    pub(crate) fn is_helped(&self) -> bool {
        self.undos > 0 || self.hints > 0
    }

    pub(crate) fn good_moves(&self) -> Option<u8> {
        self.notes.good.map(|share| share.min(100))
    }

    pub(crate) fn skill(&self) -> Option<Skill> {
        let name = self.notes.skill.as_deref()?;
        SKILLS.into_iter().find(|&(_, known)| known == name).map(|(skill, _)| skill)
    }

    pub(crate) fn set_review(&mut self, good_moves: Option<u8>, skill: Option<Skill>) {
        let name = SKILLS.into_iter().find(|&(known, _)| Some(known) == skill);
        (self.notes.good, self.notes.skill) = (good_moves, name.map(|(_, name)| name.into()));
    }

    /// Copies the review from `other`, unless this summary already has a review. Both must describe
    /// the same result.
    pub(super) fn merge_review(&mut self, other: &Notes) {
        if self.notes.good.is_none() && self.notes.skill.is_none() {
            (self.notes.good, self.notes.skill) = (other.good, other.skill.clone());
        }
    }
}
