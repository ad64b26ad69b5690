use serde::{Deserialize, Serialize};

/// The state that belongs to this browser alone, and so is left out of backups.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct BrowserState {
    /// The device id in this browser's tickets. It is 0 until the first ticket is issued.
    pub(super) id: u64,
    /// The link of the player's own board that was last open.
    pub(super) home: String,
    /// Whether the notice that offers persistent storage has been shown.
    pub(super) offered_persistence: bool,
}

impl BrowserState {
    pub(super) fn merge(&mut self, stored: Self) {
        if stored.id != 0 {
            self.id = stored.id;
        }
        if self.home.is_empty() {
            self.home = stored.home;
        }
        self.offered_persistence |= stored.offered_persistence;
    }
}
