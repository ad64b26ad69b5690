//! Runs a review in short steps. The first pass analyses every move cheaply, and the second
//! evaluates the likeliest mistakes in full. It looks for them among the last [`WINDOW`] moves.

use super::{
    Move, Review,
    candidates::{Candidates, MAX_EVALUATIONS, WINDOW},
    cause,
    chance_graph::ChanceGraph,
    grade::Grades,
    home_preference::HomePreference,
    moves_of,
    skills::SkillTallies,
};
use crate::{
    Game, Size,
    hint::{NEGLIGIBLE_LOSS, Search, Values},
    odds,
    packed::{Grid, Narrow4},
};

/// The moves that one step of the first pass analyses. The second pass evaluates one candidate a
/// step.
const MOVES_PER_STEP: usize = 16;
/// The moves in one step of the first pass once the tiles outgrow four bits each, which
/// makes the search slower.
const WIDE_MOVES_PER_STEP: usize = 2;
/// A slight overestimate of the steps needed to work out the exact odds of one tile.
const STEPS_TO_SOLVE: usize = 300;

/// A review in progress. The [module](super) has an example.
#[derive(Clone, Debug)]
pub struct Reviewer {
    game: Game,
    preference: HomePreference,
    /// The steps spent on exact odds, and how many are expected.
    odds_steps: (usize, usize),
    grades: Grades,
    skills: SkillTallies,
    graph: ChanceGraph,
    candidates: Candidates,
    is_done: bool,
}

impl Reviewer {
    /// Prepares to review the moves that lead to the present board of `game`.
    pub fn new(game: &Game) -> Self {
        let mut game = game.clone();
        game.forget_redo();
        let mut aims =
            Vec::from_iter(moves_of(&game).filter_map(|made| odds::next_aim(&made.board)));
        aims.dedup();
        Self {
            preference: HomePreference::of(moves_of(&game)),
            odds_steps: (0, STEPS_TO_SOLVE * aims.len()),
            grades: Grades::default(),
            skills: SkillTallies::default(),
            graph: ChanceGraph::default(),
            candidates: Candidates::default(),
            is_done: false,
            game,
        }
    }

    /// Does one short step of the work. Once none is left, every call gives the review.
    ///
    /// The result does not depend on what else `search` has been used for.
    pub fn advance(&mut self, search: &mut Search) -> Option<Review> {
        if self.boards_analysed() <= self.moves() {
            self.analyse_next_moves(search);
        } else if !self.candidates.evaluate_next(search, self.preference) {
            return Some(self.finish());
        }
        None
    }

    /// The percentage of the work that is done. It never falls, and is 100 once [`Self::advance`]
    /// has returned the review.
    pub fn percent_done(&self) -> u8 {
        let (odds_done, odds_expected) = self.odds_steps;
        // Evaluating a candidate is cheaper on 3x3, where exact odds replace the trial games.
        let evaluation_weight = if self.game.board().size() == Size::Three { 1 } else { 2 };
        let done = self.boards_analysed() / MOVES_PER_STEP
            + odds_done.min(odds_expected)
            + evaluation_weight * self.candidates.evaluations();
        // The 2 makes up for rounding down, so that only a finished review reaches 100.
        let most =
            self.moves() / MOVES_PER_STEP + odds_expected + evaluation_weight * MAX_EVALUATIONS + 2;
        if self.is_done { 100 } else { (100 * done / most) as u8 }
    }

    fn moves(&self) -> usize {
        self.game.moves().len()
    }

    fn boards_analysed(&self) -> usize {
        self.graph.points.len()
    }

    fn analyse_next_moves(&mut self, search: &mut Search) {
        self.game.seek(self.boards_analysed());
        let is_wide = self.game.board().sum() >= Narrow4::SUM_LIMIT;
        for _ in 0..if is_wide { WIDE_MOVES_PER_STEP } else { MOVES_PER_STEP } {
            let (moves_before, board) = (self.game.played(), self.game.board());
            // While the exact odds of this board are unfinished, a step works only on them.
            if search.study(&board) {
                self.odds_steps.0 += 1;
                return;
            }
            self.graph.add(&board, search.odds(&board), self.preference);
            let Some(turn) = self.game.redo() else { return };
            self.analyse_move(search, Move { moves_before, board, played: turn.direction });
        }
    }

    fn analyse_move(&mut self, search: &mut Search, made: Move) {
        let odds = search.odds(&made.board);
        let values = odds.map_or_else(|| search.light_values(&made.board), |it| Values::exact(&it));
        self.grades.add(&values, made.played);
        self.skills.count(made, self.preference.for_comparing_moves(&made.board), &values);

        // The threshold is halved, because the full search may find a bigger loss than the light
        // search did.
        let is_better = |&best: &_| values.loss(made.played, best) > NEGLIGIBLE_LOSS / 2.0;
        if let Some(best) = values.best().filter(is_better)
            && made.moves_before + WINDOW >= self.moves()
        {
            self.candidates.add(made, best, odds, self.preference);
        }
    }

    fn finish(&mut self) -> Review {
        self.is_done = true;
        let (health, turning_points) =
            (self.graph.points.clone(), self.candidates.turning_points());
        let verdict = cause::find(&self.game, self.preference, &health, &turning_points);
        Review {
            accuracy: self.grades.accuracy(),
            good_moves: self.grades.good_moves(),
            home: self.preference.home(),
            measures: self.graph.measures.clone(),
            verdict,
            to_work_on: self.skills.weakest(verdict),
            done_well: self.skills.strongest(verdict),
            health,
            turning_points,
        }
    }
}
