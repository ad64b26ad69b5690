//! The one place that rates a move. The hint, the coach, the lessons and the review all use it.

use super::{Rating, values::Values};
use crate::{
    Board, Direction,
    odds::Odds,
    packed::Grid,
    technique::{HORIZON, Home, stuck_chance},
};

/// A move whose [loss](Values::loss) is at most this is as good as the best.
pub(crate) const NEGLIGIBLE_LOSS: f32 = 0.005;
/// A move is dangerous if its loss is at least this.
const DANGEROUS_LOSS: f32 = 0.1;
/// A move is also dangerous if it adds this much to the chance of losing: within three moves, or
/// by the exact odds.
const DANGEROUS_RISK: f32 = 0.05;

/// What a move does to the task in hand, such as a lesson. The better outcome is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// The move completes the task.
    Passed,
    /// The task is still to be done.
    Open,
    /// The task can no longer be done.
    Lost,
}

/// What is known about the moves on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Evidence {
    values: Values,
    /// Whether the values are exact odds.
    is_exact: bool,
}

impl Evidence {
    /// Exact odds replace the search, unless they are all 0 and so tell no move from another.
    pub(crate) fn new(odds: Option<Odds>, search: impl FnOnce() -> Values) -> Self {
        match odds.filter(Odds::is_possible) {
            Some(odds) => Self { values: Values::exact(&odds), is_exact: true },
            None => Self { values: search(), is_exact: false },
        }
    }
}

/// The best move on a board, and how each legal move compares with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Judgement {
    evidence: Evidence,
    best: Direction,
    ratings: [Option<Rating>; 4],
}

impl Judgement {
    /// Judges the moves of a game, whose only task is to go on. `None` if `board` is stuck.
    pub(crate) fn new(board: &Board, evidence: Evidence) -> Option<Self> {
        let Evidence { values, is_exact } = evidence;
        let best = best_move(board, &values)?;
        let least_risk = stuck_chance(board, best, HORIZON)?;
        // Two free rows of a big board leave time to mend any disorder.
        let has_room = board.size().is_big() && board.empties() as usize >= 2 * board.size().side();
        let rate = |direction| {
            let risk = stuck_chance(board, direction, HORIZON)?;
            let loss = values.loss(direction, best);
            // Exact odds already include the risk of getting stuck.
            let is_dangerous = if is_exact {
                loss >= DANGEROUS_RISK
            } else {
                risk >= least_risk + DANGEROUS_RISK || loss >= DANGEROUS_LOSS && !has_room
            };
            Some(match () {
                () if direction == best => Rating::Best,
                () if is_dangerous => Rating::Dangerous,
                () if loss > NEGLIGIBLE_LOSS => Rating::Worse,
                () => Rating::JustAsGood,
            })
        };
        Some(Self { evidence, best, ratings: Direction::ALL.map(rate) })
    }

    /// Judges the same board for a task. A better outcome outweighs any value, and a move that
    /// loses the task is dangerous. `outcomes` go clockwise from up, with `None` for a blocked move.
    pub(super) fn for_task(&self, board: &Board, outcomes: [Option<Outcome>; 4]) -> Self {
        let top = outcomes.into_iter().flatten().min();
        let values = self.evidence.values.restricted_to(|to| outcomes[to as usize] == top);
        let best = best_move(board, &values).unwrap_or(self.best);
        let rate = |direction: Direction| {
            let (outcome, in_game) = (outcomes[direction as usize]?, self.rating(direction)?);
            Some(match outcome {
                _ if direction == best => Rating::Best,
                Outcome::Passed => Rating::JustAsGood,
                Outcome::Lost => Rating::Dangerous,
                Outcome::Open if top == Some(Outcome::Passed) => in_game.max(Rating::Worse),
                Outcome::Open if values.loss(direction, best) > NEGLIGIBLE_LOSS => Rating::Worse,
                Outcome::Open => Rating::JustAsGood,
            })
        };
        Self { best, ratings: Direction::ALL.map(rate), ..*self }
    }

    pub(crate) const fn best(&self) -> Direction {
        self.best
    }

    /// `None` if `direction` is blocked.
    pub(crate) const fn rating(&self, direction: Direction) -> Option<Rating> {
        self.ratings[direction as usize]
    }

    /// Whether `direction` is legal, and worse than the best or dangerous.
    pub(crate) fn is_mistake(&self, direction: Direction) -> bool {
        self.rating(direction).is_some_and(|rating| !rating.is_good())
    }

    /// How much less the legal move `direction` is worth than the best, where a sure loss is worth
    /// about 0 and a board in good order about 1.
    pub(crate) fn loss(&self, direction: Direction) -> f32 {
        self.evidence.values.loss(direction, self.best).max(0.0)
    }

    /// The legal moves, from the best to the worst.
    pub(crate) fn ranked(&self) -> Vec<Direction> {
        let mut moves = Vec::from(Direction::ALL);
        moves.retain(|&direction| self.rating(direction).is_some());
        moves.sort_by_key(|&to| (self.rating(to), self.evidence.values.rank(to)));
        moves
    }
}

/// The highest-valued move, unless that gives up the corner and a move that keeps it is just as
/// good and no riskier.
pub(super) fn best_move(board: &Board, values: &Values) -> Option<Direction> {
    let top = values.best()?;
    let Some(home) = Home::of(board) else { return Some(top) };
    let stays = |direction| board.slide(direction).is_some_and(|it| home.holds(&it.board));
    if stays(top) {
        return Some(top);
    }
    let risk = |direction| stuck_chance(board, direction, HORIZON);
    let is_as_good = |to| values.loss(to, top) <= NEGLIGIBLE_LOSS && risk(to) <= risk(top);
    values.restricted_to(|direction| stays(direction) && is_as_good(direction)).best().or(Some(top))
}
