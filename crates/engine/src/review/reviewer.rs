//! The work of a review, cut into steps: a light search of every move, then a second look at a few.

use super::{
    Review, Verdict,
    ending::{Ending, board_and_move_at},
    grade::{self, Grade},
    health,
    shortlist::{SECOND_LOOKS, Shortlist},
    slip::Slip,
};
use crate::{
    Game,
    hint::Search,
    packed::{Grid, Narrow4},
};

/// The number of light searches in one step. A second look takes a step of its own.
const MOVES_PER_STEP: usize = 32;
/// The number of light searches in one step once the tiles have outgrown the narrow boards.
const WIDE_MOVES_PER_STEP: usize = 4;

/// A review in progress. The [module](super) has an example.
#[derive(Clone, Debug)]
pub struct Reviewer {
    game: Game,
    /// One grade for each move searched so far.
    grades: Vec<Grade>,
    /// The health of the board before each of those moves.
    healths: Vec<u8>,
    shortlist: Shortlist,
    is_done: bool,
}

impl Reviewer {
    /// Prepares to review the moves that lead to the present board of `game`.
    pub fn new(game: &Game) -> Self {
        let mut game = game.clone();
        game.forget_redo();
        Self {
            grades: Vec::with_capacity(game.played()),
            healths: Vec::with_capacity(game.played()),
            shortlist: Shortlist::new(Ending::of(&game)),
            is_done: false,
            game,
        }
    }

    /// Does one short step of the work. Once none is left, every call gives the review.
    ///
    /// The result does not depend on what else `search` has been used for.
    pub fn advance(&mut self, search: &mut Search) -> Option<Review> {
        if self.grades.len() < self.moves() {
            self.grade_more(search);
        } else if let Some(candidate) = self.shortlist.next_candidate(&self.grades) {
            self.look_again(search, candidate);
        } else {
            return Some(self.finish());
        }
        None
    }

    /// How much of the work is done. It never falls, and is 100 once the review has been given.
    pub fn percent_done(&self) -> u8 {
        let done = self.grades.len().div_ceil(MOVES_PER_STEP) + self.shortlist.looks();
        let most = self.moves().div_ceil(MOVES_PER_STEP) + SECOND_LOOKS + 1;
        if self.is_done { 100 } else { (100 * done / most) as u8 }
    }

    fn moves(&self) -> usize {
        self.game.moves().len()
    }

    fn grade_more(&mut self, search: &mut Search) {
        self.game.seek(self.grades.len());
        let is_wide = self.game.board().sum() >= Narrow4::SUM_LIMIT;
        let moves = if is_wide { WIDE_MOVES_PER_STEP } else { MOVES_PER_STEP };
        for _ in 0..moves {
            let board = self.game.board();
            let Some(turn) = self.game.redo() else { break };
            self.grades.push(Grade::new(&search.light_values(&board), turn.direction));
            self.healths.push(health::of(&board));
        }
    }

    fn look_again(&mut self, search: &mut Search, at: usize) {
        let (board, played) = board_and_move_at(&mut self.game, at);
        let (grade, slip) = Slip::confirm(search, at, board, played);
        self.grades[at] = grade;
        self.shortlist.record(at, slip);
    }

    fn finish(&mut self) -> Review {
        self.is_done = true;
        self.game.seek(self.moves());
        let healths = [&self.healths[..], &[health::of(&self.game.board())]].concat();
        Review {
            accuracy: grade::accuracy(&self.grades),
            health: health::graph(&healths),
            verdict: self
                .shortlist
                .verdict()
                .unwrap_or_else(|| Verdict::without_ending(&self.game)),
            turning_points: self.shortlist.turning_points(),
        }
    }
}
