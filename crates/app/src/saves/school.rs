//! What the player has done in the school: the lessons passed, and their mistakes as puzzles.

use mulberry_engine::{Board, Date, Direction, review::TurningPoint};
use serde::{Deserialize, Serialize};

const KEPT_PUZZLES: usize = 50;

/// A turning point, kept to be tried again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    pub(crate) board: Board,
    pub(crate) played: Direction,
    /// The moves that solve the puzzle, with the best first.
    pub(crate) good: Vec<Direction>,
    added: Date,
    /// The day on which the puzzle becomes due, or `None` once it has been solved.
    due: Option<Date>,
    /// How many tries have been recorded. When two copies of a puzzle are merged, the copy with
    /// more tries is the newer.
    tries: u64,
}

impl Puzzle {
    pub(crate) fn new(point: &TurningPoint, today: Date) -> Self {
        Self {
            board: point.board,
            played: point.played,
            good: [point.better].into_iter().chain(point.as_good.iter().copied()).collect(),
            added: today,
            due: Some(today),
            tries: 0,
        }
    }

    /// Whether the puzzle has a solution, and all of its moves are legal on its board.
    pub(super) fn is_playable(&self) -> bool {
        let mut moves = self.good.iter().chain([&self.played]);
        !self.good.is_empty() && moves.all(|&it| self.board.slide(it).is_some())
    }

    pub(crate) fn is_due(&self, today: Date) -> bool {
        self.due.is_some_and(|due| due <= today)
    }

    /// Whether the puzzle was failed on an earlier day and is now due again.
    pub(crate) fn is_due_again(&self, today: Date) -> bool {
        self.tries > 0 && self.is_due(today)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct School {
    /// The names of the lessons passed, including names that only a later build knows.
    pub(super) passed: Vec<String>,
    /// The puzzles, sorted by the date on which they were added.
    pub(super) puzzles: Vec<Puzzle>,
}

impl School {
    pub(crate) fn has_passed(&self, lesson: &str) -> bool {
        self.passed.iter().any(|name| name == lesson)
    }

    pub(crate) fn pass(&mut self, lesson: &str) {
        if !self.has_passed(lesson) {
            self.passed.push(lesson.into());
        }
    }

    pub(super) fn merge_lessons(&mut self, theirs: &Self) {
        theirs.passed.iter().for_each(|lesson| self.pass(lesson));
    }

    pub(super) fn merge_puzzles(&mut self, theirs: &Self) {
        theirs.puzzles.iter().for_each(|puzzle| self.insert_puzzle(puzzle.clone()));
    }

    pub(crate) fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    pub(crate) fn count_due(&self, today: Date) -> u64 {
        self.puzzles.iter().filter(|puzzle| puzzle.is_due(today)).count() as u64
    }

    /// Adds `new`, and drops the oldest puzzles if there are too many. If a puzzle with the same
    /// board exists, `new` replaces it only if `new` has been tried more often, or as often but is
    /// due later.
    pub(crate) fn insert_puzzle(&mut self, new: Puzzle) {
        match self.puzzles.iter_mut().find(|kept| kept.board == new.board) {
            Some(kept) if (kept.tries, kept.due) < (new.tries, new.due) && new.tries > 0 => {
                *kept = new;
            }
            Some(_) => {}
            None => {
                let place = self.puzzles.partition_point(|kept| kept.added <= new.added);
                self.puzzles.insert(place, new);
                self.puzzles.drain(..self.puzzles.len().saturating_sub(KEPT_PUZZLES));
            }
        }
    }

    /// Records a try at the puzzle on `board`. A failed puzzle is due again the next day. Solving
    /// it before then changes nothing, because the player has only just seen the answer.
    pub(crate) fn mark_puzzle(&mut self, board: Board, is_solved: bool, today: Date) {
        let Some(puzzle) = self.puzzles.iter_mut().find(|kept| kept.board == board) else { return };
        if !is_solved || puzzle.is_due(today) {
            puzzle.due = today.next().filter(|_| !is_solved);
            puzzle.tries = puzzle.tries.saturating_add(1);
        }
    }
}
