//! The records of each board. Merging lowers nothing, and meeting a game twice counts it once.

use std::fmt;

use mulberry_engine::{Size, Tile};
use serde::{Deserialize, Serialize};

use super::{Contents, Key, Role, SavedGame};

/// A board that has records of its own. A daily also counts as a 4x4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum BoardKey {
    Size(Size),
    Daily,
}

impl BoardKey {
    pub(super) fn named(name: &str) -> Option<Self> {
        if name == "daily" { Some(Self::Daily) } else { name.parse().ok().map(Self::Size) }
    }
}

/// Writes `4x4` or `daily`.
impl fmt::Display for BoardKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(size) => size.fmt(f),
            Self::Daily => f.write_str("daily"),
        }
    }
}

impl TryFrom<String> for BoardKey {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::named(&name).ok_or("invalid board")
    }
}

impl From<BoardKey> for String {
    fn from(board: BoardKey) -> Self {
        board.to_string()
    }
}

/// The highest that a game, or many games, ever reached. Marks only rise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "MarksRow", into = "MarksRow")]
pub(crate) struct Marks {
    pub(crate) score: u64,
    /// The best score before any undo or hint.
    pub(crate) unaided: u64,
    pub(crate) biggest: Tile,
}

type MarksRow = (u64, u64, Tile);

impl From<MarksRow> for Marks {
    fn from((score, unaided, biggest): MarksRow) -> Self {
        Self { score, unaided, biggest }
    }
}

impl From<Marks> for MarksRow {
    fn from(marks: Marks) -> Self {
        (marks.score, marks.unaided, marks.biggest)
    }
}

impl Default for Marks {
    fn default() -> Self {
        Self { score: 0, unaided: 0, biggest: Tile::TWO }
    }
}

impl Marks {
    pub(super) fn raise(&mut self, other: Self) {
        self.score = self.score.max(other.score);
        self.unaided = self.unaided.max(other.unaided);
        self.biggest = self.biggest.max(other.biggest);
    }
}

/// The device that began a game, and the game's number from 1 among that device's games of its
/// size. The records count tickets, so seeing the same game again changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ticket(pub(super) u64, pub(super) u64);

/// The games that one device began on one board.
#[derive(Clone, Debug)]
pub(super) struct Tally {
    pub(super) board: BoardKey,
    pub(super) device: u64,
    /// The number of its last ticket.
    pub(super) played: u64,
    /// The numbers that reached the goal, in order.
    pub(super) won: Vec<u64>,
}

/// The figures of one board, as shown.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Figures {
    pub(crate) marks: Marks,
    pub(crate) played: u64,
    pub(crate) won: u64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Records {
    pub(super) bests: Vec<(BoardKey, Marks)>,
    pub(super) tallies: Vec<Tally>,
}

impl Records {
    pub(crate) fn marks(&self, board: BoardKey) -> Marks {
        self.bests.iter().find(|(key, _)| *key == board).map(|&(_, it)| it).unwrap_or_default()
    }

    pub(crate) fn games_played(&self) -> u64 {
        self.tallies.iter().fold(0, |sum, tally| tally.played.saturating_add(sum))
    }

    /// The biggest tile on any board. Every smaller bake was made on the way to it.
    pub(crate) fn finest_bake(&self) -> Tile {
        self.bests.iter().fold(Tile::TWO, |finest, (_, marks)| finest.max(marks.biggest))
    }

    pub(super) fn next_ticket(&self, size: Size, device: u64) -> Ticket {
        let is_its = |tally: &&Tally| (tally.board, tally.device) == (BoardKey::Size(size), device);
        Ticket(device, self.tallies.iter().find(is_its).map_or(1, |it| it.played.saturating_add(1)))
    }

    /// Gives whether anything rose.
    pub(super) fn raise(&mut self, board: BoardKey, marks: Marks) -> bool {
        let Some((_, best)) = self.bests.iter_mut().find(|(key, _)| *key == board) else {
            self.bests.push((board, marks));
            return true;
        };
        let before = *best;
        best.raise(marks);
        *best != before
    }

    /// Gives whether anything was new.
    pub(super) fn count(&mut self, theirs: &Tally) -> bool {
        let is_same = |ours: &Tally| (ours.board, ours.device) == (theirs.board, theirs.device);
        let at = self.tallies.iter().position(is_same).unwrap_or_else(|| {
            self.tallies.push(Tally { played: 0, won: Vec::new(), ..*theirs });
            self.tallies.len() - 1
        });
        let ours = &mut self.tallies[at];
        let before = (ours.played, ours.won.len());
        ours.played = ours.played.max(theirs.played);
        for number in &theirs.won {
            if let Err(place) = ours.won.binary_search(number) {
                ours.won.insert(place, *number);
            }
        }
        (ours.played, ours.won.len()) != before
    }
}

impl Contents {
    fn raise_record(&mut self, board: BoardKey, marks: Marks) {
        if self.records.raise(board, marks) {
            self.mark(Key::Bests);
        }
    }

    fn count_tally(&mut self, tally: &Tally) {
        if self.records.count(tally) {
            self.mark(Key::Tallies);
        }
    }

    pub(super) fn merge_records(&mut self, theirs: &Records) {
        theirs.bests.iter().for_each(|&(board, marks)| self.raise_record(board, marks));
        theirs.tallies.iter().for_each(|tally| self.count_tally(tally));
    }

    /// Makes sure that `game` is in the records, if it was ever played as one that counts.
    pub(super) fn add_to_records(&mut self, game: &SavedGame) {
        let (summary, board) = (&game.summary, BoardKey::Size(game.summary.size));
        if !summary.has_begun() || matches!(summary.role, Role::Challenge | Role::Scratch) {
            return;
        }
        self.raise_record(board, summary.marks);
        self.raise_record(summary.board_key(), summary.marks);
        if let Some(Ticket(device, played)) = game.play.as_ref().and_then(|play| play.ticket) {
            let won = Vec::from_iter(summary.is_won().then_some(played));
            self.count_tally(&Tally { board, device, played, won });
        }
    }

    /// The tallies also count games of which version 1 kept nothing. The games count where a tally
    /// has been lost to damage, and for the daily board, which has none.
    pub(crate) fn figures(&self, board: BoardKey) -> Figures {
        let games =
            self.counted_games(&|it| board == it.board_key() || board == BoardKey::Size(it.size));
        let won = games.iter().filter(|game| game.is_won()).count();
        let tallies = || self.records.tallies.iter().filter(|tally| tally.board == board);
        let played = tallies().fold(0, |sum, tally| tally.played.saturating_add(sum));
        Figures {
            marks: self.records.marks(board),
            played: played.max(games.len() as u64),
            won: tallies().map(|tally| tally.won.len()).sum::<usize>().max(won) as u64,
        }
    }
}
