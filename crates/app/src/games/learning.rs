//! Saving lessons, puzzles and reviews, for the school and the progress page.

use mulberry_engine::{Board, Game, technique::Skill};

use super::Games;
use crate::saves::{Puzzle, SavedGame};

impl Games {
    pub(crate) fn pass_lesson(&mut self, name: &str) {
        self.edit_saves().edit_school().pass(name);
    }

    pub(crate) fn mark_puzzle(&mut self, board: Board, is_solved: bool) {
        let today = self.now.today;
        self.edit_saves().edit_school().mark_puzzle(board, is_solved, today);
    }

    /// Saves the puzzles of a review. If `game` is one of the player's results, the review's
    /// figures are also saved in its summary.
    pub(crate) fn save_review(
        &mut self,
        game: &Game,
        good_moves: Option<u8>,
        skill: Option<Skill>,
        puzzles: Vec<Puzzle>,
    ) {
        let is_reviewed = |it: &&SavedGame| {
            it.summary.is_result()
                && it.summary.score == game.score()
                && it.replay_link() == Some(game.replay_link())
        };
        if let Some(handle) = self.saves().games().iter().find(is_reviewed).map(SavedGame::handle) {
            self.edit_saves().edit(handle, |it| it.summary.set_review(good_moves, skill));
        }
        puzzles
            .into_iter()
            .for_each(|puzzle| self.edit_saves().edit_school().insert_puzzle(puzzle));
    }
}
