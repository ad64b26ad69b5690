use mulberry_engine::Date;
use serde::{Deserialize, Serialize};

/// The state that belongs to this browser alone, and so is left out of backups.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct BrowserState {
    /// The device id in this browser's tickets. It is 0 until the first ticket is issued.
    pub(super) id: u64,
    /// The link of the player's own board that was last open.
    pub(super) home: String,
    /// The date of the last visit.
    pub(crate) last_visit: Option<Date>,
    /// On how many days the game has been visited.
    pub(crate) days: u64,
    /// How many minutes the clock was last seen to be ahead of UTC.
    pub(crate) utc_offset: Option<i32>,
    /// Whether the notice that offers persistent storage has been shown.
    pub(crate) offered_persistence: bool,
    /// Whether the notice that offers to install the game has been shown.
    pub(crate) offered_install: bool,
}

impl BrowserState {
    pub(super) fn merge(&mut self, stored: Self) {
        if stored.id != 0 {
            self.id = stored.id;
        }
        if self.home.is_empty() {
            self.home = stored.home;
        }
        self.last_visit = self.last_visit.max(stored.last_visit);
        self.days = self.days.max(stored.days);
        self.utc_offset = self.utc_offset.or(stored.utc_offset);
        self.offered_persistence |= stored.offered_persistence;
        self.offered_install |= stored.offered_install;
    }
}
