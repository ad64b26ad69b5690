//! One storage key and the value that it holds, kept in step.

use std::ops::Deref;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::{Refused, Store};

/// Other projects may share the host, and with it the storage.
pub(super) const PREFIX: &str = "mulberry.";
/// The save format that this build writes, and the newest that it reads.
pub(super) const VERSION: u64 = 1;

/// A value that is stored under a key of its own.
pub(crate) trait Document: Default + Serialize + DeserializeOwned {
    /// Joins what was stored meanwhile to changes that could not be saved, losing neither.
    fn merge(&mut self, stored: Self);

    /// Whether this may be what the key `name` holds.
    fn belongs_under(&self, _name: &str) -> bool {
        true
    }
}

/// A [`Document`] of any type, so that the code for slots is compiled once.
pub(super) trait Contents {
    /// All or nothing: the value is untouched if `json` does not read.
    fn load(&mut self, name: &str, json: &str, merge: bool) -> Option<()>;
    fn json(&self) -> String;
    fn clear(&mut self);
}

impl<T: Document> Contents for T {
    fn load(&mut self, name: &str, json: &str, merge: bool) -> Option<()> {
        let stored = serde_json::from_str(json).ok().filter(|read: &T| read.belongs_under(name))?;
        if merge {
            self.merge(stored);
        } else {
            *self = stored;
        }
        Some(())
    }

    fn json(&self) -> String {
        serde_json::to_string(self).ok().expect("documents hold only text, integers and lists")
    }

    fn clear(&mut self) {
        *self = Self::default();
    }
}

/// What surrounds every stored value, and a backup file. Only `version` is promised to stay.
#[derive(Deserialize)]
pub(super) struct Envelope<'a> {
    pub(super) version: u64,
    #[serde(borrow)]
    pub(super) data: Option<&'a RawValue>,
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
        match serde_json::from_str(text) {
            Ok(Envelope { version: VERSION, data: Some(data) }) => {
                self.value.load(self.name, data.get(), self.unsaved).ok_or(Fault::Damaged)
            }
            Ok(Envelope { version, .. }) if version > VERSION => Err(Fault::Newer),
            _ => Err(Fault::Damaged),
        }
    }

    /// Writes the value if it has changed. Text that was never pulled is never overwritten.
    pub(super) fn push(&mut self, store: &mut dyn Store) -> Result<(), Refused> {
        if !self.unsaved || self.fault == Some(Fault::Newer) {
            return Ok(());
        }
        let text = format!(r#"{{"version":{VERSION},"data":{}}}"#, self.value.json());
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
