//! Solves the 3x3 board by dynamic programming, one layer at a time.
//!
//! A *layer* holds the boards that have the same tile sum, just after a slide. The new tile adds 2
//! or 4, so a board leads only to the next two layers. A forward pass lists the reachable boards
//! that are not solved yet, and a backward pass computes their chances.

use std::{fmt, mem};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    AIMS, Odds,
    key::{self, Key},
    next_aim,
};
use crate::{
    Board, Chance,
    Direction::{Left, Right},
    Size, Tile,
    dealer::odds_in_tenths,
    packed::{Grid, Narrow3},
};

const NEW_TILES: [Tile; 2] = [Tile::TWO, Tile::FOUR];

/// Works out the [`Odds`] of making one tile. A solver caches every board that it has solved, so
/// the later boards of a game cost nothing. The [module](super) has an example.
#[non_exhaustive]
pub struct Solver {
    aim: Tile,
    /// The layers, indexed by half their tile sum.
    layers: Vec<Layer>,
}

#[derive(Clone, Default)]
struct Layer {
    /// The boards that have been reached but not yet expanded.
    frontier: FxHashSet<Key>,
    /// The boards that have been expanded but not yet evaluated.
    unsolved: Vec<Key>,
    /// The chance from each solved board, in the order of their keys.
    solved: Vec<(Key, f32)>,
}

impl Layer {
    fn chance(&self, key: Key) -> Option<f32> {
        Some(self.solved[self.solved.binary_search_by_key(&key, |&(key, _)| key).ok()?].1)
    }
}

impl Solver {
    /// A solver for the target tile `aim`; `None` unless that is 256 or 512.
    pub fn new(aim: Tile) -> Option<Self> {
        // No board short of the aim adds up to more than nine tiles of half its value.
        let layers = || vec![Layer::default(); 9 * aim.value() as usize / 4 + 1];
        AIMS.contains(&aim).then(|| Self { aim, layers: layers() })
    }

    /// A solver for the [`next_aim`] on `board`.
    pub fn for_board(board: &Board) -> Option<Self> {
        Self::new(next_aim(board)?)
    }

    /// The tile to be made.
    pub const fn aim(&self) -> Tile {
        self.aim
    }

    /// Works out the odds on `board` in one call, which takes seconds from the start of a game.
    /// Returns `None` unless `board` is 3x3 and its tiles are all smaller than the aim.
    pub fn solve(&mut self, board: &Board) -> Option<Odds> {
        while self.study(board) {}
        self.odds(board)
    }

    /// Does a few milliseconds of the work for `board`. Returns `false` if no work was left.
    pub fn study(&mut self, board: &Board) -> bool {
        if !self.covers(board) || self.odds(board).is_some() {
            return false;
        }
        if let Some(index) = self.layers.iter().position(|layer| !layer.frontier.is_empty()) {
            self.expand(index);
        } else if let Some(index) = self.layers.iter().rposition(|it| !it.unsolved.is_empty()) {
            self.evaluate(index);
        } else {
            insert_slides(
                Narrow3::pack(board),
                self.aim,
                &mut self.layers[layer_of(board)].frontier,
            );
        }
        true
    }

    /// The odds on `board`, if they have been worked out.
    pub fn odds(&self, board: &Board) -> Option<Odds> {
        if !self.covers(board) {
            return None;
        }
        let mut after = [None; 4];
        for (chance, slid) in after.iter_mut().zip(slides(Narrow3::pack(board))) {
            *chance = match slid {
                None => None,
                Some(slid) if slid.holds(self.aim) => Some(Chance::CERTAIN),
                Some(slid) => {
                    Some(Chance::new(self.layers[layer_of(board)].chance(key::of(slid))?))
                }
            };
        }
        Some(Odds { aim: self.aim, after })
    }

    fn covers(&self, board: &Board) -> bool {
        board.size() == Size::Three && board.biggest() < self.aim
    }

    /// Expands the frontier of layer `index`: adds the successors of its unsolved boards to the
    /// frontiers of the next two layers.
    fn expand(&mut self, index: usize) {
        let (layer, sum) = (&mut self.layers[index], 2 * index as u32);
        let mut keys = Vec::from_iter(mem::take(&mut layer.frontier));
        keys.retain(|&key| layer.chance(key).is_none());
        for tile in NEW_TILES {
            for &key in &keys {
                let next = &mut self.layers[index + tile.value() as usize / 2].frontier;
                with_new_tile(key::grid(key, sum), tile)
                    .for_each(|dealt| insert_slides(dealt, self.aim, next));
            }
        }
        self.layers[index].unsolved = keys;
    }

    /// Computes the chances of the unsolved boards in layer `index`. All their successors, in the
    /// next two layers, must already be solved.
    fn evaluate(&mut self, index: usize) {
        let (keys, sum) = (mem::take(&mut self.layers[index].unsolved), 2 * index as u32);
        let mut chances = vec![0.0; keys.len()];
        for tile in NEW_TILES {
            let next = &self.layers[index + tile.value() as usize / 2];
            let next = FxHashMap::from_iter(next.solved.iter().copied());
            for (chance, &key) in chances.iter_mut().zip(&keys) {
                let grid = key::grid(key, sum);
                let total: f64 = with_new_tile(grid, tile)
                    .map(|dealt| best_chance(dealt, self.aim, &next))
                    .sum();
                *chance += f64::from(odds_in_tenths(tile)) * total / f64::from(10 * grid.empties());
            }
        }
        let solved = &mut self.layers[index].solved;
        solved.reserve_exact(keys.len());
        solved.extend(keys.into_iter().zip(chances).map(|(key, chance)| (key, chance as f32)));
        solved.sort_unstable_by_key(|&(key, _)| key);
    }
}

fn layer_of(board: &Board) -> usize {
    board.sum() as usize / 2
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("aim", &self.aim).finish_non_exhaustive()
    }
}

/// Adds the slides of `grid` to `layer`, except for slides that make `aim`.
#[inline(always)]
fn insert_slides(grid: Narrow3, aim: Tile, layer: &mut FxHashSet<Key>) {
    for slid in slides(grid) {
        if let Some(slid) = slid
            && !slid.holds(aim)
            && !layer.contains(&key::of(slid))
        {
            layer.insert(key::of(slid));
        }
    }
}

/// The chance after the best slide of `grid`, whose `layer` is solved.
#[inline(always)]
fn best_chance(grid: Narrow3, aim: Tile, layer: &FxHashMap<Key, f32>) -> f64 {
    let mut best = 0.0;
    for slid in slides(grid).into_iter().flatten() {
        let chance = if slid.holds(aim) { 1.0 } else { layer[&key::of(slid)] };
        best = if chance > best { chance } else { best };
    }
    best.into()
}

/// The slides of `grid` clockwise from up, with `None` for a blocked direction. The results for up
/// and down stay transposed, which does not change their keys.
#[inline(always)]
fn slides(grid: Narrow3) -> [Option<Narrow3>; 4] {
    let columns = grid.transposed();
    [columns.moved(Left), grid.moved(Right), columns.moved(Right), grid.moved(Left)]
}

/// `grid` with `tile` on each of its empty squares in turn.
#[inline]
fn with_new_tile(grid: Narrow3, tile: Tile) -> impl Iterator<Item = Narrow3> {
    grid.empty_squares().map(move |(row, col)| grid.with(row, col, tile))
}
