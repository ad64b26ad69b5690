//! The work of a review, cut into steps: a first look at every move, then a close look at a few.

use super::{
    Move, Review, cause,
    grade::Grades,
    habits::Habits,
    health::Health,
    housing::Housing,
    moves_of,
    suspects::{CLOSE_LOOKS, Suspects, WINDOW},
};
use crate::{
    Game, Size,
    hint::{NEGLIGIBLE_LOSS, Search, Values},
    odds,
    packed::{Grid, Narrow4},
};

/// The first looks in one step. A close look takes a step of its own.
const MOVES_PER_STEP: usize = 16;
/// The first looks in one step once the tiles have outgrown the narrow boards.
const WIDE_MOVES_PER_STEP: usize = 2;
/// The steps that it takes to work out the odds of one tile, or a few more.
const STUDY_STEPS: usize = 300;

/// A review in progress. The [module](super) has an example.
#[derive(Clone, Debug)]
pub struct Reviewer {
    game: Game,
    housing: Housing,
    /// The steps spent on exact odds, and how many are expected.
    studies: (usize, usize),
    grades: Grades,
    habits: Habits,
    health: Health,
    suspects: Suspects,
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
            housing: Housing::of(moves_of(&game)),
            studies: (0, STUDY_STEPS * aims.len()),
            grades: Grades::default(),
            habits: Habits::default(),
            health: Health::default(),
            suspects: Suspects::default(),
            is_done: false,
            game,
        }
    }

    /// Does one short step of the work. Once none is left, every call gives the review.
    ///
    /// The result does not depend on what else `search` has been used for.
    pub fn advance(&mut self, search: &mut Search) -> Option<Review> {
        if self.boards_seen() <= self.moves() {
            self.see_more(search);
        } else if !self.suspects.look_closely(search, self.housing) {
            return Some(self.finish());
        }
        None
    }

    /// How much of the work is done. It never falls, and is 100 once the review has been given.
    pub fn percent_done(&self) -> u8 {
        let (studied, to_study) = self.studies;
        // A close look at exact odds plays no trial games.
        let look = if self.game.board().size() == Size::Three { 1 } else { 2 };
        let done = self.boards_seen() / MOVES_PER_STEP
            + studied.min(to_study)
            + look * self.suspects.looks();
        let most = self.moves() / MOVES_PER_STEP + to_study + look * CLOSE_LOOKS + 2;
        if self.is_done { 100 } else { (100 * done / most) as u8 }
    }

    fn moves(&self) -> usize {
        self.game.moves().len()
    }

    fn boards_seen(&self) -> usize {
        self.health.points.len()
    }

    fn see_more(&mut self, search: &mut Search) {
        self.game.seek(self.boards_seen());
        let is_wide = self.game.board().sum() >= Narrow4::SUM_LIMIT;
        for _ in 0..if is_wide { WIDE_MOVES_PER_STEP } else { MOVES_PER_STEP } {
            let (moves_before, board) = (self.game.played(), self.game.board());
            if search.study(&board) {
                self.studies.0 += 1;
                return;
            }
            self.health.add(&board, search.odds(&board), self.housing);
            let Some(turn) = self.game.redo() else { return };
            self.see(search, Move { moves_before, board, played: turn.direction });
        }
    }

    fn see(&mut self, search: &mut Search, made: Move) {
        let odds = search.odds(&made.board);
        let values = odds.map_or_else(|| search.light_values(&made.board), |it| Values::exact(&it));
        self.grades.add(&values, made.played);
        self.habits.count(made, self.housing.for_merits(&made.board), &values);

        // The full search may find more of a loss than the light one.
        let is_better = |&best: &_| values.loss(made.played, best) > NEGLIGIBLE_LOSS / 2.0;
        if let Some(best) = values.best().filter(is_better)
            && made.moves_before + WINDOW >= self.moves()
        {
            self.suspects.add(made, best, odds, self.housing);
        }
    }

    fn finish(&mut self) -> Review {
        self.is_done = true;
        let (health, turning_points) = (self.health.points.clone(), self.suspects.turning_points());
        let verdict = cause::find(&self.game, self.housing, &health, &turning_points);
        Review {
            accuracy: self.grades.accuracy(),
            good_moves: self.grades.good_moves(),
            home: self.housing.home(),
            measures: self.health.measures.clone(),
            verdict,
            to_work_on: self.habits.weakest(verdict),
            done_well: self.habits.strongest(verdict),
            health,
            turning_points,
        }
    }
}
