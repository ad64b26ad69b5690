//! Finds the turning points. Each move that the search disagrees with is screened with a few trial
//! games, and the worst candidates are then evaluated with many more.

use super::{Cost, Measure, Move, TurningPoint, home_preference::HomePreference, trials};
use crate::{
    Chance, Direction,
    hint::{Advice, Rating, Search},
    odds::Odds,
    technique::{MoveEffect, compare},
};

/// Only this many moves at the end of a game can be candidates, since the player survived any
/// earlier mistake.
pub(super) const WINDOW: usize = 300;
/// The most candidates that are evaluated in full.
pub(super) const MAX_EVALUATIONS: usize = 24;
const MAX_TURNING_POINTS: usize = 3;

/// The trial games that follow each of the two compared moves: when screening, and in a full
/// evaluation.
const SCREENING_TRIALS: u64 = 20;
const EVALUATION_TRIALS: u64 = 300;

/// The smallest drop in the chance that makes a turning point. A full evaluation is accurate to
/// about 0.04, and a small gap may vanish for a person who plays a little differently.
const MIN_GAP: f32 = 0.25;
/// The smallest drop when the odds are exact, and so have no sampling error.
const MIN_EXACT_GAP: f32 = 0.05;

#[derive(Clone, Copy, Debug)]
struct Candidate {
    made: Move,
    odds: Option<Odds>,
    /// The screening estimate of how much the move lowered the chance.
    gap: f32,
}

/// The candidates that are waiting for evaluation, and the turning points confirmed so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Candidates {
    /// Sorted by estimated gap, with the widest last.
    waiting: Vec<Candidate>,
    evaluations: usize,
    /// Sorted by cost, with the costliest first.
    confirmed: Vec<TurningPoint>,
}

impl Candidates {
    /// Screens `made` against `better`, the move that the first pass prefers. `made` becomes a
    /// candidate if it seems to have lowered the chance.
    pub(super) fn add(
        &mut self,
        made: Move,
        better: Direction,
        odds: Option<Odds>,
        preference: HomePreference,
    ) {
        let gap = match odds {
            Some(odds) => odds.after(made.played).map_or(0.0, |after| odds.chance().above(after)),
            None => {
                // Each move of the game uses different seeds, so that the estimates have
                // independent errors.
                let first = EVALUATION_TRIALS + SCREENING_TRIALS * made.moves_before as u64;
                let home = preference.for_trials(&made.board);
                let after = |to| {
                    trials::survival_rate(
                        &made.board,
                        home,
                        Some(to),
                        first..first + SCREENING_TRIALS,
                    )
                };
                let played = after(made.played);
                if played == Chance::CERTAIN { 0.0 } else { after(better).above(played) }
            }
        };
        if gap > 0.0 {
            let place = self.waiting.partition_point(|other| other.gap <= gap);
            self.waiting.insert(place, Candidate { made, odds, gap });
        }
    }

    pub(super) const fn evaluations(&self) -> usize {
        self.evaluations
    }

    /// Evaluates the candidate with the widest estimated gap. Returns `false` if no candidate is
    /// left or the limit on evaluations has been reached.
    pub(super) fn evaluate_next(
        &mut self,
        search: &mut Search,
        preference: HomePreference,
    ) -> bool {
        let Some(candidate) = self.waiting.pop().filter(|_| self.evaluations < MAX_EVALUATIONS)
        else {
            return false;
        };
        // The better move is always the hint's, so that the review and the hint never disagree.
        let Candidate { made, odds, .. } = candidate;
        let Some(advice) = search.advise_by(&made.board, odds) else { return true };
        let Some(cost) = cost(made, &advice, preference) else { return true };
        self.evaluations += 1;
        if cost.gap() >= if odds.is_some() { MIN_EXACT_GAP } else { MIN_GAP } {
            let Move { moves_before, board, played } = made;
            let as_good = advice.ratings().filter(|&(_, rating)| rating == Rating::JustAsGood);
            let as_good = as_good.map(|(direction, _)| direction).collect();
            let point =
                TurningPoint { moves_before, board, played, better: advice.best, as_good, cost };
            let place = self.confirmed.partition_point(|it| it.cost.gap() >= cost.gap());
            self.confirmed.insert(place, point);
        }
        true
    }

    /// The costliest confirmed mistakes, in the order of play. If two mistakes are fewer moves
    /// apart than the board has squares, only the costlier is kept.
    pub(super) fn turning_points(&self) -> Vec<TurningPoint> {
        let mut points = Vec::<TurningPoint>::new();
        for point in &self.confirmed {
            let area = point.board.size().area();
            let is_apart =
                |other: &TurningPoint| other.moves_before.abs_diff(point.moves_before) >= area;
            if points.len() < MAX_TURNING_POINTS && points.iter().all(is_apart) {
                let place = points.partition_point(|it| it.moves_before < point.moves_before);
                points.insert(place, point.clone());
            }
        }
        points
    }
}

/// The cost of `made`. Returns `None` if the hint rates the move as good, or if no merit explains
/// why the hint's move is better.
fn cost(made: Move, advice: &Advice, preference: HomePreference) -> Option<Cost> {
    let (Move { board, played, .. }, better) = (made, advice.best);
    if advice.rating(played).is_none_or(Rating::is_good) {
        return None;
    }
    let (merit, marks) = compare(
        &board,
        preference.for_comparing_moves(&board),
        &MoveEffect::all(&board),
        better,
        played,
    )?;
    let after = |direction| match advice.odds {
        Some(odds) => odds.after(direction),
        None => Some(trials::survival_rate(
            &board,
            preference.for_trials(&board),
            Some(direction),
            0..EVALUATION_TRIALS,
        )),
    };
    let (after_played, after_better) = (after(played)?, after(better)?);
    let measure = Measure::of(&board);
    Some(Cost { played, better, merit, marks, measure, after_played, after_better })
}
