//! The review's page.

use mulberry_engine::{Board, Direction};

use crate::{
    app::{ReviewState, Reviewing},
    baker::{Advice, Slip},
    words::Number,
};

/// A review, or the wait for one.
#[derive(Clone, Debug, PartialEq)]
pub enum ReviewView {
    /// So many percent done.
    Running(u64),
    /// There is no worker to make it.
    Failed,
    /// The findings.
    Done {
        /// From 0 to 100.
        accuracy: u64,
        /// The board's health from 0 to 100, evenly over the game.
        health: Vec<u64>,
        /// The moves in the game.
        moves: u64,
        /// How the game ended, and whether by luck or by a move.
        verdict: String,
        /// Up to three.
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

impl Reviewing {
    pub(super) fn view(&self) -> ReviewView {
        let report = match &self.state {
            ReviewState::Running(percent) => return ReviewView::Running(*percent),
            ReviewState::Failed => return ReviewView::Failed,
            ReviewState::Done(report) => report,
        };
        let turning_points =
            report.slips.iter().filter_map(|&Slip { moves_before, ref advice }| {
                let Advice { board, direction: better, ref worse, ref words } = *advice;
                let played = *worse.first()?;
                let heading =
                    format!("Move {}: {better} was better than {played}", Number(moves_before + 1));
                Some(TurningPoint {
                    moves_before,
                    heading,
                    board,
                    played,
                    better,
                    cost: words.clone(),
                })
            });
        ReviewView::Done {
            accuracy: report.accuracy,
            health: report.health.clone(),
            moves: self.game.played() as u64,
            verdict: report.verdict.clone(),
            turning_points: turning_points.collect(),
        }
    }
}
