//! The work of a review, cut into steps.

use super::{
    Cost, Review, TurningPoint, Verdict,
    grade::{self, Grade},
    health,
};
use crate::{Game, hint::Search};

const MOVES_PER_STEP: usize = 32;
const SECOND_LOOKS: usize = 12;
const TURNING_POINTS: usize = 3;
const SAME_SLIP: usize = 10;

/// A review in progress.
#[derive(Clone, Debug)]
pub struct Reviewer {
    game: Game,
    grades: Vec<Grade>,
    health: Vec<u8>,
    confirmed: Vec<TurningPoint>,
}

impl Reviewer {
    /// Prepares to review the moves that lead to the present board of `game`.
    pub fn new(game: &Game) -> Self {
        let mut game = game.clone();
        game.forget_redo();
        game.seek(0);
        Self { game, grades: Vec::new(), health: Vec::new(), confirmed: Vec::new() }
    }

    /// Does one short step of the work, and gives the review once it is all done.
    pub fn advance(&mut self, search: &mut Search) -> Option<Review> {
        if self.grades.len() < self.game.moves().len() {
            for _ in 0..MOVES_PER_STEP {
                let board = self.game.board();
                let Some(turn) = self.game.redo() else { break };
                self.grades.push(Grade::new(&search.light_values(&board), turn.direction));
                self.health.push(health::of(&board));
            }
            return None;
        }
        let mut mistakes: Vec<_> =
            (0..self.grades.len()).filter(|&at| self.grades[at].is_mistake()).collect();
        mistakes.sort_by(|&a, &b| self.grades[b].loss.total_cmp(&self.grades[a].loss));
        let mut game = self.game.clone();
        for &at in mistakes.iter().take(SECOND_LOOKS) {
            let near =
                self.confirmed.iter().any(|point| point.moves_before.abs_diff(at) < SAME_SLIP);
            if near || self.confirmed.len() == TURNING_POINTS {
                continue;
            }
            game.seek(at);
            let (board, played) = (game.board(), game.moves().at(at));
            let values = search.values(&board);
            if let Some(better) = values.best().filter(|_| Grade::new(&values, played).is_mistake())
            {
                let cost = Cost::new(&board, played, better);
                self.confirmed.push(TurningPoint { moves_before: at, board, played, better, cost });
            }
        }
        self.confirmed.sort_by_key(|point| point.moves_before);
        Some(Review {
            accuracy: grade::accuracy(&self.grades),
            health: self.health.iter().copied().chain([health::of(&self.game.board())]).collect(),
            verdict: Verdict::new(&self.game),
            turning_points: self.confirmed.clone(),
        })
    }

    /// How much of the work is done, from 0 to 100. It never falls.
    pub fn percent_done(&self) -> u8 {
        (100 * self.grades.len() / self.game.moves().len().max(1)) as u8
    }
}
