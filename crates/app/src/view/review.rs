//! The review's page.

use mulberry_engine::{Board, Direction};

use super::Viewer;
use crate::{
    baker::{Mistake, Progress},
    words::{CostOf, Phrase, msg},
};

/// A review, or the wait for one.
#[derive(Clone, Debug, PartialEq)]
pub enum ReviewView {
    /// This percentage of the work is done.
    Running(u64),
    /// There is no worker to make it.
    Failed,
    /// The findings.
    Done {
        /// How well the game was played, from 0 to 100.
        accuracy: u64,
        /// The board's health from 0 to 100, evenly over the game.
        health: Vec<u64>,
        /// The moves in the game.
        moves: u64,
        /// How the game ended, and whether by luck or by a move.
        verdict: String,
        /// The costliest mistakes, three at most.
        turning_points: Vec<TurningPoint>,
    },
}

/// A move that changed the game for the worse.
#[derive(Clone, Debug, PartialEq)]
pub struct TurningPoint {
    /// The moves before it.
    pub moves_before: u64,
    /// Which move it was, and the better one.
    pub heading: String,
    /// The board before it.
    pub board: Board,
    /// The move played.
    pub played: Direction,
    /// The baker's move.
    pub better: Direction,
    /// What it cost.
    pub cost: String,
}

impl Viewer<'_> {
    pub(super) fn review(self) -> Option<ReviewView> {
        let (game, progress) = self.reviews.latest()?;
        Some(match progress {
            Progress::Running(percent) => ReviewView::Running((*percent).into()),
            Progress::Failed => ReviewView::Failed,
            Progress::Done(report) => ReviewView::Done {
                accuracy: report.accuracy.into(),
                health: report.health.iter().copied().map(u64::from).collect(),
                moves: game.played() as u64,
                verdict: report.verdict.say(self.words),
                turning_points: report.mistakes.iter().map(|it| self.turning_point(it)).collect(),
            },
        })
    }

    fn turning_point(self, mistake: &Mistake) -> TurningPoint {
        let Mistake { moves_before, board, played, better, .. } = *mistake;
        let heading = msg::ReviewTurningPoint {
            number: &(moves_before + 1),
            better: &better,
            played: &played,
        };
        TurningPoint {
            moves_before: moves_before as u64,
            heading: heading.say(self.words),
            board,
            played,
            better,
            cost: CostOf(mistake).say(self.words),
        }
    }
}
