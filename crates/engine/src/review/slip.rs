//! Mistakes that the hint's full search has confirmed.

use super::{Cost, TurningPoint, grade::Grade};
use crate::{Board, Direction, hint::Search};

/// A confirmed mistake.
#[derive(Clone, Debug)]
pub(super) struct Slip {
    pub(super) point: TurningPoint,
    pub(super) loss: f32,
}

impl Slip {
    /// Grades a move at the hint's full budget, and gives the slip if it was one: it lost much,
    /// or ran a risk that the hint's move did not.
    pub(super) fn confirm(
        search: &mut Search,
        moves_before: usize,
        board: Board,
        played: Direction,
    ) -> (Grade, Option<Self>) {
        let values = search.values(&board);
        let grade = Grade::new(&values, played);
        let slip = values.best().and_then(|better| {
            let cost = Cost::new(&board, played, better);
            let point = TurningPoint { moves_before, board, played, better, cost };
            let is_slip = grade.is_mistake() || cost.gamble().is_some();
            is_slip.then_some(Self { point, loss: grade.loss })
        });
        (grade, slip)
    }

    /// How many moves came before this mistake.
    pub(super) fn at(&self) -> usize {
        self.point.moves_before
    }

    /// Whether the move at index `moves_before` is close enough to count as part of this mistake:
    /// fewer moves away than the board has squares.
    pub(super) fn overlaps(&self, moves_before: usize) -> bool {
        self.at().abs_diff(moves_before) < self.point.board.size().area()
    }
}

pub(super) fn costliest<'a>(slips: impl Iterator<Item = &'a Slip>) -> Option<&'a Slip> {
    slips.max_by(|a, b| a.loss.total_cmp(&b.loss))
}
