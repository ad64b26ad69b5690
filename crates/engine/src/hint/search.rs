use std::fmt;

use super::{
    Advice, deepening, patching::Patches, plan::Plan, scorer::Plain, tabled::RowScores,
    transposition::Table, values::Values, weights::Weights,
};
use crate::{
    Board, Direction, Size,
    odds::{self, Odds, Solver},
};

/// The deepest search that [`Search::best_move_at_depth`] makes.
pub const MAX_DEPTH: u8 = 15;

/// Finds the best move. It builds its tables when it first needs them, so keep one for many boards.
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
    table: Option<Table>,
    three: Cached<Patches<3>>,
    four: Cached<Patches<4>>,
    five: Cached<RowScores>,
    solver: Option<Solver>,
}

impl Search {
    /// A search that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The best move at the game's own budget; `None` if the board is stuck. Among moves that are
    /// about as good, it keeps the biggest tile in its corner.
    pub fn best_move(&mut self, board: &Board) -> Option<Direction> {
        match board.legal_moves().count() {
            0 | 1 => board.legal_moves().next(),
            _ => self.values(board).choice(board),
        }
    }

    /// The best move by `tuning`, in place of the game's own settings.
    #[cfg(feature = "tuner")]
    pub fn best_move_by(&mut self, board: &Board, tuning: &super::Tuning) -> Option<Direction> {
        self.run(&Plan::budgeted(board, tuning), board).choice(board)
    }

    /// The best move by Robert Xiao's weights and his 1-in-10,000 cut-off, `depth` rounds of new
    /// tile and move beyond the first move. A `depth` past [`MAX_DEPTH`] counts as that.
    pub fn best_move_at_depth(&mut self, board: &Board, depth: u8) -> Option<Direction> {
        self.run(&Plan::reference(board, depth.min(MAX_DEPTH)), board).best()
    }

    /// The best move, with a reason and a rating of every other; `None` if the board is stuck.
    /// It goes by the exact odds if [`Self::study`] has found them, and else by the search.
    pub fn advise(&mut self, board: &Board) -> Option<Advice> {
        self.advise_by(board, self.odds(board))
    }

    pub(crate) fn advise_by(&mut self, board: &Board, odds: Option<Odds>) -> Option<Advice> {
        Advice::new(board, &self.values(board), odds)
    }

    /// Does a few milliseconds of work toward the exact odds on `board`. Gives `false` if there was
    /// none to do: they are known, or cannot be worked out.
    ///
    /// To stay within 50 MB, it keeps the odds of only one [aim](odds::next_aim) at a time.
    pub fn study(&mut self, board: &Board) -> bool {
        let Some(aim) = odds::next_aim(board) else { return false };
        if self.solver.as_ref().is_none_or(|solver| solver.aim() != aim) {
            // The 5x5 tables are big, and cheap to fill again.
            (self.solver, self.five) = (Solver::new(aim), Cached::default());
        }
        self.solver.as_mut().is_some_and(|solver| solver.study(board))
    }

    /// The odds of the next aim on `board`, if they are known.
    pub(crate) fn odds(&self, board: &Board) -> Option<Odds> {
        self.solver.as_ref().filter(|it| Some(it.aim()) == odds::next_aim(board))?.odds(board)
    }

    /// The numbers that [`Self::best_move`] picks from.
    fn values(&mut self, board: &Board) -> Values {
        self.run(&Plan::full(board), board)
    }

    /// Like [`Self::values`], on a budget small enough to go over every move of a game.
    pub(crate) fn light_values(&mut self, board: &Board) -> Values {
        self.run(&Plan::light(board), board)
    }

    fn run(&mut self, plan: &Plan, board: &Board) -> Values {
        let table = self.table.get_or_insert_with(Table::new);
        table.clear();
        let weights = plan.weights;
        if !plan.stays_narrow(board) {
            return deepening::search(&Plain::new(weights), table, plan, board);
        }
        match board.size() {
            Size::Three => deepening::search(
                self.three.get(weights, Patches::new).scorer(),
                table,
                plan,
                board,
            ),
            Size::Four => {
                deepening::search(self.four.get(weights, Patches::new).scorer(), table, plan, board)
            }
            Size::Five => {
                let scorer = self.five.get(weights, RowScores::new).scorer();
                deepening::search(scorer, table, plan, board)
            }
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
