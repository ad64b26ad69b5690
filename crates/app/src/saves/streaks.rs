//! The days that count toward the streak, and the missed days that do not end it.

use std::iter::successors;

use mulberry_engine::Date;
use strum::{EnumString, IntoStaticStr};

/// This many moves on a day's board make the day count.
pub(crate) const MOVES_FOR_A_DAY: usize = 50;
/// A streak has at most one day off in this many days.
const WEEK: u32 = 7;
/// The most days by which the dates of two places on Earth can differ.
const MAX_DAYS_AHEAD: u32 = 2;

#[derive(Clone, Copy, Debug, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum DayKind {
    /// The day counts.
    Played,
    /// The day was forgiven as its week's day off. That is stored, because finishing an earlier day
    /// later could otherwise move the days off and shorten the streak.
    Off,
    /// The day is forgiven without using up a day off, as when travel has cut it short.
    Excused,
}

const KINDS: [DayKind; 3] = [DayKind::Played, DayKind::Off, DayKind::Excused];

/// The streak on some date. Its figures count only days that were played.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Streak {
    pub(crate) days: u64,
    /// The length of the streak before this one.
    pub(crate) previous: u64,
    pub(crate) longest: u64,
}

/// For each kind of day, the first and the last date of each run of such days, in order. Days are
/// only ever added.
#[derive(Clone, Debug, Default)]
pub(crate) struct Streaks([Vec<(Date, Date)>; 3]);

impl Streaks {
    fn runs(&self, kind: DayKind) -> &[(Date, Date)] {
        &self.0[kind as usize]
    }

    pub(crate) fn has(&self, kind: DayKind, date: Date) -> bool {
        let runs = self.runs(kind);
        runs.get(runs.partition_point(|run| run.1 < date)).is_some_and(|run| run.0 <= date)
    }

    /// Adds the days from `first` to `last`, and returns whether any of them was new.
    pub(super) fn add(&mut self, kind: DayKind, mut first: Date, mut last: Date) -> bool {
        let runs = &mut self.0[kind as usize];
        let at = runs.partition_point(|run| run.1.next().is_some_and(|after| after < first));
        if runs.get(at).is_some_and(|run| run.0 <= first && last <= run.1) {
            return false;
        }
        while runs.get(at).is_some_and(|run| last.next().is_none_or(|after| run.0 <= after)) {
            let touching = runs.remove(at);
            (first, last) = (first.min(touching.0), last.max(touching.1));
        }
        runs.insert(at, (first, last));
        true
    }

    pub(super) fn merge(&mut self, theirs: &Self) {
        for kind in KINDS {
            theirs.runs(kind).iter().for_each(|&(first, last)| _ = self.add(kind, first, last));
        }
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = (&str, Date, Date)> {
        let rows = |kind: DayKind| self.runs(kind).iter().map(move |it| (kind.into(), it.0, it.1));
        KINDS.into_iter().flat_map(rows)
    }

    pub(crate) fn on(&self, today: Date) -> Streak {
        let streak = self.walk(today, &mut |_| ());
        // If the clock has been set back, the longest streak may lie after today.
        let last = self.runs(DayKind::Played).last().map(|run| run.1).filter(|&it| it > today);
        let longest = last.map_or(0, |last| self.walk(last, &mut |_| ()).longest);
        Streak { longest: streak.longest.max(longest), ..streak }
    }

    /// The missed days before `today` that have been forgiven, in order.
    pub(crate) fn days_off(&self, today: Date) -> Vec<Date> {
        let mut days = Vec::new();
        self.walk(today, &mut |day| days.push(day));
        days
    }

    /// Goes through the runs of played days and the gaps between them, and passes each forgiven day
    /// to `forgive`. Today and later days are not yet missed, and count if they have been played.
    fn walk(&self, today: Date, forgive: &mut dyn FnMut(Date)) -> Streak {
        let horizon = today.day_number() + MAX_DAYS_AHEAD;
        let runs = self.runs(DayKind::Played).iter().take_while(|it| it.0.day_number() <= horizon);
        let (mut streak, mut last_played, mut next_off) = (Streak::default(), None, 0);
        for run in runs.map(Some).chain([None]) {
            let gap_end = run.map_or(today, |run| run.0.min(today));
            let gap = successors(last_played.and_then(Date::next), |day| day.next())
                .take_while(|&day| day < gap_end);
            let mut missed = gap.clone().filter(|&day| !self.has(DayKind::Excused, day));
            match (missed.next(), missed.next()) {
                (None, _) => gap.for_each(&mut *forgive),
                (Some(day), None)
                    if day.day_number() >= next_off || self.has(DayKind::Off, day) =>
                {
                    next_off = day.day_number() + WEEK;
                    gap.for_each(&mut *forgive);
                }
                _ => (streak.previous, streak.days, next_off) = (streak.days, 0, 0),
            }
            if let Some(&(first, last)) = run {
                streak.days += u64::from(last.day_number() - first.day_number() + 1);
                streak.longest = streak.longest.max(streak.days);
                last_played = Some(last);
            }
        }
        streak
    }
}
