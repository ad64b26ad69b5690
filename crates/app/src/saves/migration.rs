//! Moving the saves of version 1 to the present keys.
//!
//! An old key is retired only after all of its data has been written to the new keys. Until then it
//! is read again at every start, which is safe because merging the same data twice changes nothing.
//! So a closed page or a full store only delays the migration, and play is still saved meanwhile.
//!
//! A retired key is not deleted, but holds only the new version number. A tab that still runs the
//! old build would recreate a deleted key, whereas it leaves a key of a later version alone and
//! asks for a reload.

use super::{
    Key, OldKey, Saves, Store,
    format::{Damage, Envelope, VERSION, version_of},
    transaction::all_or_nothing,
    version1::Reader,
};
use crate::moment::Moment;

/// The migration moves one group of keys at a time, so that the store never needs room for two
/// copies of everything. The order matters: the old summaries can be read correctly only together
/// with the games.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Records,
    School,
    Games,
    Summaries,
}

impl Stage {
    const ALL: [Self; 4] = [Self::Records, Self::School, Self::Games, Self::Summaries];

    fn of(key: Key) -> Self {
        match key {
            Key::Bests | Key::Tallies | Key::Settings | Key::Firsts => Self::Records,
            Key::Old(OldKey::Records) => Self::Records,
            Key::Lessons | Key::Puzzles | Key::Old(OldKey::School) => Self::School,
            Key::Summaries(..) | Key::Old(OldKey::Days | OldKey::Results) => Self::Summaries,
            Key::Streak | Key::Player | Key::Friends => Self::Games,
            Key::Game(_) | Key::Orders(_) | Key::Boards | Key::Browser | Key::Old(_) => Self::Games,
        }
    }
}

impl Saves {
    /// The old keys that have not been retired, with their texts.
    pub(super) fn unmigrated(&self) -> Vec<(OldKey, String)> {
        let old = self.seen.iter().filter_map(|(key, text)| match *key {
            Key::Old(key) if version_of(text) < Some(VERSION) => Some((key, text.clone())),
            _ => None,
        });
        old.collect()
    }

    pub(super) fn migrate(&mut self, store: &mut dyn Store, now: Moment) {
        let (old, unsaved) = (self.unmigrated(), self.contents.changed.clone());
        let mut damage = Vec::new();
        let mut reader = Reader::new(&mut self.contents, now.today);
        for (key, text) in &old {
            match serde_json::from_str(text) {
                Ok(Envelope { version: 1, data: Some(data) }) => {
                    reader.read(*key, data, &mut damage);
                }
                _ => damage.push(Damage::of_key(Key::Old(*key), text)),
            }
        }
        self.contents.resolve_conflicts();
        self.contents.date_old_bakes(now.today);
        damage.into_iter().for_each(|damage| self.record_damage(damage));
        // Old keys that do not exist are retired too. Otherwise a tab of the old build could save
        // part of a game under them.
        Key::all_old().for_each(|key| self.contents.mark_changed(key));

        for stage in Stage::ALL {
            let mut next = self.clone();
            let in_stage = |key| Stage::of(key) == stage;
            if all_or_nothing(store, |store| next.write(store, now, in_stage)).is_err() {
                break;
            }
            *self = next;
        }
        // Data that did not fit is still safe in the old keys. Its new keys are taken off the list
        // of changes, so that failing to write them cannot stop moves from being saved.
        self.contents.changed.retain(|key| unsaved.contains(key));
    }
}
