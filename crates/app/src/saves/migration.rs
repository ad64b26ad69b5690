//! Moving the saves of version 1 to the present keys.
//!
//! An old key is retired only once all that it holds has been written elsewhere. Until then it is
//! read again at every start, which changes nothing twice. So a closed page or a full store only
//! puts the migration off, and play is saved meanwhile.
//!
//! A retired key holds just the new version. A tab of the old build would write a deleted key
//! again, but it leaves one of a later version alone and asks for a reload.

use super::{
    Key, OldKey, Saves, Store,
    format::{Damage, Envelope, VERSION, version_of},
    transaction::all_or_nothing,
    version1::Reader,
};
use crate::moment::Moment;

/// The migration moves one group of keys at a time, so that it never needs room for everything
/// twice. The groups are in order: the old summaries make sense only beside the games.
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
            Key::Game(_) | Key::Boards | Key::Browser | Key::Old(_) => Self::Games,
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
        // Even a missing key is retired, or an old tab would save half of a game under it.
        Key::all_old().for_each(|key| self.contents.mark_changed(key));

        for stage in Stage::ALL {
            let mut next = self.clone();
            let in_stage = |key| Stage::of(key) == stage;
            if all_or_nothing(store, &mut |store| next.write(store, now, &in_stage)).is_err() {
                break;
            }
            *self = next;
        }
        // What did not fit is safe in the old keys, and must not hold up the saving of moves.
        self.contents.changed.retain(|key| unsaved.contains(key));
    }
}
