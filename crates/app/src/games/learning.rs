//! What the school, the progress pages and the display case keep.

use mulberry_engine::{Board, Game, Tile, technique::Skill};

use super::Games;
use crate::{
    Refused,
    saves::{Fault, Puzzle},
};

impl Games {
    pub(crate) fn pass_lesson(&mut self, name: &str) {
        self.saves.edit_school().pass(name);
    }

    pub(crate) fn mark_puzzle(&mut self, board: Board, is_solved: bool) {
        self.saves.edit_school().mark(board, is_solved, self.now.today);
    }

    pub(crate) fn note_first_bake(&mut self, tile: Tile) {
        self.saves.note_first(tile.bake_tile(), self.now.today);
    }

    pub(crate) fn keep_review(
        &mut self,
        game: &Game,
        good_moves: Option<u8>,
        skill: Option<Skill>,
        puzzles: Vec<Puzzle>,
    ) {
        self.saves.note_review(game, good_moves, skill);
        puzzles.into_iter().for_each(|puzzle| self.saves.edit_school().keep(puzzle));
    }

    /// Takes up what other tabs have saved. Gives each key's fault when it is first met.
    pub(crate) fn pull_learning(&mut self) -> Vec<(&'static str, Fault)> {
        self.saves.pull_learning(&*self.store)
    }

    /// Notes the games that have ended, and writes what has changed.
    pub(crate) fn push_learning(&mut self) -> Result<(), Refused> {
        self.saves.note_results();
        self.saves.fill_in_firsts(Some(self.now.today));
        self.saves.push_learning(&mut *self.store)
    }
}
