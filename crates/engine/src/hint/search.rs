use std::fmt;

use super::{
    Advice, deepening,
    incremental::SlideTable,
    judgement::{self, Evidence, Judgement},
    lookup::RowScores,
    plan::Plan,
    scorer::PlainScorer,
    transposition::TranspositionTable,
    values::Values,
    weights::Weights,
};
use crate::{
    Board, Direction, Size,
    odds::{self, Odds, Solver},
};

/// The deepest search that [`Search::best_move_at_depth`] makes.
pub const MAX_DEPTH: u8 = 15;

/// Finds the best move. A `Search` builds its tables on first use, so reuse it for many boards.
///
/// ```
/// use mulberry_engine::{Game, Size, Start, hint::Search};
///
/// let mut game = Game::new(Start::Seeded { size: Size::Three, seed: 7 });
/// let mut search = Search::new();
/// while game.board().biggest().value() < 64 {
///     game.play(search.best_move(&game.board()).unwrap());
/// }
/// ```
#[derive(Default)]
pub struct Search {
    table: Option<TranspositionTable>,
    three: Cached<SlideTable<3>>,
    four: Cached<SlideTable<4>>,
    five: Cached<RowScores>,
    solver: Option<Solver>,
}

impl Search {
    /// A search that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The best move with the game's own settings; `None` if the board is stuck. Among moves that
    /// are about as good, the search prefers one that keeps the biggest tile in its corner.
    pub fn best_move(&mut self, board: &Board) -> Option<Direction> {
        match board.legal_moves().count() {
            0 | 1 => board.legal_moves().next(),
            _ => judgement::best_move(board, &self.run(&Plan::full(board), board)),
        }
    }

    /// The best move by `tuning`, in place of the game's own settings.
    #[cfg(feature = "tuner")]
    pub fn best_move_by(&mut self, board: &Board, tuning: &super::Tuning) -> Option<Direction> {
        judgement::best_move(board, &self.run(&Plan::budgeted(board, tuning), board))
    }

    /// The best move by Robert Xiao's weights and his 1-in-10,000 cut-off, searched `depth` rounds
    /// of new tile and move beyond the first move. `depth` is capped at [`MAX_DEPTH`].
    pub fn best_move_at_depth(&mut self, board: &Board, depth: u8) -> Option<Direction> {
        self.run(&Plan::reference(board, depth.min(MAX_DEPTH)), board).best()
    }

    /// The best move, with a reason and a rating of every legal move; `None` if the board is stuck.
    /// The advice uses the exact odds if [`Self::study`] has found them, and the search otherwise.
    pub fn advise(&mut self, board: &Board) -> Option<Advice> {
        let odds = self.odds(board);
        Some(Advice::new(board, self.judge(board, odds)?, odds))
    }

    /// The judgement that the hint gives on `board` if it knows `odds`.
    pub(crate) fn judge(&mut self, board: &Board, odds: Option<Odds>) -> Option<Judgement> {
        Judgement::new(board, Evidence::new(odds, || self.run(&Plan::full(board), board)))
    }

    /// Like [`Self::judge`], on a budget small enough to go over every move of a game.
    pub(crate) fn judge_lightly(&mut self, board: &Board, odds: Option<Odds>) -> Option<Judgement> {
        Judgement::new(board, Evidence::new(odds, || self.run(&Plan::light(board), board)))
    }

    /// A player for trial games from `start`, who searches about `nodes` nodes for each move.
    pub(crate) fn player(
        &mut self,
        start: &Board,
        nodes: u64,
    ) -> impl FnMut(&Board) -> Option<Direction> {
        // One plan serves every board, because a change of weights would rebuild the tables.
        let plan = Plan::full(start).capped(nodes);
        move |board| self.run(&plan, board).best()
    }

    /// Does a few milliseconds of work toward the exact odds on `board`. Returns `false` if there
    /// was nothing to do, because the odds are already known or cannot be worked out.
    ///
    /// To stay within 50 MB, a `Search` keeps the odds of only one [target tile](odds::next_aim) at
    /// a time.
    pub fn study(&mut self, board: &Board) -> bool {
        let Some(aim) = odds::next_aim(board) else { return false };
        if self.solver.as_ref().is_none_or(|solver| solver.aim() != aim) {
            // The 5x5 tables are dropped to make room for the solver. They are cheap to fill again.
            (self.solver, self.five) = (Solver::new(aim), Cached::default());
        }
        self.solver.as_mut().is_some_and(|solver| solver.study(board))
    }

    /// The odds of making the next target tile from `board`, if they are known.
    pub(crate) fn odds(&self, board: &Board) -> Option<Odds> {
        self.solver.as_ref().filter(|it| Some(it.aim()) == odds::next_aim(board))?.odds(board)
    }

    fn run(&mut self, plan: &Plan, board: &Board) -> Values {
        let table = self.table.get_or_insert_with(TranspositionTable::new);
        table.clear();
        let weights = plan.weights;
        match (board.size(), plan.stays_narrow(board)) {
            (Size::Three, true) => {
                let scorer = self.three.get(weights, SlideTable::new).scorer();
                deepening::search(scorer, table, plan, board)
            }
            (Size::Four, true) => {
                let scorer = self.four.get(weights, SlideTable::new).scorer();
                deepening::search(scorer, table, plan, board)
            }
            (Size::Five, true) => {
                let scorer = self.five.get(weights, RowScores::new).scorer();
                deepening::search(scorer, table, plan, board)
            }
            _ => deepening::search(&PlainScorer::new(weights), table, plan, board),
        }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}

/// The tables of one size, for the weights last used.
struct Cached<T>(Option<(Weights, T)>);

impl<T> Default for Cached<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Cached<T> {
    fn get(&mut self, weights: &Weights, build: fn(&Weights) -> T) -> &mut T {
        self.0.take_if(|(built_for, _)| built_for != weights);
        &mut self.0.get_or_insert_with(|| (*weights, build(weights))).1
    }
}
