//! What the player does well and badly, counted over the whole game.

use std::fmt;

use super::{Move, Verdict, grade::blame};
use crate::{
    Direction,
    hint::{NEGLIGIBLE_LOSS, Values},
    technique::{Home, Outcome, Skill, compare},
};

/// Fewer misses are no habit.
const FEWEST_MISSES: u32 = 2;
/// Praise needs this many occasions, and this share of them taken.
const FEWEST_OCCASIONS: u32 = 5;
const PRAISED_SHARE: f32 = 0.75;

/// How often one skill told a good move from a worse one, and how often the player got it wrong.
///
/// It displays as a fragment, such as `keeping room to move: right 31 times of 40`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Tally {
    /// The skill that was called for.
    pub skill: Skill,
    /// The moves that it decided.
    pub occasions: u32,
    /// Those on which the worse move was played.
    pub misses: u32,
}

impl Tally {
    fn share_right(self) -> f32 {
        1.0 - self.misses as f32 / self.occasions as f32
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { skill, occasions, misses } = self;
        write!(f, "{skill}: right {} times of {occasions}", occasions - misses)
    }
}

/// The tally of each skill so far, with the blame for its misses.
#[derive(Clone, Debug, Default)]
pub(super) struct Habits(Vec<(Tally, f32)>);

impl Habits {
    /// Sets a worse move against the best, and a good move against the best of the worse ones.
    pub(super) fn count(&mut self, made: Move, home: Option<Home>, values: &Values) -> Option<()> {
        let Move { board, played, .. } = made;
        let best = values.best()?;
        let is_worse = |direction: &Direction| values.loss(*direction, best) > NEGLIGIBLE_LOSS;
        let is_miss = is_worse(&played);
        let tempting = board.legal_moves().filter(is_worse).min_by_key(|&to| values.rank(to))?;
        let (good, worse) = if is_miss { (best, played) } else { (played, tempting) };

        let outcomes = Outcome::all(&board);
        let (merit, _) = compare(&board, home, &outcomes, good, worse)?;
        let skill = merit.skill();
        if self.0.iter().all(|(tally, _)| tally.skill != skill) {
            self.0.push((Tally { skill, occasions: 0, misses: 0 }, 0.0));
        }
        let (tally, blamed) = self.0.iter_mut().find(|(tally, _)| tally.skill == skill)?;
        tally.occasions += 1;
        if is_miss {
            tally.misses += 1;
            *blamed += blame(values.loss(played, best));
        }
        Some(())
    }

    /// The skill whose misses earned most blame. A player with no corner needs that first.
    pub(super) fn weakest(&self, verdict: Verdict) -> Option<Tally> {
        let is_first = |tally: &Tally| verdict == Verdict::NoCorner && tally.skill == Skill::Corner;
        let habits = self.0.iter().filter(|(tally, _)| tally.misses >= FEWEST_MISSES);
        let worst = habits.max_by(|(a, blamed_a), (b, blamed_b)| {
            is_first(a).cmp(&is_first(b)).then(blamed_a.total_cmp(blamed_b))
        });
        worst.map(|&(tally, _)| tally)
    }

    /// Of the skills that nothing else in the review faults, the one that was most often right.
    pub(super) fn strongest(&self, verdict: Verdict) -> Option<Tally> {
        let faulted = match verdict {
            Verdict::NoCorner | Verdict::LostCorner { .. } => Some(Skill::Corner),
            Verdict::Turned { merit, .. } => Some(merit.skill()),
            _ => None,
        };
        let weakest = self.weakest(verdict);
        let others = self.0.iter().map(|&(tally, _)| tally);
        others
            .filter(|&it| Some(it) != weakest && Some(it.skill) != faulted)
            .filter(|it| it.occasions >= FEWEST_OCCASIONS && it.share_right() >= PRAISED_SHARE)
            .max_by(|a, b| a.share_right().total_cmp(&b.share_right()))
    }
}
