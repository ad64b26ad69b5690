//! Turns the values of the moves into advice: a move, the reason for it, and a rating of every
//! legal move.

use super::{
    Departure, Rating, Reason, deepening,
    plan::Plan,
    scorer::PlainScorer,
    values::{NEGLIGIBLE_LOSS, Values},
};
use crate::{
    Board, Direction,
    odds::Odds,
    technique::{Home, MoveEffect, compare},
};

/// A move is dangerous if its [loss](Values::loss) is at least this.
const DANGEROUS_LOSS: f32 = 0.1;
/// A move is also dangerous if it adds this much to the chance of losing: within three moves, or
/// by the exact odds.
const DANGEROUS_RISK: f32 = 0.05;

/// A move to make, why, and how every other move compares with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Advice {
    /// The move to make. It is never blocked.
    pub best: Direction,
    /// Why `best` is better than the next best move.
    pub reason: Reason,
    /// The exact odds, if the advice is based on them. In that case no move has a better chance
    /// than `best`.
    pub odds: Option<Odds>,
    ratings: [Option<Rating>; 4],
}

impl Advice {
    /// The advice of a shallow search that builds no tables, for callers that cannot run a full
    /// [`Search`](super::Search). Returns `None` if the board is stuck.
    pub fn quick(board: &Board) -> Option<Self> {
        let plan = Plan::quick(board);
        Self::new(
            board,
            &deepening::search(&PlainScorer::new(plan.weights), (), &plan, board),
            None,
        )
    }

    /// The rating of `direction`; `None` if it is blocked.
    pub const fn rating(&self, direction: Direction) -> Option<Rating> {
        self.ratings[direction as usize]
    }

    /// Each legal move with its rating, clockwise from up.
    pub fn ratings(&self) -> impl Iterator<Item = (Direction, Rating)> + use<> {
        Direction::ALL.into_iter().zip(self.ratings).filter_map(|(to, rating)| Some((to, rating?)))
    }

    /// If exact `odds` are given, the `searched` values only break ties between moves of equal
    /// chance.
    pub(super) fn new(board: &Board, searched: &Values, odds: Option<Odds>) -> Option<Self> {
        let (values, best) = match odds {
            Some(odds) => (
                Values::exact(&odds),
                searched.restricted_to_best_odds(&odds).recommended_move(board)?,
            ),
            None => (*searched, searched.recommended_move(board)?),
        };
        let effects = MoveEffect::all(board);
        let chosen = effects.iter().find(|effect| effect.direction == best)?;

        let mut ratings = [None; 4];
        for &MoveEffect { direction, risk, .. } in &effects {
            let loss = values.loss(direction, best);
            // Exact odds already include the risk of getting stuck.
            let is_dangerous = if odds.is_some() {
                loss >= DANGEROUS_RISK
            } else {
                risk >= chosen.risk + DANGEROUS_RISK || loss >= DANGEROUS_LOSS
            };
            ratings[direction as usize] = Some(match loss {
                _ if direction == best => Rating::Best,
                _ if is_dangerous => Rating::Dangerous,
                loss if loss > NEGLIGIBLE_LOSS => Rating::Worse,
                _ => Rating::JustAsGood,
            });
        }
        let reason = explain(board, &effects, chosen, |to| (ratings[to as usize], values.rank(to)));
        Some(Self { best, reason, odds, ratings })
    }
}

/// Compares `chosen` with its rival, which is the other move with the lowest `sort_key`. That key
/// is a move's rating and then its rank. If `chosen` gives up the corner by choice, the rival must
/// be a move that keeps it.
fn explain(
    board: &Board,
    effects: &[MoveEffect],
    chosen: &MoveEffect,
    sort_key: impl Fn(Direction) -> (Option<Rating>, usize),
) -> Reason {
    let home = Home::of(board);
    let stays = |effect: &MoveEffect| home.is_none_or(|home| home.holds(&effect.slid));
    let departure = match (stays(chosen), effects.iter().any(stays)) {
        (true, _) => None,
        (false, true) => Some(Departure::Chosen),
        (false, false) => Some(Departure::Forced),
    };
    let rival = effects
        .iter()
        .filter(|other| other.direction != chosen.direction)
        .filter(|other| departure != Some(Departure::Chosen) || stays(other))
        .min_by_key(|other| sort_key(other.direction));
    let found =
        rival.and_then(|rival| compare(board, home, effects, chosen.direction, rival.direction));
    Reason {
        rival: rival.map(|rival| rival.direction),
        is_close: rival.is_some_and(|it| sort_key(it.direction).0 == Some(Rating::JustAsGood)),
        merit: found.map(|(merit, _)| merit),
        marks: found.map(|(_, marks)| marks).unwrap_or_default(),
        departure,
    }
}
