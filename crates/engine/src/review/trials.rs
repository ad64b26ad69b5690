//! Monte Carlo estimates of survival, from trial games by a simulated player.

use std::ops::{Add, Range};

use rand_pcg::Pcg32;

use super::{
    Move,
    home_preference::HomePreference,
    level::Level,
    steady::{self, Sight},
};
use crate::{
    Board, Chance, Direction, Size,
    dealer::{Dealer, random_below},
    hint::Search,
    packed::{Grid, Narrow3, Narrow4, Narrow5},
};

/// How many moves a trial game must last. The small board fills up sooner.
pub(super) const fn length(size: Size) -> u16 {
    if matches!(size, Size::Three) { 30 } else { 100 }
}

/// Whether every board of a trial game from `board` fits four bits a cell.
pub(super) fn stays_narrow(board: &Board) -> bool {
    // Each move adds at most a 4, and so does each round of a search from the last board.
    !board.size().is_big() && board.sum() + 8 * u64::from(length(board.size())) < Narrow4::SUM_LIMIT
}

/// How many trial games were played, and how many of them lasted.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sample {
    pub(super) games: u32,
    lasted: u32,
}

impl Sample {
    pub(super) fn chance(self) -> Chance {
        Chance::new(self.lasted as f32 / self.games.max(1) as f32)
    }
}

impl Add for Sample {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { games: self.games + other.games, lasted: self.lasted + other.lasted }
    }
}

/// How a trial player chooses a move.
#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    Steady(Sight),
    /// The hint's search: one round, and more while they fit this many nodes.
    Search {
        nodes: u64,
    },
}

/// The simulated player who stands in for the player under review.
#[derive(Clone, Copy, Debug)]
pub(super) struct TrialPlayer {
    pub(super) level: Level,
    pub(super) preference: HomePreference,
}

impl TrialPlayer {
    /// Whether this player, but for its slips, would also have `made` that move.
    pub(super) fn would_play(self, search: &mut Search, made: &Move) -> bool {
        let Move { board, played, .. } = made;
        match self.level.method {
            Method::Search { nodes } => search.player(board, nodes)(board) == Some(*played),
            Method::Steady(sight) => {
                let slide = match board.size() {
                    Size::Three => steady::slide::<Board, 3>,
                    Size::Four => steady::slide::<Board, 4>,
                    Size::Five => steady::slide::<Board, 5>,
                    Size::Six => steady::slide::<Board, 6>,
                    Size::Seven => steady::slide::<Board, 7>,
                    Size::Eight => steady::slide::<Board, 8>,
                };
                let home = self.preference.for_trials(board);
                slide(home.normalised(board), sight)
                    == Some(home.normalised(&board.slid(*played).0))
            }
        }
    }

    /// Plays one game of [`length`] moves from `board` for each of `seeds`, which are unrelated to
    /// the seed of the game under review. Each begins with `opening`, if that is given.
    pub(super) fn sample(
        self,
        search: &mut Search,
        board: &Board,
        opening: Option<Direction>,
        seeds: Range<u64>,
    ) -> Sample {
        let (home, games) = (self.preference.for_trials(board), seeds.clone().count() as u32);
        let trial = Trial {
            board: home.normalised(board),
            opening: opening.map(|direction| home.normalised(&board.slid(direction).0)),
            level: self.level,
        };
        let count = match (board.size(), stays_narrow(board)) {
            (Size::Three, true) => Trial::count_lasting::<Narrow3, 3>,
            (Size::Four, true) => Trial::count_lasting::<Narrow4, 4>,
            (Size::Five, true) => Trial::count_lasting::<Narrow5, 5>,
            (Size::Three, false) => Trial::count_lasting::<Board, 3>,
            (Size::Four, false) => Trial::count_lasting::<Board, 4>,
            (Size::Five, false) => Trial::count_lasting::<Board, 5>,
            (Size::Six, _) => Trial::count_lasting::<Board, 6>,
            (Size::Seven, _) => Trial::count_lasting::<Board, 7>,
            (Size::Eight, _) => Trial::count_lasting::<Board, 8>,
        };
        Sample { games, lasted: count(&trial, search, seeds) as u32 }
    }
}

/// Trial games from one board, which is turned so that the player's home is at the top left.
struct Trial {
    board: Board,
    /// The board after the first slide, if that is given.
    opening: Option<Board>,
    level: Level,
}

impl Trial {
    fn count_lasting<G: Grid, const SIDE: usize>(
        &self,
        search: &mut Search,
        seeds: Range<u64>,
    ) -> usize {
        match self.level.method {
            Method::Steady(sight) => {
                let slide = |grid| steady::slide::<G, SIDE>(grid, sight);
                seeds.filter(|&seed| self.lasts(seed, slide)).count()
            }
            Method::Search { nodes } => {
                let mut choose = search.player(&self.board, nodes);
                let mut slide = |grid: G| grid.moved(choose(&grid.unpack())?);
                seeds.filter(|&seed| self.lasts(seed, &mut slide)).count()
            }
        }
    }

    fn lasts<G: Grid>(&self, seed: u64, mut slide: impl FnMut(G) -> Option<G>) -> bool {
        let (mut grid, mut dealer) = (G::pack(&self.board), Dealer::new(seed));
        let mut opening = self.opening.as_ref().map(G::pack);
        let mut luck = Pcg32::new(seed, 0);
        let mut choose = |grid| match random_below(&mut luck, 100) {
            draw if draw < self.level.slips => steady::slip(grid, &mut luck),
            _ => slide(grid),
        };
        (0..length(self.board.size())).all(|_| {
            let Some(slid) = opening.take().or_else(|| choose(grid)) else { return false };
            let (place, tile) = dealer.draw(slid.empties());
            grid = slid.with_tile(place, tile);
            true
        })
    }
}
