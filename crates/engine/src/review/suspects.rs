//! From the moves that the search would not have made to the few that hurt this player.

use super::{Cost, Measure, Move, TurningPoint, housing::Housing, trials};
use crate::{
    Chance, Direction,
    hint::{Advice, Rating, Search},
    odds::Odds,
    technique::{Outcome, compare},
};

/// Only the last moves are suspected. A game has outlived its earlier mistakes.
pub(super) const WINDOW: usize = 300;
/// The most suspects that get a close look.
pub(super) const CLOSE_LOOKS: usize = 24;
const TURNING_POINTS: usize = 3;

/// The trial games after each move of a suspect, at first sight and on a close look.
const FIRST_TRIALS: u64 = 20;
const CLOSE_TRIALS: u64 = 300;

/// The least chance that a turning point gives away. The close look is good to about 0.04, and a
/// small gap may be no gap for a person who plays a little differently.
const LEAST_GAP: f32 = 0.25;
/// Exact odds need no such margin.
const LEAST_EXACT_GAP: f32 = 0.05;

#[derive(Clone, Copy, Debug)]
struct Suspect {
    made: Move,
    odds: Option<Odds>,
    /// The chance that it seems to have given away.
    gap: f32,
}

/// The suspects so far, and the turning points among those that have had a close look.
#[derive(Clone, Debug, Default)]
pub(super) struct Suspects {
    /// The most suspect comes last.
    waiting: Vec<Suspect>,
    looks: usize,
    /// The costliest comes first.
    confirmed: Vec<TurningPoint>,
}

impl Suspects {
    /// Takes a first look at a move, where `better` seems so.
    pub(super) fn add(
        &mut self,
        made: Move,
        better: Direction,
        odds: Option<Odds>,
        housing: Housing,
    ) {
        let gap = match odds {
            Some(odds) => odds.after(made.played).map_or(0.0, |after| odds.chance().above(after)),
            None => {
                // Each move has its own seeds, so that no run of luck is shared by all.
                let first = CLOSE_TRIALS + FIRST_TRIALS * made.moves_before as u64;
                let home = housing.for_trials(&made.board);
                let after =
                    |to| trials::lasting(&made.board, home, Some(to), first..first + FIRST_TRIALS);
                let played = after(made.played);
                if played == Chance::CERTAIN { 0.0 } else { after(better).above(played) }
            }
        };
        if gap > 0.0 {
            let place = self.waiting.partition_point(|other| other.gap <= gap);
            self.waiting.insert(place, Suspect { made, odds, gap });
        }
    }

    pub(super) const fn looks(&self) -> usize {
        self.looks
    }

    /// Takes a close look at the next suspect. Gives `false` if there was none left.
    pub(super) fn look_closely(&mut self, search: &mut Search, housing: Housing) -> bool {
        let Some(suspect) = self.waiting.pop().filter(|_| self.looks < CLOSE_LOOKS) else {
            return false;
        };
        // The better move is always the hint's, so that the two never disagree.
        let Suspect { made, odds, .. } = suspect;
        let Some(advice) = search.advise_by(&made.board, odds) else { return true };
        let Some(cost) = cost(made, &advice, housing) else { return true };
        self.looks += 1;
        if cost.gap() >= if odds.is_some() { LEAST_EXACT_GAP } else { LEAST_GAP } {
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

    /// The costliest confirmed mistakes, in the order of play. Two that are fewer moves apart than
    /// the board has squares count as one.
    pub(super) fn turning_points(&self) -> Vec<TurningPoint> {
        let mut points = Vec::<TurningPoint>::new();
        for point in &self.confirmed {
            let area = point.board.size().area();
            let is_apart =
                |other: &TurningPoint| other.moves_before.abs_diff(point.moves_before) >= area;
            if points.len() < TURNING_POINTS && points.iter().all(is_apart) {
                let place = points.partition_point(|it| it.moves_before < point.moves_before);
                points.insert(place, point.clone());
            }
        }
        points
    }
}

/// What `made` cost; `None` if the hint has nothing against it, or nothing that a player can see.
fn cost(made: Move, advice: &Advice, housing: Housing) -> Option<Cost> {
    let (Move { board, played, .. }, better) = (made, advice.best);
    if advice.rating(played).is_none_or(Rating::is_good) {
        return None;
    }
    let (merit, marks) =
        compare(&board, housing.for_merits(&board), &Outcome::all(&board), better, played)?;
    let after = |direction| match advice.odds {
        Some(odds) => odds.after(direction),
        None => Some(trials::lasting(
            &board,
            housing.for_trials(&board),
            Some(direction),
            0..CLOSE_TRIALS,
        )),
    };
    let (after_played, after_better) = (after(played)?, after(better)?);
    let measure = Measure::of(&board);
    Some(Cost { played, better, merit, marks, measure, after_played, after_better })
}
