use super::slot::Document;
use crate::json::object;

/// What belongs to this browser alone, and so stays out of backups.
#[derive(Clone, Debug, Default)]
pub(crate) struct Device {
    /// Marks this browser's tickets; 0 until the first is issued.
    pub(crate) id: u64,
    /// The link of the player's own board that was last open.
    pub(crate) home: String,
}

object!(Device { id, home });

impl Document for Device {
    fn merge(&mut self, stored: Self) {
        if stored.id != 0 {
            self.id = stored.id;
        }
    }
}
