//! Measures what mistakes cost. Many are screened with a few trial games, and the worst of those
//! are evaluated with many more.

use std::ops::Range;

use super::{Cost, Measure, Move, TurningPoint, level::MIDDLING, trials::TrialPlayer};
use crate::{
    Chance, Direction,
    hint::{Judgement, Search},
    technique::Remark,
};

/// The trial games that follow each of the two compared moves, at the cheapest level: when
/// screening, and in an evaluation.
const SCREENING_GAMES: u64 = 128;
pub(super) const EVALUATION_GAMES: u64 = 1_920;
/// Screening would say nothing with fewer games than a level of this cost gets.
const MAX_SCREENING_COST: u64 = 8;

/// The games of a second opinion, and the least cost that it must find.
const SECOND_OPINION_GAMES: u64 = 150;
const MIN_SECOND_OPINION: f32 = 0.15;

/// A move that the first pass rated as a mistake.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) made: Move,
    pub(super) judgement: Judgement,
    /// How promising it is as a turning point.
    pub(super) priority: f32,
}

impl Candidate {
    /// Estimates the chances after the better move and after the move played.
    pub(super) fn screen(&self, search: &mut Search, player: TrialPlayer) -> [Chance; 2] {
        let player = self.second_opinion(player).unwrap_or(player);
        let games = SCREENING_GAMES / player.level.cost.min(MAX_SCREENING_COST);
        // Each move has seeds of its own, so that the errors of the estimates are independent.
        let first = EVALUATION_GAMES + SCREENING_GAMES * self.made.moves_before as u64;
        self.chances(search, player, self.judgement.best(), first..first + games)
    }

    /// The move as a turning point, or `None` if the hint or a second opinion finds no fault in it.
    pub(super) fn evaluate(
        &self,
        search: &mut Search,
        player: TrialPlayer,
    ) -> Option<TurningPoint> {
        let Move { moves_before, board, played, odds, .. } = self.made;
        let judgement = search.judge(&board, odds).filter(|it| it.is_mistake(played))?;
        let better = judgement.best();
        if let Some(other) = self.second_opinion(player) {
            let [best, worst] = self.chances(search, other, better, 0..SECOND_OPINION_GAMES);
            if best.above(worst) < MIN_SECOND_OPINION {
                return None;
            }
        }
        let games = EVALUATION_GAMES / player.level.cost;
        let [after_better, after_played] = self.chances(search, player, better, 0..games);
        let (remark, measure) = (Remark::new(&board, better, played), Measure::of(&board));
        let is_as_good = |&other: &Direction| other != better && !judgement.is_mistake(other);
        Some(TurningPoint {
            moves_before,
            board,
            played,
            better,
            as_good: board.legal_moves().filter(is_as_good).collect(),
            cost: Cost { played, better, remark, measure, after_played, after_better },
            is_recovered: false,
        })
    }

    /// What looks like a strong player's mistake is often a matter of style, so it must also hurt a
    /// weaker player. Near the end of a lost game that player has no chance either way.
    fn second_opinion(&self, player: TrialPlayer) -> Option<TrialPlayer> {
        let is_strong = player.level.cost > MIDDLING.cost && !self.made.board.size().is_big();
        let is_needed = is_strong && !self.made.is_near_loss;
        (is_needed && self.made.odds.is_none()).then_some(TrialPlayer { level: MIDDLING, ..player })
    }

    /// The chances after the move `better` and after the move played.
    fn chances(
        &self,
        search: &mut Search,
        player: TrialPlayer,
        better: Direction,
        seeds: Range<u64>,
    ) -> [Chance; 2] {
        let Move { board, played, odds, .. } = &self.made;
        let mut after = |direction| {
            let sample = || player.sample(search, board, Some(direction), seeds.clone()).chance();
            odds.and_then(|odds| odds.after(direction)).unwrap_or_else(sample)
        };
        match after(*played) {
            Chance::CERTAIN => [Chance::CERTAIN; 2],
            worst => [after(better), worst],
        }
    }
}
