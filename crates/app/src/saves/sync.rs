//! Reading and writing the contents. Other tabs change the store too, and it may refuse a write
//! or hold damaged text.

use mulberry_engine::Date;

use super::{
    BoardKey, Contents, Handle, Key, Loss, Month, Refused, Store,
    format::{Damage, Envelope, VERSION, version_of},
    key::PREFIX,
    transaction,
};
use crate::moment::Moment;

/// Every save changes this key first. A tab can therefore check whether another tab has saved by
/// reading this key alone.
const REVISION_KEY: &str = "mulberry.revision";

/// What the player should be told about the stored data.
#[derive(Clone, Default)]
pub(crate) struct Faults {
    pub(crate) losses: Vec<Loss>,
    pub(crate) has_newer_key: bool,
}

/// How much of the store is read. Each scope includes those before it.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(crate) enum Scope {
    /// What the main screen needs. That includes the summaries of the dailies, since any link may
    /// open one.
    #[default]
    Screen,
    /// Also the orders of earlier months.
    Orders,
    /// Also the summaries of every board.
    History,
}

impl Scope {
    fn includes(self, key: Key, today: Date) -> bool {
        match key {
            Key::Orders(month) if month < Month::of(today) => self >= Self::Orders,
            Key::Summaries(_, BoardKey::Size(_)) => self >= Self::History,
            _ => true,
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Saves {
    pub(crate) contents: Contents,
    /// The text of each key when it was last read or written, in the order of the keys.
    pub(super) seen: Vec<(Key, String)>,
    /// The revision as last read or written, which is empty in a store that has none. It is `None`
    /// until the store has been read.
    revision: Option<String>,
    /// Damaged text that must be copied to a `damaged.` key before its own key is overwritten.
    damage: Vec<Damage>,
    /// The keys that a later release wrote. They are never written.
    newer: Vec<Key>,
    pub(super) scope: Scope,
    /// The faults that the player has not yet been told about.
    faults: Faults,
}

impl Saves {
    pub(crate) fn has_newer_key(&self) -> bool {
        !self.newer.is_empty()
    }

    pub(crate) fn take_faults(&mut self) -> Faults {
        std::mem::take(&mut self.faults)
    }

    /// Reads what other tabs of this build have saved. If the revision is unchanged, no other key
    /// is read.
    pub(crate) fn read_changes(&mut self, store: &mut dyn Store, now: Moment) {
        if read_revision(store) != self.revision {
            self.rescan(store, now);
        }
    }

    /// Reads every key whose text has changed, whatever the revision says. This also finds writes
    /// by an older build, which does not update the revision.
    pub(crate) fn rescan(&mut self, store: &mut dyn Store, now: Moment) {
        let Some(revision) = read_revision(store) else { return };
        self.revision = Some(revision);
        if !self.read_keys(store, now.today) {
            return;
        }
        self.contents.recount();
        let needs_migration = !self.unmigrated().is_empty();
        // The old summaries are needed to rebuild lost records, and to find when each bake was
        // first made.
        let is_incomplete = !self.damage.is_empty() || !self.contents.undated_bakes().is_empty();
        if (needs_migration || is_incomplete) && self.scope < Scope::History {
            self.scope = Scope::History;
            self.read_keys(store, now.today);
            self.contents.recount();
        }
        self.contents.resolve_conflicts();
        if needs_migration {
            self.migrate(store, now);
        }
        self.contents.date_old_bakes(now.today);
        self.contents.needs_trim = true;
    }

    /// Loads all of `scope`, and includes it in all later reads.
    pub(crate) fn load(&mut self, store: &mut dyn Store, now: Moment, scope: Scope) {
        if self.scope < scope {
            self.scope = scope;
            self.rescan(store, now);
        }
    }

    /// Reads every key that is in use, and returns whether any of them had changed.
    fn read_keys(&mut self, store: &dyn Store, today: Date) -> bool {
        let mut keys = Vec::from_iter(self.seen.iter().map(|&(key, _)| key));
        let had_old_keys = self.has_old_keys();
        for key in store.keys().iter().filter_map(|name| Key::named(name.strip_prefix(PREFIX)?)) {
            if let (Err(at), true) = (keys.binary_search(&key), self.scope.includes(key, today)) {
                keys.insert(at, key);
            }
        }
        let has_changed = keys.into_iter().filter(|&key| self.read_key(store, key)).count() > 0;
        // The old keys disappear only when another tab erases all data. Games that have not been
        // migrated have no new key whose deletion would remove them from memory, so the saves are
        // reset and read again.
        if had_old_keys && !self.has_old_keys() {
            *self = Self { revision: self.revision.take(), ..Self::default() };
            self.read_keys(store, today);
        }
        has_changed
    }

    fn has_old_keys(&self) -> bool {
        self.seen.last().is_some_and(|(key, _)| matches!(key, Key::Old(_)))
    }

    fn seen(&self, key: Key) -> Option<&str> {
        let at = self.seen.binary_search_by_key(&key, |&(key, _)| key).ok()?;
        Some(&self.seen[at].1)
    }

    fn set_seen(&mut self, key: Key, text: Option<String>) {
        let at = self.seen.binary_search_by_key(&key, |&(key, _)| key);
        let at = at.inspect(|&at| _ = self.seen.remove(at)).unwrap_or_else(|at| at);
        if let Some(text) = text {
            self.seen.insert(at, (key, text));
        }
    }

    /// Reads `key` into the contents if its text has changed, and returns whether it had.
    fn read_key(&mut self, store: &dyn Store, key: Key) -> bool {
        let Ok(text) = store.read(&key.with_prefix()) else { return false };
        if text.as_deref() == self.seen(key) {
            return false;
        }
        self.newer.retain(|&other| other != key);
        let is_unsaved = self.contents.changed.contains(&key);
        match &text {
            Some(text) => self.read_text(key, text, is_unsaved),
            None if is_unsaved && matches!(key, Key::Game(_)) => {}
            None => self.contents.replace(key, Contents::default()),
        }
        self.set_seen(key, text);
        true
    }

    fn read_text(&mut self, key: Key, text: &str, is_unsaved: bool) {
        let (mut stored, mut damage) = (Contents::default(), Vec::new());
        let is_old = matches!(key, Key::Old(_));
        match serde_json::from_str::<Envelope<Vec<_>>>(text) {
            // The settings and the firsts have the same rows in both versions.
            Ok(Envelope { version: 1..=VERSION, data: Some(rows) }) if !is_old => {
                stored.read(key, &rows, &mut damage);
            }
            _ if version_of(text) > Some(VERSION) => {
                self.faults.has_newer_key |= self.newer.is_empty();
                return self.newer.push(key);
            }
            // The migration reads the old keys together.
            _ if is_old => return,
            _ => damage.push(Damage::of_key(key, text)),
        }
        if is_unsaved || !damage.is_empty() {
            self.contents.merge(stored);
            self.contents.mark_changed(key);
            damage.into_iter().for_each(|damage| self.record_damage(damage));
        } else {
            self.contents.replace(key, stored);
        }
    }

    pub(super) fn record_damage(&mut self, damage: Damage) {
        if !self.damage.contains(&damage) {
            self.faults.losses.push(damage.loss());
            self.damage.push(damage);
        }
    }

    /// Removes a game whose moves cannot be replayed from its start, and records it as damage.
    pub(crate) fn discard_unplayable(&mut self, handle: Handle) {
        if let Some(damage) = self.contents.discard_unplayable(handle) {
            self.record_damage(damage);
        }
    }

    /// Writes what has changed.
    pub(crate) fn write_changes(
        &mut self,
        store: &mut dyn Store,
        now: Moment,
    ) -> Result<(), Refused> {
        if self.contents.needs_trim {
            self.contents.trim(now.time());
        }
        // Each key is read before it is written: its month may never have been loaded, or another
        // tab may just have saved it. Merging what is read can change more keys, so this repeats.
        while self.contents.changed.clone().into_iter().any(|key| self.read_key(store, key)) {}
        self.write(store, now, |_| true)
    }

    /// Writes the changed keys that are `wanted`, and stops at the first refusal.
    ///
    /// New games are written first and deletions are done last, so every game is still stored
    /// wherever the writing stops.
    pub(super) fn write(
        &mut self,
        store: &mut dyn Store,
        now: Moment,
        wanted: impl Fn(Key) -> bool,
    ) -> Result<(), Refused> {
        let (mut new_games, mut others, mut deletions) = (Vec::new(), Vec::new(), Vec::new());
        for key in self.contents.changed.clone() {
            if !wanted(key) || self.newer.contains(&key) {
                continue;
            }
            let text = match (key, self.contents.data(key)) {
                (Key::Old(_), _) => Some(format!(r#"{{"version":{VERSION}}}"#)),
                (_, data) => data.map(|data| format!(r#"{{"version":{VERSION},"data":{data}}}"#)),
            };
            match (key, self.seen(key), text.as_deref()) {
                (_, seen, text) if seen == text => self.contents.changed.retain(|&it| it != key),
                (Key::Game(_), None, _) => new_games.push((key, text)),
                (.., Some(_)) => others.push((key, text)),
                (.., None) => deletions.push((key, text)),
            }
        }
        let steps = [new_games, others, deletions];
        if steps.iter().any(|step| !step.is_empty()) {
            let revision = format!("{:016x}", now.entropy);
            store.write(REVISION_KEY, &revision)?;
            self.revision = Some(revision);
        }
        steps.into_iter().flatten().try_for_each(|(key, text)| self.write_key(store, key, text))
    }

    /// Writes or deletes one key. Refuses if the stored text has changed since it was last read, so
    /// that another tab's save is not overwritten.
    fn write_key(
        &mut self,
        store: &mut dyn Store,
        key: Key,
        text: Option<String>,
    ) -> Result<(), Refused> {
        let name = key.with_prefix();
        if store.read(&name)?.as_deref() != self.seen(key) {
            return Err(Refused);
        }
        while let Some(at) = self.damage.iter().position(|damage| damage.key == key) {
            set_aside(store, &self.damage[at])?;
            self.damage.remove(at);
        }
        transaction::set(store, &name, text.as_deref())?;
        self.set_seen(key, text);
        self.contents.changed.retain(|&other| other != key);
        Ok(())
    }

    /// Deletes every key of this game, whichever build wrote it.
    pub(crate) fn erase(&mut self, store: &mut dyn Store) -> Result<(), Refused> {
        *self = Self::default();
        store.remove(REVISION_KEY)?;
        store
            .keys()
            .iter()
            .filter(|key| key.starts_with(PREFIX))
            .try_for_each(|it| store.remove(it))
    }
}

fn read_revision(store: &dyn Store) -> Option<String> {
    store.read(REVISION_KEY).ok().map(Option::unwrap_or_default)
}

/// Copies damaged text to the first numbered key that is free or already holds it.
fn set_aside(store: &mut dyn Store, Damage { key, text, .. }: &Damage) -> Result<(), Refused> {
    let mut copy = 0_u32;
    loop {
        copy += 1;
        let name = format!("{PREFIX}damaged.{key}.{copy}");
        if store.read(&name)?.is_none_or(|earlier| earlier == *text) {
            return store.write(&name, text);
        }
    }
}
