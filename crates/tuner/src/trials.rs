//! The trial games that measure how good a set of weights is.

use anyhow::{Result, bail};
use mulberry_engine::{
    Board, Position, Size, Start,
    hint::{Search, Tuning},
    odds::Solver,
};
use rayon::prelude::*;

/// Most 4x4 games that miss 16384 are lost after their tiles reach this sum.
const LAST_STRETCH: u64 = 15_700;
const LATE_AIM: u32 = 16_384;
/// The number of games that are played to collect starting boards for the last stretch, and the
/// node budget for each of their moves.
const OPENINGS: u64 = 200;
const OPENING_NODES: u64 = 4_000;

/// What the trials are for. The discriminant is the first seed, so a fit and a check never share
/// seeds with each other or with a published figure.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Fitting = 1_000_000,
    Checking = 100_000_000,
}

pub(crate) struct Trials {
    first_seed: u64,
    kind: Kind,
}

enum Kind {
    /// A whole 3x3 game, with every move judged by the exact odds of 256.
    Solved(Box<Solver>),
    /// The way to 16384 from one of these 4x4 boards.
    Late(Vec<Board>),
}

impl Trials {
    pub(crate) fn new(size: Size, purpose: Purpose) -> Result<Self> {
        let first_seed = purpose as u64;
        let kind = match size {
            Size::Three => Kind::Solved(Box::new(solved())),
            Size::Four => {
                let seeds = (first_seed..first_seed + OPENINGS).into_par_iter();
                Kind::Late(seeds.map_init(Search::new, late_board).flatten().collect())
            }
            size => bail!("{size} plays by the weights of 4x4: use --size 4"),
        };
        Ok(Self { first_seed, kind })
    }

    /// How many steps a fit should move for a gain of 1. Noisier trials need a lower rate.
    pub(crate) fn learning_rate(&self) -> f64 {
        match self.kind {
            Kind::Solved(_) => 0.3,
            Kind::Late(_) => 0.012,
        }
    }

    /// Plays trial number `trial`. The mean over many is the chance of making the aim.
    pub(crate) fn play(&self, search: &mut Search, tuning: &Tuning, trial: u64) -> f64 {
        let seed = self.first_seed + trial;
        match &self.kind {
            Kind::Solved(solver) => chance_kept(solver, search, tuning, seed),
            Kind::Late(boards) => {
                let start = Start::Board { board: boards[trial as usize % boards.len()], seed };
                let is_made = |board: &Board| board.biggest().value() >= LATE_AIM;
                f64::from(play_until(search, tuning, start, is_made).is_some())
            }
        }
    }
}

/// The first board of the game that `is_done` accepts; `None` if the game gets stuck first.
fn play_until(
    search: &mut Search,
    tuning: &Tuning,
    start: Start,
    is_done: impl Fn(&Board) -> bool,
) -> Option<Board> {
    let mut position = Position::new(start);
    while !is_done(&position.board()) {
        position.play(search.best_move_by(&position.board(), tuning)?);
    }
    Some(position.board())
}

fn late_board(search: &mut Search, seed: u64) -> Option<Board> {
    let mut tuning = *Tuning::of(Size::Four);
    tuning.max_nodes = OPENING_NODES;
    let start = Start::Seeded { size: Size::Four, seed };
    play_until(search, &tuning, start, |board| board.sum() >= LAST_STRETCH)
}

/// A solver that knows every board on the way to 256.
fn solved() -> Solver {
    let mut solver = Solver::new(Size::Three.goal()).expect("256 can be solved");
    // These seeds deal every opening, up to symmetry.
    for seed in 0..2_000 {
        solver.solve(&Position::new(Start::Seeded { size: Size::Three, seed }).board());
    }
    solver
}

/// The opening board's chance of making 256, minus the chance that each move of one game gives
/// away. The mean over many games equals the share of games won, with far less variance from the
/// new tiles.
fn chance_kept(solver: &Solver, search: &mut Search, tuning: &Tuning, seed: u64) -> f64 {
    let mut position = Position::new(Start::Seeded { size: Size::Three, seed });
    let opening = solver.odds(&position.board()).expect("every opening is solved");
    let mut kept = opening.chance().probability();
    while let Some(odds) = solver.odds(&position.board())
        && let Some(direction) = search.best_move_by(&position.board(), tuning)
        && let Some(after) = odds.after(direction)
    {
        kept -= odds.chance().probability() - after.probability();
        position.play(direction);
    }
    kept
}
