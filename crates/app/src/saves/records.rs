//! The records of each size. Merging is commutative and idempotent, and lowers nothing.

use mulberry_engine::{Size, Tile};
use serde::{Deserialize, Serialize};

use super::{
    Attempt, Marks,
    format::{UnknownFields, keep_unknown},
    slot::Document,
};

/// The figures of one board, as shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Figures {
    pub(crate) marks: Marks,
    pub(crate) played: u64,
    pub(crate) won: u64,
}

/// The games that one device began on one size.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Tally {
    device: u64,
    /// The last ticket issued.
    played: u64,
    /// The tickets that reached the goal, here or on a device that they were carried to.
    won: Vec<u64>,
    #[serde(flatten)]
    unknown: UnknownFields,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Record {
    marks: Marks,
    tallies: Vec<Tally>,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl Record {
    fn count(&mut self, theirs: Tally) {
        let Some(ours) = self.tallies.iter_mut().find(|ours| ours.device == theirs.device) else {
            return self.tallies.push(theirs);
        };
        ours.played = ours.played.max(theirs.played);
        keep_unknown(&mut ours.unknown, theirs.unknown);
        for number in theirs.won {
            if let Err(place) = ours.won.binary_search(&number) {
                ours.won.insert(place, number);
            }
        }
    }
}

/// The records of 3x3, 4x4 and 5x5.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Records(Vec<Record>);

impl Default for Records {
    fn default() -> Self {
        Self(vec![Record::default(), Record::default(), Record::default()])
    }
}

impl Records {
    fn of(&self, size: Size) -> &Record {
        &self.0[size.side() - 3]
    }

    pub(crate) fn figures(&self, size: Size) -> Figures {
        let Record { marks, tallies, .. } = self.of(size);
        Figures {
            marks: *marks,
            played: tallies.iter().fold(0, |sum, tally| tally.played.saturating_add(sum)),
            won: tallies.iter().map(|tally| tally.won.len() as u64).sum(),
        }
    }

    pub(crate) fn games_played(&self) -> u64 {
        Size::ALL.into_iter().fold(0, |sum, size| self.figures(size).played.saturating_add(sum))
    }

    /// The biggest tile on any board. Every smaller bake was made on the way to it.
    pub(crate) fn finest_bake(&self) -> Tile {
        self.0.iter().fold(Tile::TWO, |finest, record| finest.max(record.marks.biggest))
    }

    pub(crate) fn next_ticket(&self, size: Size, device: u64) -> u64 {
        let tally = self.of(size).tallies.iter().find(|tally| tally.device == device);
        tally.map_or(1, |tally| tally.played.saturating_add(1))
    }

    /// Makes sure that `attempt` is in the records, if it has a ticket.
    pub(crate) fn note(&mut self, attempt: &Attempt) {
        let Some(ticket) = &attempt.ticket else { return };
        let size = attempt.start().size();
        let won = if attempt.marks.biggest >= size.goal() { vec![ticket.number] } else { vec![] };
        let record = &mut self.0[size.side() - 3];
        record.marks.raise(attempt.marks);
        record.count(Tally {
            device: ticket.device,
            played: ticket.number,
            won,
            unknown: UnknownFields::new(),
        });
    }
}

impl Document for Records {
    fn merge(&mut self, stored: Self) {
        for (ours, theirs) in self.0.iter_mut().zip(stored.0) {
            ours.marks.raise(theirs.marks);
            keep_unknown(&mut ours.unknown, theirs.unknown);
            theirs.tallies.into_iter().for_each(|tally| ours.count(tally));
        }
    }

    fn belongs_under(&self, _: &str) -> bool {
        let mut tallies = self.0.iter().flat_map(|record| &record.tallies);
        self.0.len() == Size::ALL.len()
            && tallies.all(|tally| tally.won.is_sorted_by(|earlier, later| earlier < later))
    }
}
