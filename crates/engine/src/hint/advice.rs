//! From the value of each move to a choice, its reason, and a rating of every other.

use super::{
    Departure, Rating, Reason, deepening,
    plan::Plan,
    scorer::Plain,
    values::{NEGLIGIBLE_LOSS, Values},
};
use crate::{
    Board, Direction,
    odds::Odds,
    technique::{Home, Outcome, compare},
};

/// A move that loses this much of the stake is dangerous.
const DANGEROUS_LOSS: f32 = 0.1;
/// A move is also dangerous if it adds this much to the chance of losing: within three moves, or
/// by the exact odds.
const MARKED_RISK: f32 = 0.05;

/// A move to make, why, and how every other move compares with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Advice {
    /// The move to make. It is never blocked.
    pub best: Direction,
    /// What tells it from its nearest rival.
    pub reason: Reason,
    /// The exact odds, if the advice rests on them. No move then has a better chance than the best.
    pub odds: Option<Odds>,
    ratings: [Option<Rating>; 4],
}

impl Advice {
    /// The advice of a shallow search that builds no tables, for when a
    /// [`Search`](super::Search) is not to be had. `None` if the board is stuck.
    pub fn quick(board: &Board) -> Option<Self> {
        let plan = Plan::quick(board);
        Self::new(board, &deepening::search(&Plain::new(plan.weights), (), &plan, board), None)
    }

    /// The rating of `direction`; `None` if it is blocked.
    pub const fn rating(&self, direction: Direction) -> Option<Rating> {
        self.ratings[direction as usize]
    }

    /// Each legal move with its rating, clockwise from up.
    pub fn ratings(&self) -> impl Iterator<Item = (Direction, Rating)> + use<> {
        Direction::ALL.into_iter().zip(self.ratings).filter_map(|(to, rating)| Some((to, rating?)))
    }

    /// Where there are `odds`, the `searched` values only choose among moves of equal chance.
    pub(super) fn new(board: &Board, searched: &Values, odds: Option<Odds>) -> Option<Self> {
        let (values, best) = match odds {
            Some(odds) => (Values::exact(&odds), searched.among_best_of(&odds).choice(board)?),
            None => (*searched, searched.choice(board)?),
        };
        let outcomes = Outcome::all(board);
        let chosen = outcomes.iter().find(|outcome| outcome.direction == best)?;

        let mut ratings = [None; 4];
        for &Outcome { direction, risk, .. } in &outcomes {
            let loss = values.loss(direction, best);
            // Exact odds have every risk in them already.
            let is_dangerous = if odds.is_some() {
                loss >= MARKED_RISK
            } else {
                risk >= chosen.risk + MARKED_RISK || loss >= DANGEROUS_LOSS
            };
            ratings[direction as usize] = Some(match loss {
                _ if direction == best => Rating::Best,
                _ if is_dangerous => Rating::Dangerous,
                loss if loss > NEGLIGIBLE_LOSS => Rating::Worse,
                _ => Rating::JustAsGood,
            });
        }
        let reason =
            explain(board, &outcomes, chosen, |to| (ratings[to as usize], values.rank(to)));
        Some(Self { best, reason, odds, ratings })
    }
}

/// Sets `chosen` against the other move with the best `standing`: its rating, and then its rank.
fn explain(
    board: &Board,
    outcomes: &[Outcome],
    chosen: &Outcome,
    standing: impl Fn(Direction) -> (Option<Rating>, usize),
) -> Reason {
    let home = Home::of(board);
    let stays = |outcome: &Outcome| home.is_none_or(|home| home.holds(&outcome.slid));
    let departure = match (stays(chosen), outcomes.iter().any(stays)) {
        (true, _) => None,
        (false, true) => Some(Departure::Chosen),
        (false, false) => Some(Departure::Forced),
    };
    let rival = outcomes
        .iter()
        .filter(|other| other.direction != chosen.direction)
        .filter(|other| departure != Some(Departure::Chosen) || stays(other))
        .min_by_key(|other| standing(other.direction));
    let found =
        rival.and_then(|rival| compare(board, home, outcomes, chosen.direction, rival.direction));
    Reason {
        rival: rival.map(|rival| rival.direction),
        is_close: rival.is_some_and(|it| standing(it.direction).0 == Some(Rating::JustAsGood)),
        merit: found.map(|(merit, _)| merit),
        marks: found.map(|(_, marks)| marks).unwrap_or_default(),
        departure,
    }
}
