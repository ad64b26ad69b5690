//! What the player does well and badly, counted over the whole game.

use std::fmt;

use super::{Move, TurningPoint, grade::blame};
use crate::{
    hint::Judgement,
    technique::{Remark, Skill},
};

/// A skill needs at least this many misses to be named as the one to work on.
const MIN_MISSES: u32 = 2;
/// A skill is praised only if it came up at least this often, and the player got at least
/// [`PRAISED_SHARE`] of those occasions right.
const MIN_OCCASIONS: u32 = 5;
const PRAISED_SHARE: f32 = 0.75;

/// How often one skill made the difference between a good move and a worse one, and how often the
/// player then chose the worse move.
///
/// It displays as a fragment, such as `keeping room to move: right 31 times of 40`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Tally {
    /// The skill that was called for.
    pub skill: Skill,
    /// The number of moves on which this skill made the difference.
    pub occasions: u32,
    /// The number of those occasions on which the player chose the worse move.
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
pub(super) struct SkillTallies(Vec<(Tally, f32)>);

impl SkillTallies {
    /// Counts `made` as an occasion for the skill that separates a good move from a worse one. A
    /// mistake is compared with the best move, and a good move with the best of the worse moves.
    /// Returns `None` if there was nothing to count.
    pub(super) fn count(&mut self, made: Move, judgement: &Judgement) -> Option<()> {
        let Move { board, played, .. } = made;
        let is_miss = judgement.is_mistake(played);
        let best_of_worse = judgement.ranked().into_iter().find(|&it| judgement.is_mistake(it))?;
        let (good, worse) =
            if is_miss { (judgement.best(), played) } else { (played, best_of_worse) };
        let skill = Remark::new(&board, good, worse)?.merit.skill();
        if self.0.iter().all(|(tally, _)| tally.skill != skill) {
            self.0.push((Tally { skill, occasions: 0, misses: 0 }, 0.0));
        }
        let (tally, blamed) = self.0.iter_mut().find(|(tally, _)| tally.skill == skill)?;
        tally.occasions += 1;
        if is_miss {
            tally.misses += 1;
            *blamed += blame(judgement.loss(played));
        }
        Some(())
    }

    /// The skill whose misses earned most blame.
    pub(super) fn weakest(&self) -> Option<Tally> {
        let often_missed = self.0.iter().filter(|(tally, _)| tally.misses >= MIN_MISSES);
        often_missed.max_by(|a, b| a.1.total_cmp(&b.1)).map(|&(tally, _)| tally)
    }

    /// The skill with the highest share right, leaving out the weakest skill and any that was
    /// missed at one of the turning `points`.
    pub(super) fn strongest(&self, points: &[TurningPoint]) -> Option<Tally> {
        let missed = Vec::from_iter(points.iter().filter_map(|it| Some(it.cost.merit()?.skill())));
        let weakest = self.weakest();
        let others = self.0.iter().map(|&(tally, _)| tally);
        others
            .filter(|&it| Some(it) != weakest && !missed.contains(&it.skill))
            .filter(|it| it.occasions >= MIN_OCCASIONS && it.share_right() >= PRAISED_SHARE)
            .max_by(|a, b| a.share_right().total_cmp(&b.share_right()))
    }
}
