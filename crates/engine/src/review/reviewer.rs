//! The work of a review, cut into steps: a light search of every move, then a second look at a few.

use super::{
    Review, Verdict,
    ending::{Ending, revisit},
    grade::{self, Grade},
    health,
    slip::{self, Slip},
};
use crate::{Game, hint::Search};

/// Light searches in one step. A second look takes a step of its own.
const MOVES_PER_STEP: usize = 32;
/// The most moves that get a second look, those of the ending included.
const SECOND_LOOKS: usize = 24;
const TURNING_POINTS: usize = 3;

/// A review in progress. The [module](super) has an example.
#[derive(Clone, Debug)]
pub struct Reviewer {
    game: Game,
    ending: Option<Ending>,
    /// One for each move searched so far.
    grades: Vec<Grade>,
    /// One for the start, and one for each move searched so far.
    health: Vec<u8>,
    /// The moves that have had their second look.
    revisited: Vec<usize>,
    slips: Vec<Slip>,
    is_done: bool,
}

impl Reviewer {
    /// Prepares to review the moves that lead to the present board of `game`.
    pub fn new(game: &Game) -> Self {
        let mut game = game.clone();
        game.forget_redo();
        Self {
            ending: Ending::of(&game),
            grades: Vec::with_capacity(game.played()),
            health: Vec::with_capacity(game.played() + 1),
            revisited: Vec::new(),
            slips: Vec::new(),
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
        } else if let Some(suspect) = self.next_suspect() {
            self.look_again(search, suspect);
        } else {
            return Some(self.finish());
        }
        None
    }

    /// How much of the work is done. It never falls, and is 100 once the review has been given.
    pub fn percent_done(&self) -> u8 {
        let done = self.grades.len().div_ceil(MOVES_PER_STEP) + self.revisited.len();
        let most = self.moves().div_ceil(MOVES_PER_STEP) + SECOND_LOOKS + 1;
        if self.is_done { 100 } else { (100 * done / most) as u8 }
    }

    fn moves(&self) -> usize {
        self.game.moves().len()
    }

    fn grade_more(&mut self, search: &mut Search) {
        self.game.seek(self.grades.len());
        for _ in 0..MOVES_PER_STEP {
            let board = self.game.board();
            let Some(turn) = self.game.redo() else { break };
            self.grades.push(Grade::new(&search.light_values(&board), turn.direction));
            self.health.push(health::of(&board));
        }
    }

    fn look_again(&mut self, search: &mut Search, at: usize) {
        let (board, played) = revisit(&mut self.game, at);
        let (grade, slip) = Slip::confirm(search, at, board, played);
        self.grades[at] = grade;
        self.slips.extend(slip);
        self.revisited.push(at);
    }

    /// Each move of the ending, and then the worst move that could still earn a place.
    fn next_suspect(&self) -> Option<usize> {
        if self.revisited.len() == SECOND_LOOKS {
            return None;
        }
        let is_new = |at: &usize| !self.revisited.contains(at);
        let in_ending = self.ending.as_ref().and_then(|ending| ending.moves.clone().find(is_new));
        in_ending.or_else(|| {
            let chosen = self.chosen();
            let suspects = (0..self.moves()).filter(|&at| self.grades[at].is_mistake());
            let suspects = suspects.filter(is_new).filter(|&at| self.could_join(&chosen, at));
            suspects.max_by(|&a, &b| self.grades[a].loss.total_cmp(&self.grades[b].loss))
        })
    }

    /// Whether a move would be chosen, should a second look bear out its grade.
    fn could_join(&self, chosen: &[&Slip], at: usize) -> bool {
        let culprit = self.culprit().map(|slip| slip.point.moves_before);
        let outranks = |slip: &&&Slip| {
            slip.loss >= self.grades[at].loss || Some(slip.point.moves_before) == culprit
        };
        let ahead = chosen.iter().filter(outranks);
        ahead.clone().count() < TURNING_POINTS && !ahead.clone().any(|slip| slip.overlaps(at))
    }

    fn culprit(&self) -> Option<&Slip> {
        self.ending.as_ref()?.culprit(&self.slips)
    }

    /// The slip that the verdict names, then the costliest of each other spell of trouble.
    fn chosen(&self) -> Vec<&Slip> {
        let mut chosen = Vec::from_iter(self.culprit());
        while chosen.len() < TURNING_POINTS {
            let is_apart =
                |slip: &&Slip| !chosen.iter().any(|other| other.overlaps(slip.point.moves_before));
            let Some(next) = slip::costliest(self.slips.iter().filter(is_apart)) else { break };
            chosen.push(next);
        }
        chosen
    }

    fn finish(&mut self) -> Review {
        self.is_done = true;
        self.game.seek(self.moves());
        let mut turning_points: Vec<_> =
            self.chosen().iter().map(|slip| slip.point.clone()).collect();
        turning_points.sort_by_key(|point| point.moves_before);
        let mut health = self.health.clone();
        health.push(health::of(&self.game.board()));
        Review {
            accuracy: grade::accuracy(&self.grades),
            health: health::graph(&health),
            verdict: match &self.ending {
                Some(ending) => ending.verdict(&self.slips),
                None => Verdict::without_ending(&self.game),
            },
            turning_points,
        }
    }
}
