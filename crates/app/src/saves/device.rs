use serde::{Deserialize, Serialize};

use super::{
    format::{UnknownFields, keep_unknown},
    slot::Document,
};

/// What belongs to this browser alone, and so stays out of backups.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Device {
    /// The number that marks this browser's tickets. It is 0 until the first is issued.
    pub(super) id: u64,
    /// The link of the player's own board that was last open.
    pub(super) home: String,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl Document for Device {
    fn merge(&mut self, stored: Self) {
        if stored.id != 0 {
            self.id = stored.id;
        }
        keep_unknown(&mut self.unknown, stored.unknown);
    }
}
