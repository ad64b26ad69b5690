//! Finds out whether a lesson can still be passed. Its tiles are fixed, so the answer is exact.

use std::collections::HashMap;

use mulberry_engine::{Board, Direction, Position};

use super::rules::{Failure, Rules};

pub(super) struct Solver {
    rules: Rules,
    /// Whether each undecided board, after so many moves, can be passed.
    known: HashMap<(Board, usize), bool>,
}

impl Solver {
    pub(super) fn new(rules: Rules) -> Self {
        Self { rules, known: HashMap::new() }
    }

    /// How the lesson has ended at `position`, after `played` moves; `None` if it is open.
    pub(super) fn ending(
        &mut self,
        position: &Position,
        played: usize,
    ) -> Option<Result<(), Failure>> {
        let decided = self.rules.decide(&position.board(), played);
        decided.or_else(|| (!self.can_pass(position, played)).then_some(Err(Failure::OutOfReach)))
    }

    fn can_pass(&mut self, position: &Position, played: usize) -> bool {
        let board = position.board();
        if let Some(&known) = self.known.get(&(board, played)) {
            return known;
        }
        // The moves toward the corner go first, because they most often lead to a pass.
        let directions = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
        let can_pass = played + self.rules.least_moves(&board) <= self.rules.moves
            && directions.into_iter().any(|direction| {
                let mut next = position.clone();
                next.play(direction).is_some()
                    && self.ending(&next, played + 1).is_none_or(|ending| ending.is_ok())
            });
        self.known.insert((board, played), can_pass);
        can_pass
    }
}
