//! Merging a backup into the saves. No game is lost, and merging twice changes nothing.

use std::cmp::Ordering;

use mulberry_engine::{Date, Game, Size};

use super::{Attempt, Backup, Kind, Role, Saves, days::Day, slot::Document};

/// Two different first attempts at one date, of which only one can stand.
pub(crate) struct Clash {
    pub(crate) ours: FirstAttempt,
    pub(crate) theirs: FirstAttempt,
}

/// A date's first attempt, with its result so far.
pub(crate) struct FirstAttempt {
    pub(crate) day: Day,
    pub(crate) attempt: Attempt,
}

impl FirstAttempt {
    fn of(saves: &Saves, day: &Day) -> Option<Self> {
        Some(Self { day: day.clone(), attempt: saves.first_attempt(day.date)? })
    }
}

impl Saves {
    /// The dates on which the player must choose between `backup` and what is here.
    pub(crate) fn clashes(&self, backup: &Backup) -> Vec<Clash> {
        let pairs = self.first_attempts_beside(&backup.saves).into_iter();
        let pairs = pairs.filter_map(|(ours, theirs)| Some(Clash { ours: ours?, theirs }));
        pairs.filter(|Clash { ours, theirs }| self.weigh(ours, theirs).is_none()).collect()
    }

    /// Merges `backup` in. Its first attempt stands on each of `chosen` dates that has a clash.
    pub(crate) fn import(&mut self, backup: Backup, chosen: &[Date]) {
        let backup = backup.saves;
        self.file_games();
        (*self.days.edit(), *self.archive.edit()) = (self.all_days(), self.all_games());
        for size in Size::ALL {
            self.import_board(&backup, Kind::Own(size));
        }
        for (role, attempt) in backup.library.games() {
            // A daily that has not begun holds a hint or a friend's score, and clashes with nothing.
            let is_due = role != Role::Daily || !attempt.has_begun();
            if is_due && !self.has_finished(&attempt) {
                self.adopt(role, &attempt);
            }
        }
        let first_attempts = self.first_attempts_beside(&backup);
        self.archive.edit().merge(backup.all_games());
        for (ours, theirs) in first_attempts {
            let prefers_theirs = chosen.contains(&theirs.day.date);
            self.import_day(ours, theirs, prefers_theirs);
        }
        self.library.edit().trim();
        self.file_games();
        self.records.edit().merge(backup.records.into_value());
        self.settings.edit().merge(backup.settings.into_value());
        self.school.edit().merge(backup.school.into_value());
        self.results.edit().merge(backup.results.into_value());
        self.firsts.edit().merge(backup.firsts.into_value());
    }

    /// A board with no game begun takes the backup's, unless that game has been here before.
    fn import_board(&mut self, backup: &Self, kind: Kind) {
        let Some(theirs) = backup.rack(kind).first().filter(|it| it.has_begun()) else { return };
        let is_free = !self.rack(kind).first().is_some_and(Attempt::has_begun);
        let is_new = self.find(Role::Own, theirs.start(), &|it| it.has_begun()).is_none()
            && self.archive.score_of(theirs.start()).is_none();
        if is_free && is_new {
            backup.rack(kind).iter().rev().for_each(|it| self.put_first(kind, it.clone()));
        }
    }

    /// Puts a game in the library, unless the library has it as far on.
    fn adopt(&mut self, role: Role, attempt: &Attempt) {
        let is_as_far = |it: &Attempt| it.progress_beside(attempt) >= Some(Ordering::Equal);
        if self.find(role, attempt.start(), &is_as_far).is_none() {
            self.library.edit().put(role, attempt);
        }
    }

    /// Whether the archive has `attempt` played on to its end, which the library may have forgotten.
    fn has_finished(&self, attempt: &Attempt) -> bool {
        let goes_on = |game: &Game| {
            let mut pairs = attempt.game.moves().iter().zip(game.moves().iter());
            attempt.game.moves().len() < game.played() && pairs.all(|(ours, theirs)| ours == theirs)
        };
        attempt.ticket.is_some()
            && self
                .archive
                .game(attempt.start())
                .is_some_and(|it| it.board().is_stuck() && goes_on(&it))
    }

    /// Each of the first attempts in `backup`, beside ours of the same date.
    fn first_attempts_beside(&self, backup: &Self) -> Vec<(Option<FirstAttempt>, FirstAttempt)> {
        let (our_days, their_days) = (self.all_days(), backup.all_days());
        let pair = |day: &Day| {
            let ours = our_days.get(day.date).and_then(|ours| FirstAttempt::of(self, ours));
            Some((ours, FirstAttempt::of(backup, day)?))
        };
        their_days.iter().filter_map(pair).collect()
    }

    /// Whether `ours` is behind `theirs` or stands; `None` if the player must choose.
    fn weigh(&self, ours: &FirstAttempt, theirs: &FirstAttempt) -> Option<Ordering> {
        if !ours.attempt.has_begun() || !theirs.attempt.has_begun() {
            // Without the moves, only the same figures show the same game.
            let figures = |day: &Day| (day.score, day.moves);
            let is_same = figures(&ours.day) == figures(&theirs.day);
            let is_set_aside = theirs.attempt.has_begun() && self.has_set_aside(&theirs.attempt);
            return (is_same || is_set_aside).then_some(Ordering::Greater);
        }
        let progress = ours.attempt.progress_beside(&theirs.attempt);
        progress.or_else(|| self.has_set_aside(&theirs.attempt).then_some(Ordering::Greater))
    }

    /// Whether the player has already chosen against this first attempt.
    fn has_set_aside(&self, attempt: &Attempt) -> bool {
        let practice = attempt.as_practice();
        let is_same =
            |it: &Attempt| it.id == practice.id && it.progress_beside(&practice).is_some();
        self.find(Role::Challenge, attempt.start(), &is_same).is_some()
    }

    /// The attempt that does not stand stays as a challenge, and the day keeps its place in a
    /// streak if either earned it.
    fn import_day(
        &mut self,
        ours: Option<FirstAttempt>,
        theirs: FirstAttempt,
        prefers_theirs: bool,
    ) {
        let Some(ours) = ours else { return self.let_stand(&theirs, theirs.day.counts()) };
        let counts = ours.day.counts() || theirs.day.counts();
        let theirs_stands = self.weigh(&ours, &theirs).map_or(prefers_theirs, Ordering::is_lt);
        let (winner, loser) = if theirs_stands { (theirs, ours) } else { (ours, theirs) };
        let is_same = winner.attempt.progress_beside(&loser.attempt).is_some();
        let is_same_result =
            !winner.attempt.has_begun() && winner.day.is_result_of(&loser.attempt.game);
        if loser.attempt.has_begun() && !is_same && !is_same_result {
            self.adopt(Role::Challenge, &loser.attempt.as_practice());
        }
        if theirs_stands && (!is_same || winner.attempt.ticket.is_none()) {
            self.remove(Role::Daily, &loser.attempt);
        }
        self.let_stand(&winner, counts);
    }

    fn let_stand(&mut self, FirstAttempt { day, attempt }: &FirstAttempt, counts: bool) {
        if attempt.ticket.is_some() {
            self.adopt(Role::Daily, attempt);
        }
        self.days.edit().put(day.clone(), counts);
        self.archive.edit().note_standing(attempt);
    }
}
