//! Reads the turning points and the verdict off the graph, so that the three agree.

use std::ops::Range;

use super::{Measure, TurningPoint, Verdict};
use crate::{Direction, technique::Merit};

/// The least cost of the first, the second and the third turning point. A small one may vanish for
/// a person who plays a little differently from the trial player, so it is shown only for want of
/// a better.
const MIN_GAPS: [f32; 3] = [0.12, 0.17, 0.3];
/// The least cost of any turning point when the odds are exact, or when the move was a gamble that
/// was lost.
const MIN_CERTAIN_GAP: f32 = 0.05;
/// Mistakes that the player recovered from are shown only to make up this many turning points.
const WANTED_TURNING_POINTS: usize = 2;
/// Of two mistakes in one skill that are fewer moves apart, only the costlier is shown.
const MIN_MOVES_APART: usize = 4;

/// The smallest cost or lasting fall of a move that is named as the cause of a loss.
const DECISIVE_FALL: f32 = 0.25;
/// A game with this chance was not yet lost, so a mistake that ended it is its cause.
const FAIR_CHANCE: f32 = 0.1;
/// A lasting fall of this much on one sound move is bad luck.
const UNLUCKY_FALL: f32 = 0.35;
/// The last fall begins where the chance was last this share of its highest.
const HEALTHY_SHARE: f32 = 0.85;

/// The graph of a game, with chances from 0 to 1.
#[derive(Clone, Debug, Default)]
pub(super) struct Story {
    chances: Vec<f32>,
    /// The highest chance from each board to the end of the game.
    peaks: Vec<f32>,
}

impl Story {
    pub(super) fn new(health: &[u8]) -> Self {
        let chances = Vec::from_iter(health.iter().map(|&percent| f32::from(percent) / 100.0));
        let mut peaks = chances.clone();
        (1..peaks.len()).rev().for_each(|at| peaks[at - 1] = peaks[at - 1].max(peaks[at]));
        Self { chances, peaks }
    }

    /// How much a mistake after `at` moves could matter. It matters where the chance is in doubt,
    /// and most where that never came back.
    pub(super) fn stakes(&self, at: usize) -> f32 {
        let (before, after, peak) = (self.chances[at], self.chances[at + 1], self.peaks[at + 1]);
        0.1 + (1.0 - after).min(before) + (1.0 - peak).min(before + 0.1)
    }

    /// The part of the chance after `at` moves that the next move and its tile took for good.
    fn lasting_fall(&self, at: usize) -> f32 {
        self.chances[at] - self.peaks[at + 1]
    }

    /// The lasting fall on the move after `at` moves. Ending a game that still had a fair chance
    /// counts for more than any fall.
    pub(super) fn damage(&self, at: usize) -> f32 {
        let is_fatal = self.chances[at + 1] == 0.0 && self.chances[at] >= FAIR_CHANCE;
        if is_fatal { f32::INFINITY } else { self.lasting_fall(at) }
    }

    /// Whether a chance that the move after `at` moves took from `before` to `after` came back. It
    /// did if it regained three quarters of the fall.
    pub(super) fn is_recovered(&self, at: usize, before: f32, after: f32) -> bool {
        self.peaks[at + 1] >= before - (before - after) / 4.0
    }

    /// Whether `point` costs enough to be shown beside so many `others`.
    pub(super) fn is_costly(&self, point: &TurningPoint, others: usize) -> bool {
        let is_certain = matches!(point.cost.measure, Measure::Making(_))
            || self.damage(point.moves_before) >= UNLUCKY_FALL;
        let least = MIN_GAPS.get(others).map(|&gap| if is_certain { MIN_CERTAIN_GAP } else { gap });
        least.is_some_and(|least| point.cost.gap() >= least)
    }

    /// The mistakes to show, in the order of play. Those that lasted are preferred, and then the
    /// graver.
    pub(super) fn turning_points(&self, mut mistakes: Vec<TurningPoint>) -> Vec<TurningPoint> {
        for TurningPoint { moves_before, cost, is_recovered, .. } in &mut mistakes {
            let [before, after] =
                [cost.after_better, cost.after_played].map(|it| it.probability() as f32);
            *is_recovered = self.is_recovered(*moves_before, before, after);
        }
        mistakes.sort_by(|a, b| {
            a.is_recovered.cmp(&b.is_recovered).then(self.gravity(b).total_cmp(&self.gravity(a)))
        });
        let mut points = Vec::<TurningPoint>::new();
        for point in mistakes {
            // A mistake that no merit explains teaches little, so it is shown only as the first.
            let is_wanted = points.is_empty()
                || point.cost.merit().is_some()
                    && (!point.is_recovered || points.len() < WANTED_TURNING_POINTS);
            let is_new = points.iter().all(|other| !is_same_mistake(other, &point));
            if is_wanted && is_new && self.is_costly(&point, points.len()) {
                points.push(point);
            }
        }
        points.sort_by_key(|point| point.moves_before);
        points
    }

    /// What the move cost, or the damage that it really did if that is more.
    fn gravity(&self, point: &TurningPoint) -> f32 {
        self.damage(point.moves_before).max(point.cost.gap())
    }

    /// The moves of the fall that ended a lost game, counted from 0.
    fn last_fall(&self) -> Range<usize> {
        let is_healthy = |&chance: &f32| chance >= HEALTHY_SHARE * self.peaks[0];
        self.chances.iter().rposition(is_healthy).unwrap_or(0)..self.chances.len() - 1
    }

    /// Why a game was lost. `mistake_at` gives the move after so many moves, if the hint faults it.
    pub(super) fn cause(
        &self,
        points: &[TurningPoint],
        mut mistake_at: impl FnMut(usize) -> Option<Direction>,
    ) -> Verdict {
        let lasting = points.iter().filter(|point| !point.is_recovered);
        let gravest = lasting.max_by(|a, b| self.gravity(a).total_cmp(&self.gravity(b)));
        if let Some(point) = gravest.filter(|point| self.gravity(point) >= DECISIVE_FALL) {
            return Verdict::Turned { number: point.moves_before + 1, played: point.played };
        }
        let mut moves = self.last_fall();
        let (first, last) = (moves.start + 1, moves.end);
        let steepest =
            moves.clone().max_by(|&a, &b| self.lasting_fall(a).total_cmp(&self.lasting_fall(b)));
        if steepest
            .is_some_and(|at| self.lasting_fall(at) >= UNLUCKY_FALL && mistake_at(at).is_none())
        {
            Verdict::UnluckyTile
        } else if gravest.is_none() && moves.all(|at| mistake_at(at).is_none()) {
            Verdict::UnluckyRun
        } else if first == last {
            let turned = |played| Verdict::Turned { number: last, played };
            mistake_at(last - 1).map_or(Verdict::UnluckyTile, turned)
        } else {
            Verdict::Slid { first, last }
        }
    }
}

fn is_same_mistake(one: &TurningPoint, other: &TurningPoint) -> bool {
    let skill = |point: &TurningPoint| point.cost.merit().map(Merit::skill);
    one.moves_before.abs_diff(other.moves_before) < MIN_MOVES_APART && skill(one) == skill(other)
}
