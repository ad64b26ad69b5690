//! The player who knows the exact odds on 3x3.

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
};

use mulberry_engine::{
    Board, Direction, Tile,
    hint::Search,
    odds::{self, Solver},
};

use crate::referee::{Agent, Fault};

/// All threads share the solvers, since each solver takes seconds to fill and uses tens of
/// megabytes.
static SOLVERS: Mutex<BTreeMap<Tile, Option<Solver>>> = Mutex::new(BTreeMap::new());

/// Plays for 256 and then for 512, or for 512 from the start if the game is to stop there or later.
/// Past 512 it follows the hint.
pub(super) struct Perfect<'a> {
    pub(super) until: Option<Tile>,
    pub(super) search: &'a mut Search,
}

impl Agent for Perfect<'_> {
    fn ask(&mut self, board: &Board) -> Result<Direction, Fault> {
        let Some(next) = odds::next_aim(board) else { return self.search.ask(board) };
        let aim = self.until.map_or(next, |until| until.clamp(next, odds::LAST_AIM));
        let mut solvers = SOLVERS.lock().unwrap_or_else(PoisonError::into_inner);
        let solver = solvers.entry(aim).or_insert_with(|| Solver::new(aim)).as_mut();
        solver.and_then(|solver| solver.solve(board)?.best()).ok_or(Fault::Disconnected)
    }
}
