//! Why a game got stuck.

use std::ops::Range;

use super::{
    Verdict,
    chance::{Chance, Gamble, risk},
    slip::{self, Slip},
    verdict::Finding,
};
use crate::{Board, Direction, Game, hint::HORIZON};

/// How many moves before the end a mistake can still be blamed for it.
const BLAMABLE_MOVES: usize = 8;

/// The last moves of a game that got stuck.
#[derive(Clone, Debug)]
pub(super) struct Ending {
    /// The moves that can take the blame, as indices from 0.
    pub(super) moves: Range<usize>,
    /// The first of the last three moves that ran any risk, and that risk.
    first_risk: (usize, Chance),
}

impl Ending {
    /// The ending of `game`, or `None` unless one of its moves led to a stuck board.
    pub(super) fn of(game: &Game) -> Option<Self> {
        let end = game.played();
        if !game.board().is_stuck() {
            return None;
        }
        let mut game = game.clone();
        let mut risks = (end.saturating_sub(HORIZON.into())..end).map(|at| {
            let (board, played) = board_and_move_at(&mut game, at);
            (at, risk(&board, played))
        });
        let first_risk = risks.find(|&(_, risk)| risk > Chance::NONE)?;
        Some(Self { moves: end.saturating_sub(BLAMABLE_MOVES)..end, first_risk })
    }

    /// The slip with the biggest part in the ending: one that made it likely, or else the
    /// costliest. One of the last three moves had a part only if it raised the risk.
    pub(super) fn blamed_slip<'a>(&self, slips: &'a [Slip]) -> Option<&'a Slip> {
        let contributed = |slip: &&Slip| {
            let at = slip.at();
            self.moves.contains(&at) && (!self.is_final(at) || self.final_gamble(slip).is_some())
        };
        let was_fatal = |slip: &&Slip| self.final_gamble(slip).is_some_and(Gamble::is_reckless);
        slip::costliest(slips.iter().filter(was_fatal))
            .or_else(|| slip::costliest(slips.iter().filter(contributed)))
    }

    /// `slips` must hold every mistake among [`Self::moves`].
    pub(super) fn verdict(&self, slips: &[Slip]) -> Verdict {
        let blamed_slip = self.blamed_slip(slips);
        let number = |slip: &Slip| slip.at() + 1;
        if let Some(slip) = blamed_slip
            && let Some(gamble) = self.final_gamble(slip)
        {
            return Verdict::gambled(number(slip), gamble);
        }
        let (at, risk) = self.first_risk;
        let unlucky =
            risk.is_slight() && slips.iter().all(|slip| self.final_gamble(slip).is_none());
        Verdict(Finding::Stuck { slip: blamed_slip.map(number), number: at + 1, risk, unlucky })
    }

    fn is_final(&self, at: usize) -> bool {
        at + usize::from(HORIZON) >= self.moves.end
    }

    fn final_gamble(&self, slip: &Slip) -> Option<Gamble> {
        slip.point.cost.gamble().filter(|_| self.is_final(slip.at()))
    }
}

/// The board after `moves_before` moves of `game`, and the move made on it.
pub(super) fn board_and_move_at(game: &mut Game, moves_before: usize) -> (Board, Direction) {
    game.seek(moves_before);
    (game.board(), game.moves().at(moves_before))
}
