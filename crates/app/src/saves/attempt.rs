//! A game together with what undo must not restore.

use std::cmp::Ordering;

use mulberry_engine::{Date, Direction, Game, Moves, Start, Tile, Turn};
use serde::{Deserialize, Serialize};

use super::{format::UnknownFields, history::History, stored};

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
    pub(crate) fn raise(&mut self, other: Self) {
        self.score = self.score.max(other.score);
        self.unaided = self.unaided.max(other.unaided);
        self.biggest = self.biggest.max(other.biggest);
    }
}

/// A game that counts gets a ticket at its first move. Records count tickets, not events, so seeing
/// the same game again, after a reload or in a backup, changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ticket {
    pub(crate) device: u64,
    /// The game's number from 1, among that device's games of this size.
    pub(crate) number: u64,
    pub(crate) date: Date,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl Ticket {
    pub(super) fn new(device: u64, number: u64, date: Date) -> Self {
        Self { device, number, date, unknown: UnknownFields::new() }
    }
}

/// How many shared scores an attempt remembers.
const SHARED_SCORES: usize = 8;

/// The score that a link gives to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Beat {
    pub(crate) score: u64,
    pub(crate) is_practice: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    #[serde(with = "stored::game")]
    pub(crate) game: Game,
    /// A game has no ticket before its first move, and practice never has one.
    pub(crate) ticket: Option<Ticket>,
    #[serde(default)]
    pub(crate) marks: Marks,
    #[serde(default)]
    pub(crate) undos: u64,
    #[serde(default)]
    pub(crate) hints: u64,
    /// The board's best score when the game began. It is 0 if there was none, or if that is unknown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) record: u64,
    /// Whether the win card has had its turn.
    #[serde(default)]
    pub(crate) cheered: bool,
    /// Whether this is a day's first attempt and its result is final.
    #[serde(default)]
    pub(crate) closed: bool,
    /// A friend's score.
    pub(crate) beat: Option<u64>,
    /// Whether the friend made that score in practice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_beat_practice: bool,
    /// Tells a game that has no ticket from others with the same start. It is 0 if unknown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) id: u64,
    /// The day on which a game that has no ticket was opened.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) opened: Option<Date>,
    /// How many moves had been played when a look at the tiles was last counted as a hint.
    #[serde(default, skip_serializing_if = "is_default")]
    looked_at: Option<usize>,
    /// The latest scores that the player has shared, by which their own links are known.
    #[serde(default, skip_serializing_if = "is_default")]
    shared: Vec<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    history: History,
    /// For a second try at a reviewed game: all of that game's moves, and how many were kept.
    #[serde(default, skip_serializing_if = "is_default")]
    retry: Option<(Moves, usize)>,
    #[serde(flatten)]
    unknown: UnknownFields,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Attempt {
    /// Takes up `game` where it stands.
    pub(crate) fn new(game: Game) -> Self {
        Self {
            cheered: game.has_goal(),
            game,
            ticket: None,
            marks: Marks::default(),
            undos: 0,
            hints: 0,
            record: 0,
            closed: false,
            beat: None,
            is_beat_practice: false,
            id: 0,
            opened: None,
            looked_at: None,
            shared: Vec::new(),
            history: History::default(),
            retry: None,
            unknown: UnknownFields::new(),
        }
    }

    /// A second try at `reviewed`, from after `kept` of its moves.
    pub(crate) fn retry(reviewed: &Game, kept: usize) -> Self {
        let mut game = reviewed.clone();
        game.seek(kept);
        game.forget_redo();
        Self { retry: Some((reviewed.moves().clone(), kept)), ..Self::new(game) }
    }

    /// The game that this is a second try at.
    pub(crate) fn retried_game(&self) -> Option<Game> {
        Game::replay(self.start(), self.retry.clone()?.0).ok()
    }

    /// The same game as it began: at its turning point, if it is a second try.
    pub(crate) fn afresh(&self) -> Self {
        match self.retried_game().zip(self.retry.as_ref()) {
            Some((reviewed, &(_, kept))) => Self::retry(&reviewed, kept),
            None => Self::new(Game::new(self.start())),
        }
    }

    /// The same game as practice, which counts nowhere.
    pub(crate) fn as_practice(&self) -> Self {
        Self {
            ticket: None,
            closed: false,
            id: self.identity(),
            opened: self.date(),
            ..self.clone()
        }
    }

    /// With the start, this tells one game from another on every device.
    pub(crate) fn identity(&self) -> u64 {
        self.ticket.as_ref().map_or(self.id, |ticket| ticket.device.wrapping_add(ticket.number))
    }

    /// The day that the game belongs to, if that is known.
    pub(crate) fn date(&self) -> Option<Date> {
        self.ticket.as_ref().map(|ticket| ticket.date).or(self.opened)
    }

    pub(crate) fn start(&self) -> Start {
        self.game.start()
    }

    pub(crate) fn has_begun(&self) -> bool {
        !self.game.moves().is_empty()
    }

    pub(crate) fn is_in_progress(&self) -> bool {
        self.has_begun() && !self.closed && !self.game.board().is_stuck()
    }

    pub(crate) fn awaits_cheer(&self) -> bool {
        !self.cheered && self.game.has_goal()
    }

    /// Whether play could have gone from this state to `later`.
    ///
    /// It must be the same game, with no fewer undos and no lower mark, and the extra undos must
    /// be enough to take back every move that `later` does not have. Where its history is
    /// known, that must hold these moves. Only itself follows a final result.
    fn leads_to(&self, later: &Self) -> bool {
        let (ours, theirs) = (self.identity(), later.identity());
        let is_same = !self.has_begun() || ours == theirs || ours == 0 || theirs == 0;
        if self.start() != later.start() || !is_same || self.has_begun() && !later.has_begun() {
            return false;
        }
        let (played, played_later) = (self.game.played(), later.game.played());
        let pairs = self.game.moves().iter().zip(later.game.moves().iter());
        let common = pairs.take(played.min(played_later)).take_while(|(a, b)| a == b).count();
        if self.closed {
            return later.closed && common == played && common == played_later;
        }
        let extra_undos = later.undos.checked_sub(self.undos);
        extra_undos >= Some((played - common) as u64)
            && later.marks.score >= self.marks.score
            && !later.history.rules_out(&later.game, later.undos, self.game.moves())
    }

    /// How far on this is beside `other`; `None` if they are different games, or have parted ways.
    pub(crate) fn progress_beside(&self, other: &Self) -> Option<Ordering> {
        let details = |it: &Self| (it.undos, it.hints, it.cheered, it.game.moves().len());
        match (self.leads_to(other), other.leads_to(self)) {
            (true, true) => Some(details(self).cmp(&details(other))),
            (true, false) => Some(Ordering::Less),
            (false, true) => Some(Ordering::Greater),
            (false, false) => None,
        }
    }

    pub(crate) fn friend(&self) -> Option<Beat> {
        self.beat.map(|score| Beat { score, is_practice: self.is_beat_practice })
    }

    /// Takes a link's score as the friend's, unless the link is the player's own or would put a
    /// practice score in place of a real one. `own_score` is the player's present score.
    pub(crate) fn face(&mut self, beat: Beat, own_score: u64) {
        let is_own = own_score > 0 && own_score == beat.score || self.shared.contains(&beat.score);
        let is_lesser = beat.is_practice && self.friend().is_some_and(|it| !it.is_practice);
        if !is_own && !is_lesser {
            (self.beat, self.is_beat_practice) = (Some(beat.score), beat.is_practice);
        }
    }

    /// Keeps the friend's score from another state of this game, unless this state has one.
    pub(crate) fn keep_friend_of(&mut self, other: &Self) {
        if self.beat.is_none() {
            (self.beat, self.is_beat_practice) = (other.beat, other.is_beat_practice);
        }
    }

    pub(crate) fn note_shared(&mut self) {
        let score = self.game.score();
        self.shared.retain(|&earlier| earlier != score);
        self.shared.insert(0, score);
        self.shared.truncate(SHARED_SCORES);
    }

    /// Whether a look at the tiles would count as a hint. One is counted for each position.
    pub(crate) fn minds_look(&self) -> bool {
        !self.closed && !self.game.board().is_stuck() && self.looked_at != Some(self.game.played())
    }

    pub(crate) fn count_look(&mut self) {
        if self.minds_look() {
            self.looked_at = Some(self.game.played());
            self.count_hint();
        }
    }

    pub(crate) fn play(&mut self, direction: Direction) -> Option<Turn> {
        self.game.board().slide(direction)?;
        self.history.note_move(&self.game, direction);
        let turn = self.game.play(direction)?;
        let score = self.game.score();
        let unaided = if self.undos == 0 && self.hints == 0 { score } else { 0 };
        self.marks.raise(Marks { score, unaided, biggest: self.game.board().biggest() });
        Some(turn)
    }

    pub(crate) fn undo(&mut self) {
        self.cheered |= self.game.has_goal();
        if self.game.undo() {
            self.undos = self.undos.saturating_add(1);
            self.history.note_undo();
        }
    }

    pub(crate) fn count_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
    }
}
