//! One storage key and the value that it holds, kept in step.

use std::ops::Deref;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, value::RawValue};

use super::{
    Fault, Refused, Store,
    format::{MIGRATIONS, UnknownFields},
    read_json,
};

/// Every key begins with this, since other projects may share the host and its storage.
pub(super) const PREFIX: &str = "mulberry.";

/// A value that is stored under a key of its own.
pub(crate) trait Document: Default + Serialize + DeserializeOwned {
    /// Joins what was stored meanwhile to changes that could not be saved, losing neither.
    fn merge(&mut self, stored: Self);

    /// Whether this is valid as the value of the key `name`.
    fn belongs_under(&self, _name: &str) -> bool {
        true
    }
}

/// The text of a key. A later format promises only `version`, so `data` may be missing.
#[derive(Serialize, Deserialize)]
pub(super) struct Envelope<T> {
    pub(super) version: u64,
    #[serde(default)]
    pub(super) data: T,
    #[serde(flatten)]
    pub(super) unknown: UnknownFields,
}

/// What is known of one key, whatever the type of its value.
pub(super) struct KeyState {
    pub(super) name: &'static str,
    /// The key's text when it was last read or written.
    seen: Option<String>,
    unknown: UnknownFields,
    fault: Option<Fault>,
    pub(super) is_unsaved: bool,
}

impl KeyState {
    fn new(name: &'static str) -> Self {
        Self { name, seen: None, unknown: UnknownFields::new(), fault: None, is_unsaved: false }
    }

    pub(super) fn is_newer(&self) -> bool {
        self.fault == Some(Fault::Newer)
    }

    pub(super) fn key(&self) -> String {
        [PREFIX, self.name].concat()
    }
}

pub(super) struct Slot<T> {
    state: KeyState,
    value: T,
    /// It rises whenever the value may have changed.
    revision: u64,
}

impl<T: Document> Slot<T> {
    pub(super) fn new(name: &'static str) -> Self {
        Self { state: KeyState::new(name), value: T::default(), revision: 0 }
    }

    /// The value, which the next save will write.
    pub(super) fn edit(&mut self) -> &mut T {
        self.state.is_unsaved = true;
        self.revision += 1;
        &mut self.value
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.state.is_unsaved && !self.is_newer()
    }

    pub(super) fn is_newer(&self) -> bool {
        self.state.is_newer()
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn into_value(self) -> T {
        self.value
    }
}

impl<T> Deref for Slot<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// A [`Slot`] of any type, so that the saves can go through all their keys in one loop.
pub(super) trait AnySlot {
    fn state(&mut self) -> &mut KeyState;

    /// Takes `data` as the value, merged with any unsaved changes. A failure changes nothing.
    fn load(&mut self, data: Value) -> Result<(), Fault>;

    fn json(&self) -> Box<RawValue>;

    /// Starts afresh, as after the key was deleted.
    fn forget(&mut self);
}

impl<T: Document> AnySlot for Slot<T> {
    fn state(&mut self) -> &mut KeyState {
        &mut self.state
    }

    fn load(&mut self, data: Value) -> Result<(), Fault> {
        let stored = T::deserialize(data).ok().filter(|it| it.belongs_under(self.state.name));
        let stored = stored.ok_or(Fault::Damaged)?;
        self.revision += 1;
        if self.state.is_unsaved {
            self.value.merge(stored);
        } else {
            self.value = stored;
        }
        Ok(())
    }

    fn json(&self) -> Box<RawValue> {
        serde_json::value::to_raw_value(&self.value).unwrap_or_default()
    }

    fn forget(&mut self) {
        *self = Self { revision: self.revision + 1, ..Self::new(self.state.name) };
    }
}

impl dyn AnySlot {
    /// Takes up whatever the key holds now. Gives a fault once, when it is first met.
    pub(super) fn pull(&mut self, store: &dyn Store) -> Option<Fault> {
        let stored = store.read(&self.state().key()).ok()?;
        if stored == self.state().seen {
            return None;
        }
        let Some(text) = stored else {
            self.forget();
            return None;
        };
        let fault = self.load_text(&text).err();
        let state = self.state();
        (state.seen, state.fault) = (Some(text), fault);
        state.is_unsaved |= fault == Some(Fault::Damaged);
        fault
    }

    fn load_text(&mut self, text: &str) -> Result<(), Fault> {
        let Envelope { version, data, unknown } = read_json(text).map_err(|_| Fault::Damaged)?;
        let name = self.state().name;
        self.load(MIGRATIONS.upgrade(name, version, data)?)?;
        self.state().unknown = unknown;
        Ok(())
    }

    /// Writes the value if it has changed. Text that was never pulled is never overwritten.
    pub(super) fn push(&mut self, store: &mut dyn Store) -> Result<(), Refused> {
        if !self.state().is_unsaved || self.state().is_newer() {
            return Ok(());
        }
        let (data, state) = (self.json(), self.state());
        let version = MIGRATIONS.version_of(state.name);
        let text = Envelope { version, data, unknown: state.unknown.clone() }.to_text()?;
        if state.seen.as_ref() != Some(&text) {
            if store.read(&state.key())? != state.seen {
                return Err(Refused);
            }
            if let (Some(Fault::Damaged), Some(damaged)) = (state.fault, &state.seen) {
                set_aside(store, state.name, damaged)?;
            }
            store.write(&state.key(), &text)?;
            (state.seen, state.fault) = (Some(text), None);
        }
        state.is_unsaved = false;
        Ok(())
    }
}

impl Envelope<Box<RawValue>> {
    pub(super) fn to_text(&self) -> Result<String, Refused> {
        serde_json::to_string(self).map_err(|_| Refused)
    }
}

/// Copies damaged text to the first numbered key that is free or already holds it.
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
