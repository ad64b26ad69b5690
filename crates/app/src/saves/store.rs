use std::collections::BTreeMap;

/// Text by key, as `localStorage` keeps it. Other tabs may change it between any two calls.
pub trait Store {
    /// The text under `key`.
    ///
    /// # Errors
    /// If storage is denied or missing.
    fn read(&self, key: &str) -> Result<Option<String>, Refused>;

    /// Replaces the text under `key`, whole or not at all.
    ///
    /// # Errors
    /// If storage is denied, missing or full.
    fn write(&mut self, key: &str, text: &str) -> Result<(), Refused>;

    /// Deletes `key`.
    ///
    /// # Errors
    /// If storage is denied or missing.
    fn remove(&mut self, key: &str) -> Result<(), Refused>;

    /// Every key, those of other sites on the same host included.
    fn keys(&self) -> Vec<String>;
}

/// The [`Store`] refused a read or a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// A [`Store`] in memory, for an app whose saves need not last.
#[derive(Debug, Default)]
pub struct MemoryStore(pub BTreeMap<String, String>);

impl Store for MemoryStore {
    fn read(&self, key: &str) -> Result<Option<String>, Refused> {
        Ok(self.0.get(key).cloned())
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Refused> {
        self.0.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), Refused> {
        self.0.remove(key);
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }
}
