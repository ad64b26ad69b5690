//! Merging a backup into the saves.

use mulberry_engine::Start;

use super::{Attempt, Backup, Kind, Saves, slot::Document};

impl Saves {
    /// The games in progress here that `backup` has a different one in place of.
    pub(crate) fn clashes(&self, backup: &Backup) -> Vec<Start> {
        let rivals = Kind::ALL.into_iter().flat_map(|kind| {
            backup.saves.current_games(kind).filter_map(move |theirs| {
                self.rival(kind, theirs).filter(|ours| !theirs.is_behind(ours))
            })
        });
        rivals.filter(|ours| ours.is_in_progress()).map(Attempt::start).collect()
    }

    /// Merges `backup` in. Games in progress give way only if `replace` is set.
    pub(crate) fn import(&mut self, Backup { saves: backup, .. }: Backup, replace: bool) {
        (*self.days.edit(), *self.archive.edit()) = (self.all_days(), self.all_games());
        for kind in Kind::ALL {
            for theirs in backup.current_games(kind).rev() {
                if self.accepts(kind, theirs, replace) {
                    if kind == Kind::Daily {
                        self.edit_rack(kind).remove(theirs.start());
                    }
                    self.edit_rack(kind).put_first(theirs.clone(), kind);
                }
            }
        }
        self.days.edit().merge(backup.all_days());
        self.archive.edit().merge(backup.all_games());
        self.records.edit().merge(backup.records.into_value());
        self.settings.edit().merge(backup.settings.into_value());
    }

    /// Whether `theirs` may be played on here. A day has one first attempt, so none follows a
    /// final result.
    fn accepts(&self, kind: Kind, theirs: &Attempt, replace: bool) -> bool {
        match (self.rival(kind, theirs), theirs.start()) {
            (Some(ours), _) if theirs.is_behind(ours) => false,
            (Some(ours), _) if ours.is_in_progress() => replace,
            (Some(ours), _) => !ours.closed,
            (None, Start::Daily(date)) if kind == Kind::Daily => self.days.get(date).is_none(),
            (None, _) => true,
        }
    }

    /// A board's present game, or the latest attempt from each start of the other kinds.
    fn current_games(&self, kind: Kind) -> impl DoubleEndedIterator<Item = &Attempt> {
        let rack = self.rack(kind);
        let is_current = move |&(index, attempt): &(usize, &Attempt)| match kind {
            Kind::Own(_) => index == 0,
            Kind::Daily | Kind::Practice => rack.position(attempt.start()) == Some(index),
        };
        let current = rack.iter().enumerate().filter(is_current);
        current.map(|(_, attempt)| attempt).filter(|attempt| attempt.has_begun())
    }

    /// The game here whose place `theirs` would take.
    fn rival(&self, kind: Kind, theirs: &Attempt) -> Option<&Attempt> {
        let rack = self.rack(kind);
        let ours = match kind {
            Kind::Own(_) => rack.first(),
            Kind::Daily | Kind::Practice => rack.find(theirs.start()),
        };
        ours.filter(|ours| ours.has_begun())
    }
}
