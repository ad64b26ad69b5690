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
