//! Why a game got stuck.

use std::ops::Range;

use super::{
    Verdict,
    risk::{Gamble, Risk},
    slip::{self, Slip},
    verdict::Finding,
};
use crate::{Board, Direction, Game, hint::HORIZON};

/// How many moves before the end a mistake can still be blamed for it.
const LENGTH: usize = 8;

/// The last moves of a game that got stuck.
#[derive(Clone, Debug)]
pub(super) struct Ending {
    /// The moves that can take the blame, by how many came before each.
    pub(super) moves: Range<usize>,
    /// The first of the last three moves that ran any risk, and that risk.
    brink: (usize, Risk),
}

impl Ending {
    /// `None` unless a move of `game` led to a stuck board.
    pub(super) fn of(game: &Game) -> Option<Self> {
        let end = game.played();
        if !game.board().is_stuck() {
            return None;
        }
        let mut game = game.clone();
        let mut risks = (end.saturating_sub(HORIZON.into())..end).map(|at| {
            let (board, played) = revisit(&mut game, at);
            (at, Risk::of(&board, played))
        });
        let brink = risks.find(|&(_, risk)| risk > Risk::NONE)?;
        Some(Self { moves: end.saturating_sub(LENGTH)..end, brink })
    }

    /// The costliest of `slips` that had a part in the ending. One of the last three moves had a
    /// part only if it raised the risk.
    pub(super) fn culprit<'a>(&self, slips: &'a [Slip]) -> Option<&'a Slip> {
        slip::costliest(slips.iter().filter(|slip| {
            let at = slip.point.moves_before;
            self.moves.contains(&at) && (!self.is_final(at) || self.final_gamble(slip).is_some())
        }))
    }

    /// `slips` must hold every mistake among [`Self::moves`].
    pub(super) fn verdict(&self, slips: &[Slip]) -> Verdict {
        let culprit = self.culprit(slips);
        let number = |slip: &Slip| slip.point.moves_before + 1;
        let last_gamble = slips.iter().filter(|slip| self.final_gamble(slip).is_some());
        let last_gamble = last_gamble.map(number).max();

        // Luck shares the blame only if the player gave it no more help afterwards.
        if let Some(slip) = culprit
            && let Some(gamble) = self.final_gamble(slip)
            && (gamble.taken.is_likely() || last_gamble == Some(number(slip)))
        {
            return Verdict(Finding::Gambled { number: number(slip), gamble });
        }
        let (brink, risk) = self.brink;
        let unlucky = last_gamble.is_none() && risk.is_slight();
        Verdict(Finding::Cornered { slip: culprit.map(number), number: brink + 1, risk, unlucky })
    }

    fn is_final(&self, at: usize) -> bool {
        at + usize::from(HORIZON) >= self.moves.end
    }

    fn final_gamble(&self, slip: &Slip) -> Option<Gamble> {
        slip.point.cost.gamble().filter(|_| self.is_final(slip.point.moves_before))
    }
}

/// The board after `moves_before` moves of `game`, and the move made on it.
pub(super) fn revisit(game: &mut Game, moves_before: usize) -> (Board, Direction) {
    game.seek(moves_before);
    (game.board(), game.moves().at(moves_before))
}
