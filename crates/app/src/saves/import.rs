//! Importing a backup that has been read.

use super::{Backup, BackupError, Conflict, Refused, Saves, Store, transaction::all_or_nothing};
use crate::moment::Moment;

impl Saves {
    /// Merges `backup` into the saves and writes them. On failure nothing changes.
    /// The history must have been loaded.
    pub(crate) fn import(
        &mut self,
        store: &mut dyn Store,
        now: Moment,
        backup: &Backup,
        choices: &[Conflict],
    ) -> Result<(), BackupError> {
        let mut next = self.clone();
        next.contents.merge(backup.contents.clone());
        for (date, handles) in next.contents.conflicts_with(backup) {
            if let Some(choice) = choices.iter().find(|choice| choice.ours.date == date) {
                next.contents.choose_result(handles[usize::from(choice.takes_theirs)]);
            }
        }
        next.contents.resolve_conflicts();
        all_or_nothing(store, |store| next.write_changes(store, now))
            .map_err(|Refused| BackupError::NoRoom)?;
        *self = next;
        Ok(())
    }
}
