//! The latest entry of each person in each contest, from the links that have been opened or sent.
//!
//! A person's practice is kept beside their first try, so that neither replaces the other. The
//! player's own entries are here too, because their revisions must go on from the last one sent.

use std::{num::NonZero, ops::Range};

use mulberry_engine::Date;
use serde::{Deserialize, Serialize};

use super::{Contents, Contest, Entry, Key, Name, Sender, SharedResult, Tries};

/// The most friends in one contest.
pub(crate) const MAX_FRIENDS: usize = 30;
/// The most entries in all contests together, which take about 80 kB.
const MAX_ENTRIES: usize = 1000;

/// A contest has no room for another friend.
pub(crate) struct TableFull;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub(super) struct Row {
    /// The contest's link.
    contest: String,
    /// The day on which the entry came.
    date: Date,
    entry: Entry,
}

type Stored = (String, Date, String, u32, u32, u64, String, bool, bool, bool);

impl From<Stored> for Row {
    fn from(row: Stored) -> Self {
        let (contest, date, name, mark, revision, score, tries, is_final, is_helped, is_practice) =
            row;
        let tries = Tries::read(&tries, score);
        let result = SharedResult { is_final, score, tries, is_helped, is_practice };
        let sender = Sender { name: Name::new(&name), mark: NonZero::new(mark) };
        Self { contest, date, entry: Entry { revision, result, sender } }
    }
}

impl From<Row> for Stored {
    fn from(Row { contest, date, entry: Entry { revision, result, sender } }: Row) -> Self {
        let SharedResult { is_final, score, tries, is_helped, is_practice } = result;
        let (name, mark) = (sender.name.as_str().into(), sender.mark.map_or(0, NonZero::get));
        let tries = tries.as_str().into();
        (contest, date, name, mark, revision, score, tries, is_final, is_helped, is_practice)
    }
}

/// The rows, in the order of their contests' links.
#[derive(Clone, Debug, Default)]
pub(super) struct Friends(pub(super) Vec<Row>);

impl Friends {
    fn range(&self, contest: &str) -> Range<usize> {
        let start = self.0.partition_point(|row| row.contest.as_str() < contest);
        start..start + self.0[start..].iter().take_while(|row| row.contest == contest).count()
    }

    fn rows(&self, contest: Contest) -> &[Row] {
        &self.0[self.range(&contest.link().to_string())]
    }

    /// Whether the sender of `row` has an entry in its contest.
    fn has(&self, row: &Row) -> bool {
        self.0[self.range(&row.contest)].iter().any(|it| it.entry.person() == row.entry.person())
    }

    pub(super) fn last_date(&self, contest: Contest) -> Option<Date> {
        self.rows(contest).iter().map(|row| row.date).max()
    }

    /// Adds `row` in place of its sender's earlier entry. Returns `false` if that is no earlier.
    pub(super) fn insert(&mut self, row: Row) -> bool {
        let range = self.range(&row.contest);
        let is_same = |it: &&mut Row| {
            it.entry.person() == row.entry.person()
                && it.entry.result.is_practice == row.entry.result.is_practice
        };
        match self.0[range.clone()].iter_mut().find(is_same) {
            Some(known) if known.entry >= row.entry => return false,
            Some(earlier) => *earlier = row,
            None => self.0.insert(range.end, row),
        }
        true
    }
}

/// One entry for each person among `rows`: their first try, or else their practice.
fn people(rows: &[Row]) -> impl Iterator<Item = &Entry> {
    let entries = || rows.iter().map(|row| &row.entry);
    let has_first_try = move |entry: &Entry| {
        entries().any(|other| other.person() == entry.person() && !other.result.is_practice)
    };
    entries().filter(move |entry| !entry.result.is_practice || !has_first_try(entry))
}

impl Contents {
    /// The entry of each friend in `contest`.
    pub(crate) fn friends_in(&self, contest: Contest) -> impl Iterator<Item = &Entry> {
        people(self.friends.rows(contest)).filter(|entry| !self.player.is(&entry.sender))
    }

    /// The player's own entries in `contest`.
    pub(crate) fn own_entries(&self, contest: Contest) -> impl Iterator<Item = &Entry> {
        let entries = self.friends.rows(contest).iter().map(|row| &row.entry);
        entries.filter(|entry| self.player.is(&entry.sender))
    }

    pub(crate) fn add_entry(
        &mut self,
        contest: Contest,
        entry: Entry,
        date: Date,
    ) -> Result<(), TableFull> {
        let row = Row { contest: contest.link().to_string(), date, entry };
        let is_new_friend = !self.player.is(&row.entry.sender) && !self.friends.has(&row);
        if is_new_friend && self.friends_in(contest).count() >= MAX_FRIENDS {
            return Err(TableFull);
        }
        self.add_row_to_friends(row);
        Ok(())
    }

    /// Adds the row even to a full table, so that a merge loses no friend.
    pub(super) fn add_row_to_friends(&mut self, row: Row) {
        if self.friends.insert(row) {
            self.mark_changed(Key::Friends);
            self.needs_trim = true;
        }
    }

    /// Removes all that the sender of `entry` has in `contest`.
    pub(crate) fn remove_friend(&mut self, contest: Contest, entry: &Entry) {
        let contest = contest.link().to_string();
        self.friends.0.retain(|row| row.contest != contest || row.entry.person() != entry.person());
        self.mark_changed(Key::Friends);
    }

    /// Drops the contests whose last entry is oldest, until the entries are within their limit. The
    /// contest of an unfinished game is never dropped.
    pub(super) fn trim_friends(&mut self) {
        while self.friends.0.len() > MAX_ENTRIES {
            let unfinished = self.games.iter().filter(|game| game.summary.is_unfinished());
            let kept = unfinished.filter_map(|game| Some(game.contest()?.link().to_string()));
            let kept = Vec::from_iter(kept);
            let tables = self.friends.0.chunk_by(|one, other| one.contest == other.contest);
            let oldest = tables
                .filter(|rows| !kept.contains(&rows[0].contest))
                .min_by_key(|rows| rows.iter().map(|row| row.date).max());
            let Some(contest) = oldest.map(|rows| rows[0].contest.clone()) else { return };
            self.friends.0.retain(|row| row.contest != contest);
            self.mark_changed(Key::Friends);
        }
    }
}
