//! A short result for every daily board that was ever played.

use mulberry_engine::{Date, Game, Size, Start, Tile};
use serde::{Deserialize, Serialize, Serializer, ser::SerializeSeq};
use serde_json::Value;

use super::{Attempt, Figures, Marks, slot::Document};

/// The tiles that each earn a day a star. The first also makes it count toward the streak.
const STAR_TILES: [u32; 3] = [512, 1024, 2048];

/// The stars of a day whose biggest tile is `biggest`.
pub(crate) fn stars(biggest: Tile) -> u8 {
    STAR_TILES.into_iter().filter(|&value| biggest.value() >= value).count() as u8
}

/// The tile that would earn the next star after `biggest`.
pub(crate) fn next_star(biggest: Tile) -> Option<Tile> {
    Tile::from_value(STAR_TILES.into_iter().find(|&value| biggest.value() < value)?)
}

/// The result of one date's first attempt.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Vec<Value>")]
pub(crate) struct Day {
    pub(crate) date: Date,
    pub(crate) score: u64,
    pub(crate) moves: u64,
    pub(crate) undos: u64,
    pub(crate) hints: u64,
    /// Whether the day counts toward a streak whatever its tiles, as it does by running out of moves.
    is_earned: bool,
    pub(crate) marks: Marks,
    /// The entries that a later build added at the end of the row.
    unknown: Vec<Value>,
}

/// A day is stored as a row, which makes ten years of results less than half the size.
impl Serialize for Day {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut row = to.serialize_seq(None)?;
        row.serialize_element(&self.date)?;
        for count in [self.score, self.moves, self.undos, self.hints] {
            row.serialize_element(&count)?;
        }
        row.serialize_element(&self.is_earned)?;
        row.serialize_element(&self.marks)?;
        self.unknown.iter().try_for_each(|entry| row.serialize_element(entry))?;
        row.end()
    }
}

impl TryFrom<Vec<Value>> for Day {
    type Error = serde_json::Error;

    fn try_from(mut row: Vec<Value>) -> Result<Self, Self::Error> {
        let unknown = row.split_off(row.len().min(7));
        let (date, score, moves, undos, hints, is_earned, marks) =
            serde_json::from_value(row.into())?;
        Ok(Self { date, score, moves, undos, hints, is_earned, marks, unknown })
    }
}

impl Day {
    fn of(attempt: &Attempt) -> Option<Self> {
        let (Start::Daily(date), Some(_)) = (attempt.start(), &attempt.ticket) else { return None };
        let Attempt { ref game, undos, hints, marks, .. } = *attempt;
        let (score, moves, is_earned) =
            (game.score(), game.played() as u64, game.board().is_stuck());
        Some(Self { date, score, moves, undos, hints, is_earned, marks, unknown: Vec::new() })
    }

    pub(super) fn is_result_of(&self, game: &Game) -> bool {
        (self.score, self.moves) == (game.score(), game.played() as u64)
    }

    pub(crate) fn counts(&self) -> bool {
        self.is_earned || stars(self.marks.biggest) > 0
    }
}

/// Runs of days that count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streaks {
    pub(crate) current: u64,
    pub(crate) longest: u64,
}

/// The days played, in order of date.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Days(Vec<Day>);

impl Days {
    pub(crate) fn get(&self, date: Date) -> Option<&Day> {
        self.0.get(self.search(date).ok()?)
    }

    fn search(&self, date: Date) -> Result<usize, usize> {
        self.0.binary_search_by_key(&date, |day| day.date)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Day> {
        self.0.iter()
    }

    /// Brings the day up to date, if `attempt` is a first attempt that has begun.
    pub(crate) fn note(&mut self, attempt: &Attempt) {
        if let Some(day) = Day::of(attempt) {
            self.put(day, false);
        }
    }

    /// Makes `new` its date's result. The date keeps its place in a streak if it had one, and
    /// gains one if it `counts`.
    pub(super) fn put(&mut self, mut new: Day, counts: bool) {
        let counts = counts || self.get(new.date).is_some_and(Day::counts);
        new.is_earned |= counts && !new.counts();
        match self.search(new.date) {
            Err(place) => self.0.insert(place, new),
            Ok(place) => {
                if new.unknown.is_empty() {
                    new.unknown = std::mem::take(&mut self.0[place].unknown);
                }
                self.0[place] = new;
            }
        }
    }

    pub(crate) fn figures(&self) -> Figures {
        let mut figures = Figures::default();
        for day in &self.0 {
            figures.marks.raise(day.marks);
            figures.played += 1;
            figures.won += u64::from(day.marks.biggest >= Size::Four.goal());
        }
        figures
    }

    /// The streak as it stood at the end of `date`.
    pub(crate) fn streak_on(&self, date: Date) -> u64 {
        let Ok(last) = self.search(date) else { return 0 };
        let is_run = |day: &Day, next: &Day| day.counts() && day.date.next() == Some(next.date);
        let run = self.0[..=last].chunk_by(is_run).next_back().filter(|_| self.0[last].counts());
        run.map_or(0, |days| days.len() as u64)
    }

    /// The current streak is the run that touches today, even if a clock set back or a journey
    /// west has put some of its days in the future.
    pub(crate) fn streaks(&self, today: Date) -> Streaks {
        let mut streaks = Streaks::default();
        let (mut first, mut length, mut expected) = (today, 0, None);
        for day in self.0.iter().filter(|day| day.counts()) {
            if expected != Some(day.date) {
                (first, length) = (day.date, 0);
            }
            (length, expected) = (length + 1, day.date.next());
            streaks.longest = streaks.longest.max(length);
            if Some(first) <= today.next() && expected >= Some(today) {
                streaks.current = streaks.current.max(length);
            }
        }
        streaks
    }
}

impl Document for Days {
    /// A day that has a first attempt at hand is noted again from it afterwards.
    fn merge(&mut self, stored: Self) {
        stored.0.into_iter().for_each(|day| self.put(day, false));
    }

    fn belongs_under(&self, _: &str) -> bool {
        self.0.is_sorted_by(|earlier, later| earlier.date < later.date)
    }
}
