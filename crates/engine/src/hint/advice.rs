//! The hint's answer: a move, the reason for it, and a rating of every legal move.

use super::{
    Outcome, Rating, Reason, deepening,
    judgement::{Evidence, Judgement},
    plan::Plan,
    scorer::PlainScorer,
};
use crate::{Board, Direction, odds::Odds, technique::NextTile};

/// A move to make, why, and how every other move compares with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Advice {
    /// The move to make. It is never blocked.
    pub best: Direction,
    /// Why `best` is better than the next best move.
    pub reason: Reason,
    /// The exact odds, if they are known.
    pub odds: Option<Odds>,
    judgement: Judgement,
}

impl Advice {
    /// The advice of a shallow search that builds no tables, for callers that cannot run a full
    /// [`Search`](super::Search). Returns `None` if the board is stuck.
    pub fn quick(board: &Board) -> Option<Self> {
        let plan = Plan::quick(board);
        let search = || deepening::search(&PlainScorer::new(plan.weights), (), &plan, board);
        Some(Self::new(board, Judgement::new(board, Evidence::new(None, search))?, None))
    }

    pub(super) fn new(board: &Board, judgement: Judgement, odds: Option<Odds>) -> Self {
        let reason = Reason::new(board, &judgement, NextTile::after(board, judgement.best()));
        Self { best: judgement.best(), reason, odds, judgement }
    }

    /// The advice on the same `board` for a player who has a task, where `outcome` says what each
    /// legal move does to that task. The task takes the place of the odds and of the next tile.
    #[must_use]
    pub fn for_task(&self, board: &Board, outcome: impl Fn(Direction) -> Outcome) -> Self {
        let outcomes = Direction::ALL.map(|to| self.rating(to).map(|_| outcome(to)));
        let judgement = self.judgement.for_task(board, outcomes);
        let mut reason = Reason::new(board, &judgement, None);
        let of_best = outcomes[judgement.best() as usize];
        reason.is_for_task = reason.rival().is_some_and(|it| outcomes[it as usize] > of_best);
        Self { best: judgement.best(), reason, odds: None, judgement }
    }

    /// The rating of `direction`; `None` if it is blocked.
    pub const fn rating(&self, direction: Direction) -> Option<Rating> {
        self.judgement.rating(direction)
    }

    /// Each legal move with its rating, clockwise from up.
    pub fn ratings(&self) -> impl Iterator<Item = (Direction, Rating)> + use<> {
        let judgement = self.judgement;
        Direction::ALL.into_iter().filter_map(move |to| Some((to, judgement.rating(to)?)))
    }

    /// Whether a coach should step in after the move `played`.
    pub fn calls_for_coach(&self, played: Direction) -> bool {
        self.rating(played) == Some(Rating::Dangerous)
    }
}
