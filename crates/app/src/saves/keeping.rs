//! Moving games between the racks and the library, and noting them in the days and the archive.

use std::cmp::Ordering;

use mulberry_engine::{Date, Game, Start};

use super::{Archive, Attempt, Days, Kind, Role, Saves, library::Put};

impl Saves {
    /// Makes `attempt` the first game of its rack.
    pub(crate) fn put_first(&mut self, kind: Kind, attempt: Attempt) {
        self.edit_rack(kind).put_first(attempt, kind);
    }

    /// The latest game of `role` from `start` that `is_wanted`, from its rack or the library.
    pub(crate) fn find(
        &self,
        role: Role,
        start: Start,
        is_wanted: &dyn Fn(&Attempt) -> bool,
    ) -> Option<Attempt> {
        let in_rack = self.rack(Kind::of(role, start)).iter().filter(|it| it.start() == start);
        in_rack.cloned().chain(self.library.find(role, start)).find(is_wanted)
    }

    /// A date's first attempt. One whose moves are no longer kept comes as its opening board.
    pub(crate) fn first_attempt(&self, date: Date) -> Option<Attempt> {
        let start = Start::Daily(date);
        let kept = self.find(Role::Daily, start, &|_| true);
        let Some(day) =
            self.days.get(date).filter(|_| !kept.as_ref().is_some_and(Attempt::has_begun))
        else {
            return kept;
        };
        let game = self.archive.game(start).filter(|game| day.is_result_of(game));
        let mut recalled = Attempt::new(game.unwrap_or_else(|| Game::new(start)));
        (recalled.marks, recalled.undos, recalled.hints) = (day.marks, day.undos, day.hints);
        (recalled.closed, recalled.opened) = (true, Some(date));
        Some(recalled)
    }

    /// Counts a look at the coming tiles in each game of `role` from `start`.
    pub(crate) fn count_look(&mut self, role: Role, start: Start) {
        let kind = Kind::of(role, start);
        for index in 0..self.rack(kind).len() {
            let attempt = &self.rack(kind)[index];
            if attempt.start() == start && attempt.minds_look() {
                self.edit_rack(kind).edit(index).count_look();
            }
        }
        if self.rack(kind).find(start).is_none() {
            let kept: Vec<_> = self.library.find(role, start).filter(Attempt::minds_look).collect();
            for mut attempt in kept {
                attempt.count_look();
                self.library.edit().put(role, &attempt);
            }
        }
    }

    /// Removes `attempt` and its earlier states, wherever they are.
    pub(crate) fn remove(&mut self, role: Role, attempt: &Attempt) {
        let is_removed = |it: &Attempt| it.progress_beside(attempt).is_some_and(Ordering::is_le);
        self.edit_rack(Kind::of(role, attempt.start())).remove(&is_removed);
        self.library.edit().remove(role, attempt.start(), &is_removed);
    }

    /// Drops the untouched board of a date that has a result after all.
    pub(crate) fn forget_untouched(&mut self, start: Start) {
        if self.rack(Kind::Daily).find(start).is_some() {
            self.edit_rack(Kind::Daily).remove(&|attempt| attempt.start() == start);
        }
    }

    /// Keeps the line of `attempt` for replays, if no better line of that game is kept.
    pub(crate) fn note_line(&mut self, attempt: &Attempt) {
        if self.archive.score_of(attempt.start()) < Some(attempt.marks.score) {
            self.archive.edit().note(attempt);
        }
    }

    /// Copies the racks to the library, and notes the games that are over or put away in the days
    /// and the archive. Those keys are too large to write on every move.
    pub(crate) fn file_games(&mut self) {
        if self.filed == self.revision() {
            return;
        }
        for kind in Kind::ALL {
            if kind != Kind::Scratch {
                self.shelve(kind);
            }
            for (index, attempt) in self.racks[kind.index()].iter().enumerate().rev() {
                if attempt.ticket.is_some() && (index > 0 || !attempt.is_in_progress()) {
                    self.days.edit().note(attempt);
                    self.archive.edit().note(attempt);
                }
            }
            if self.rack(kind).is_overfull(kind) {
                self.edit_rack(kind).trim(kind);
            }
        }
        self.filed = self.revision();
    }

    /// A number that rises with any change to the keys that filing reads or writes.
    fn revision(&self) -> u64 {
        let racks: u64 = self.racks.iter().map(|rack| rack.revision()).sum();
        racks + self.library.revision() + self.days.revision() + self.archive.revision()
    }

    /// Brings one rack and the library to the same state of each game.
    fn shelve(&mut self, kind: Kind) {
        let mut index = 0;
        while let Some(attempt) = self.racks[kind.index()].get(index) {
            let has_notes =
                kind.role() != Role::Own && (attempt.hints > 0 || attempt.beat.is_some());
            let is_known = || self.library.find(kind.role(), attempt.start()).next().is_some();
            let is_due = attempt.has_begun() || has_notes || is_known();
            if is_due && !self.library.has(kind.role(), attempt) {
                match self.library.edit().put(kind.role(), attempt) {
                    Put::Kept => self.library.edit().trim(),
                    Put::Behind(further) => *self.edit_rack(kind).edit(index) = *further,
                    Put::Demoted => {
                        let demoted = attempt.clone();
                        self.edit_rack(kind).remove(&|other| *other == demoted);
                        continue;
                    }
                }
            }
            index += 1;
        }
    }

    /// The days, with the attempts being played.
    pub(crate) fn all_days(&self) -> Days {
        let mut days = self.days.clone();
        self.rack(Kind::Daily).iter().for_each(|attempt| days.note(attempt));
        days
    }

    /// The archive, with the games being played.
    pub(crate) fn all_games(&self) -> Archive {
        let mut archive = self.archive.clone();
        self.racks.iter().filter_map(|rack| rack.first()).for_each(|it| archive.note(it));
        archive
    }
}
