//! Solving the small board, one layer at a time.
//!
//! A *layer* holds the boards whose tiles have one sum, just after a slide. The new tile adds 2 or
//! 4, so a board leads only to the next two layers. The solver goes forward to list the boards that
//! it has not met, and then backward to value them.

use std::{collections::BTreeMap, fmt};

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

/// Works out the [`Odds`] of one tile. It keeps all that it has solved, so the later boards of a
/// game cost nothing. The [module](super) has an example.
#[non_exhaustive]
pub struct Solver {
    aim: Tile,
    /// By sum, the chance from each solved board, in the order of their keys.
    solved: BTreeMap<u32, Vec<(Key, f32)>>,
    /// By sum, the boards that have been reached and not yet followed.
    reached: BTreeMap<u32, FxHashSet<Key>>,
    /// The boards that have been followed and not yet valued, the highest sum last.
    unsolved: Vec<(u32, Vec<Key>)>,
}

impl Solver {
    /// A solver for `aim`; `None` unless that is 256 or 512.
    pub fn new(aim: Tile) -> Option<Self> {
        AIMS.contains(&aim).then(|| Self {
            aim,
            solved: BTreeMap::new(),
            reached: BTreeMap::new(),
            unsolved: Vec::new(),
        })
    }

    /// A solver for the [`next_aim`] on `board`.
    pub fn for_board(board: &Board) -> Option<Self> {
        Self::new(next_aim(board)?)
    }

    /// The tile to be made.
    pub const fn aim(&self) -> Tile {
        self.aim
    }

    /// The odds on `board`, however long they take: seconds, from the start of a game. `None`
    /// unless it is a 3x3 board short of the aim.
    pub fn solve(&mut self, board: &Board) -> Option<Odds> {
        while self.study(board) {}
        self.odds(board)
    }

    /// Does a few milliseconds of the work for `board`. Gives `false` if there was none left.
    pub fn study(&mut self, board: &Board) -> bool {
        if !self.covers(board) || self.odds(board).is_some() {
            return false;
        }
        if let Some((sum, keys)) = self.reached.pop_first() {
            self.follow(sum, keys);
        } else if let Some((sum, keys)) = self.unsolved.pop() {
            self.value(sum, &keys);
        } else {
            reach(
                Narrow3::pack(board),
                self.aim,
                self.reached.entry(board.sum() as u32).or_default(),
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
                Some(slid) => Some(Chance::new(self.known(board.sum() as u32, key::of(slid))?)),
            };
        }
        Some(Odds { aim: self.aim, after })
    }

    fn covers(&self, board: &Board) -> bool {
        board.size() == Size::Three && board.biggest() < self.aim
    }

    fn layer(&self, sum: u32) -> &[(Key, f32)] {
        self.solved.get(&sum).map_or(&[], Vec::as_slice)
    }

    fn known(&self, sum: u32, key: Key) -> Option<f32> {
        let layer = self.layer(sum);
        Some(layer[layer.binary_search_by_key(&key, |&(key, _)| key).ok()?].1)
    }

    /// Notes the boards that the unsolved ones among `keys` lead to.
    fn follow(&mut self, sum: u32, keys: FxHashSet<Key>) {
        let mut keys = Vec::from_iter(keys);
        keys.retain(|&key| self.known(sum, key).is_none());
        if keys.is_empty() {
            return;
        }
        // Boards with like keys lead to like boards, which are then still in the processor's cache.
        keys.sort_unstable();
        for tile in NEW_TILES {
            let next = self.reached.entry(sum + tile.value()).or_default();
            for &key in &keys {
                deals(key::grid(key, sum), tile).for_each(|dealt| reach(dealt, self.aim, next));
            }
        }
        self.unsolved.push((sum, keys));
    }

    /// Values `keys` from the next two layers, in which all that they lead to must be solved.
    fn value(&mut self, sum: u32, keys: &[Key]) {
        let mut chances = vec![0.0; keys.len()];
        for tile in NEW_TILES {
            let next = FxHashMap::from_iter(self.layer(sum + tile.value()).iter().copied());
            for (chance, &key) in chances.iter_mut().zip(keys) {
                let grid = key::grid(key, sum);
                let total: f64 = deals(grid, tile).map(|dealt| best(dealt, self.aim, &next)).sum();
                *chance += f64::from(odds_in_tenths(tile)) * total / f64::from(10 * grid.empties());
            }
        }
        let layer = self.solved.entry(sum).or_default();
        layer.reserve_exact(keys.len());
        layer.extend(keys.iter().zip(chances).map(|(&key, chance)| (key, chance as f32)));
        layer.sort_unstable_by_key(|&(key, _)| key);
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("aim", &self.aim).finish_non_exhaustive()
    }
}

/// Adds the slides of `grid` to their `layer`, but for those that make `aim`.
#[inline(always)]
fn reach(grid: Narrow3, aim: Tile, layer: &mut FxHashSet<Key>) {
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
fn best(grid: Narrow3, aim: Tile, layer: &FxHashMap<Key, f32>) -> f64 {
    let mut best = 0.0;
    for slid in slides(grid).into_iter().flatten() {
        let chance = if slid.holds(aim) { 1.0 } else { layer[&key::of(slid)] };
        best = if chance > best { chance } else { best };
    }
    best.into()
}

/// The slides of `grid` clockwise from up, with `None` for a blocked one. Up and down are left
/// transposed, which changes no key.
#[inline(always)]
fn slides(grid: Narrow3) -> [Option<Narrow3>; 4] {
    let columns = grid.transposed();
    [columns.moved(Left), grid.moved(Right), columns.moved(Right), grid.moved(Left)]
}

/// `grid` with `tile` on each of its empty squares in turn.
#[inline]
fn deals(grid: Narrow3, tile: Tile) -> impl Iterator<Item = Narrow3> {
    grid.empty_squares().map(move |(row, col)| grid.with(row, col, tile))
}
