//! One storage key and the value that it holds, kept in step.

use std::ops::Deref;

use super::{Refused, Store};
use crate::json::{self, Json, Value};

/// Other projects may share the host, and with it the storage.
pub(super) const PREFIX: &str = "mulberry.";
/// The save format that this build writes, and the newest that it reads.
pub(super) const VERSION: u64 = 1;

/// A value that is stored under a key of its own.
pub(crate) trait Document: Default + Json {
    /// Joins what was stored meanwhile to changes that could not be saved, losing neither.
    fn merge(&mut self, stored: Self);

    /// Whether this may be what the key `name` holds.
    fn belongs_under(&self, _name: &str) -> bool {
        true
    }
}

/// A [`Document`] of any type, so that the code for slots is compiled once.
pub(super) trait Contents: Json {
    /// All or nothing: the value is untouched if `stored` does not read.
    fn load(&mut self, name: &str, stored: &Value<'_>, merge: bool) -> Option<()>;
    fn clear(&mut self);
}

impl<T: Document> Contents for T {
    fn load(&mut self, name: &str, stored: &Value<'_>, merge: bool) -> Option<()> {
        let stored = T::read(stored).filter(|read| read.belongs_under(name))?;
        if merge {
            self.merge(stored);
        } else {
            *self = stored;
        }
        Some(())
    }

    fn clear(&mut self) {
        *self = Self::default();
    }
}

/// The `data` of a stored value or a backup file. Only `version` is promised to stay beside it.
pub(super) fn unwrap_version<'v, 'a>(envelope: &'v Value<'a>) -> Result<&'v Value<'a>, Fault> {
    match json::field(envelope, "version").and_then(u64::read) {
        Some(VERSION) => json::field(envelope, "data").ok_or(Fault::Damaged),
        Some(version) if version > VERSION => Err(Fault::Newer),
        _ => Err(Fault::Damaged),
    }
}

/// Why the stored text of a slot is not in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// It cannot be read. It is set aside before the key is written again.
    Damaged,
    /// A later release wrote it. The key is left alone.
    Newer,
}

pub(crate) struct Slot<T: ?Sized> {
    pub(super) name: &'static str,
    /// The key's text when it was last read or written.
    seen: Option<String>,
    fault: Option<Fault>,
    pub(super) unsaved: bool,
    pub(super) value: T,
}

impl<T: Document> Slot<T> {
    pub(super) fn new(name: &'static str) -> Self {
        Self { name, seen: None, fault: None, unsaved: false, value: T::default() }
    }

    /// The value, which the next save will write.
    pub(crate) fn edit(&mut self) -> &mut T {
        self.unsaved = true;
        &mut self.value
    }
}

impl<T> Deref for Slot<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl Slot<dyn Contents> {
    pub(super) fn key(&self) -> String {
        [PREFIX, self.name].concat()
    }

    pub(super) fn json(&self) -> &dyn Json {
        &self.value
    }

    /// Takes up whatever the key holds now. Gives a fault once, when it is first met.
    pub(super) fn pull(&mut self, store: &dyn Store) -> Option<Fault> {
        let stored = store.read(&self.key()).ok()?;
        if stored == self.seen {
            return None;
        }
        self.fault = match &stored {
            Some(text) => self.take_up(text).err(),
            None => {
                self.forget();
                None
            }
        };
        self.unsaved |= self.fault == Some(Fault::Damaged);
        self.seen = stored;
        self.fault
    }

    fn take_up(&mut self, text: &str) -> Result<(), Fault> {
        let envelope = json::parse(text).map_err(|_| Fault::Damaged)?;
        self.value.load(self.name, unwrap_version(&envelope)?, self.unsaved).ok_or(Fault::Damaged)
    }

    /// Writes the value if it has changed. Text that was never pulled is never overwritten.
    pub(super) fn push(&mut self, store: &mut dyn Store) -> Result<(), Refused> {
        if !self.unsaved || self.fault == Some(Fault::Newer) {
            return Ok(());
        }
        let mut text = String::new();
        json::write_object(&mut text, &[("version", &VERSION), ("data", self.json())]);
        if self.seen.as_ref() != Some(&text) {
            if store.read(&self.key())? != self.seen {
                return Err(Refused);
            }
            if let (Some(Fault::Damaged), Some(damaged)) = (self.fault, &self.seen) {
                set_aside(store, self.name, damaged)?;
            }
            store.write(&self.key(), &text)?;
            (self.seen, self.fault) = (Some(text), None);
        }
        self.unsaved = false;
        Ok(())
    }

    /// Starts afresh, as after the key was deleted.
    pub(super) fn forget(&mut self) {
        self.value.clear();
        (self.seen, self.fault, self.unsaved) = (None, None, false);
    }
}

fn set_aside(store: &mut dyn Store, name: &str, text: &str) -> Result<(), Refused> {
    let mut copy = 0_u64;
    loop {
        copy += 1;
        let key = format!("{PREFIX}damaged.{name}.{copy}");
        if store.read(&key)?.is_none_or(|earlier| earlier == text) {
            return store.write(&key, text);
        }
    }
}
