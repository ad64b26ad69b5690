//! Finds the merit that explains why one move is better than another.

use super::{Home, Merit, MoveEffect, Squares, shape};
use crate::{Board, Direction, Square, Tile, packed::Grid};

/// Merits about tiles of this size, 32, or more have a high priority. Merits about smaller tiles
/// are tried only after those about the board's shape.
const MIN_BIG_TILE: Tile = Tile::known(5);

/// A smaller gap in the chance of getting stuck is seldom what decides between two moves.
const DECISIVE_RISK_GAP: f32 = 0.02;

/// A merit, and the squares that the tiles it refers to occupy before the move.
type Found = Option<(Merit, Squares)>;

/// The most important merit that the move `good` has on `board` and the move `other` lacks. Returns
/// `None` if there is no such merit, or if either move is blocked.
pub fn merit(board: &Board, good: Direction, other: Direction) -> Option<Merit> {
    compare(board, Home::of(board), &MoveEffect::all(board), good, other).map(|(merit, _)| merit)
}

/// The most important merit that `good` has and `other` lacks. `effects` must hold every legal move
/// on `board`. `home` decides where the chain and the edge row are.
pub(crate) fn compare(
    board: &Board,
    home: Option<Home>,
    effects: &[MoveEffect],
    good: Direction,
    other: Direction,
) -> Found {
    let effect = |direction| effects.iter().find(|it| it.direction == direction);
    let (good, other) = (effect(good)?, effect(other)?);
    let moves = Comparison { board, home: home.or_else(|| Home::of(&good.slid)), good, other };
    let is_safest = effects.iter().all(|effect| good.risk <= effect.risk);
    moves
        .safety(is_safest, DECISIVE_RISK_GAP)
        .or_else(|| moves.corner())
        .or_else(|| moves.merge(MIN_BIG_TILE))
        .or_else(|| moves.pair(MIN_BIG_TILE))
        .or_else(|| moves.locked_row())
        .or_else(|| moves.chain())
        .or_else(|| moves.trap())
        .or_else(|| moves.link(MIN_BIG_TILE))
        .or_else(|| moves.safety(is_safest, DECISIVE_RISK_GAP / 100.0))
        .or_else(|| moves.edge())
        .or_else(|| moves.approach(MIN_BIG_TILE))
        .or_else(|| moves.small_tiles())
        .or_else(|| moves.set_up())
        .or_else(|| moves.room())
        .or_else(|| moves.approach(Tile::FOUR))
        .or_else(|| moves.toward_corner())
}

struct Comparison<'a> {
    board: &'a Board,
    home: Option<Home>,
    good: &'a MoveEffect,
    other: &'a MoveEffect,
}

impl Comparison<'_> {
    /// Pairs `merit` with the starting squares of the tiles that the good move takes to `squares`.
    fn found(&self, merit: Merit, squares: impl IntoIterator<Item = Square>) -> Found {
        Some((merit, self.good.origins(squares)))
    }

    fn safety(&self, is_safest: bool, gap: f32) -> Found {
        let merit = if self.good.risk == 0.0 { Merit::Safe } else { Merit::Safest };
        (is_safest && self.other.risk >= self.good.risk + gap).then(|| (merit, Squares::default()))
    }

    fn corner(&self) -> Found {
        let home = self.home.filter(|home| home.holds(&self.good.slid))?;
        let merit = if !home.holds(self.board) {
            let is_new = Home::of(self.board).or(Home::of(&self.other.slid)).is_none();
            is_new.then_some(Merit::TakesCorner(self.good.slid.biggest()))?
        } else if !home.holds(&self.other.slid) {
            Merit::KeepsCorner(self.board.biggest())
        } else if self.other.risks_corner(home) && !self.good.risks_corner(home) {
            Merit::GuardsCorner(self.good.slid.biggest())
        } else {
            return None;
        };
        self.found(merit, [home.corner(self.board.size())])
    }

    fn locked_row(&self) -> Found {
        let home = self.home.filter(|&home| {
            home.holds(&self.good.slid)
                && home.is_locked(&self.good.slid)
                && !home.is_locked(&self.other.slid)
        })?;
        self.found(Merit::LocksRow(home.edge()), home.edge_row(self.board.size()))
    }

    fn chain(&self) -> Found {
        let home = self.home?;
        let chain = shape::chain(&self.good.slid, home);
        let &(_, last) = chain.get(1..)?.last()?;
        // A chain that is shorter because its tiles have merged is no worse.
        let tile_sum = |chain: &[(Square, Tile)]| -> u64 {
            chain.iter().map(|(_, tile)| u64::from(tile.value())).sum()
        };
        let is_as_good = |other: Vec<(Square, Tile)>| {
            tile_sum(&other) >= tile_sum(&chain) || other.iter().any(|&(_, tile)| tile <= last)
        };
        if Home::ALL.into_iter().map(|home| shape::chain(&self.other.slid, home)).any(is_as_good) {
            return None;
        }
        self.found(Merit::Chains(last), chain.into_iter().map(|(square, _)| square))
    }

    fn trap(&self) -> Found {
        let is_avoided = |tile| shape::trapped(&self.good.slid).all(|(_, caught)| caught != tile);
        let (square, tile) =
            shape::trapped(&self.other.slid).find(|&(_, tile)| is_avoided(tile))?;
        Some((Merit::AvoidsTrap(tile), self.other.origins([square])))
    }

    fn merge(&self, least: Tile) -> Found {
        let tiles = self.good.merged().map(|(_, tile)| tile);
        let tile = tiles.filter(|&tile| tile >= least && !self.other.merges(tile)).max()?;
        let halves = self.good.merged().filter(|&(_, merged)| merged == tile).take(2);
        Some((Merit::Merges(tile), halves.map(|(square, _)| square).collect()))
    }

    fn pair(&self, least: Tile) -> Found {
        let [pairs, others] = [self.good, self.other].map(|it| next_merges(it).concat());
        let is_missed = |tile| others.iter().all(|&(it, _)| it != tile) && !self.other.merges(tile);
        let found = pairs.into_iter().filter(|&(tile, _)| tile >= least && is_missed(tile));
        let (tile, squares) = found.max_by_key(|&(tile, _)| tile)?;
        self.found(Merit::Pairs(tile), squares)
    }

    fn link(&self, least: Tile) -> Found {
        // The other move does not lack this merit if it merges either tile, since merging is better
        // than placing them side by side.
        let is_missed = |tile: Tile| {
            shape::links(&self.other.slid).all(|(it, _)| it != tile)
                && self
                    .other
                    .merged()
                    .all(|(_, it)| it < tile || it.exponent() > tile.exponent() + 1)
        };
        let found =
            shape::links(&self.good.slid).filter(|&(tile, _)| tile >= least && is_missed(tile));
        let (tile, squares) = found.max_by_key(|&(tile, _)| tile)?;
        self.found(Merit::Links(tile), squares)
    }

    fn edge(&self) -> Found {
        let is_avoided = |tile| shape::interior(&self.good.slid).all(|(_, it)| it != tile);
        let off_edge = shape::interior(&self.other.slid)
            .filter(|&(_, it)| it >= MIN_BIG_TILE && is_avoided(it));
        let (square, tile) = off_edge.max_by_key(|&(_, tile)| tile)?;
        Some((Merit::KeepsEdge(tile), self.other.origins([square])))
    }

    /// The biggest tile that only the good move brings closer to its twin, or to the biggest tile.
    fn approach(&self, least: Tile) -> Found {
        let biggest = self.board.biggest();
        let nears = |tiles| {
            let [before, good, other] =
                [self.board, &self.good.slid, &self.other.slid].map(|it| shape::nearest(it, tiles));
            let ((before, _), (good, squares), (other, _)) = (before?, good?, other?);
            self.found(Merit::Nears(tiles[0], tiles[1]), squares)
                .filter(|_| good < before && before <= other)
        };
        let mut tiles = (least.exponent()..=biggest.exponent()).rev().map(Tile::known);
        tiles.find_map(|tile| nears([tile, tile]).or_else(|| nears([tile, biggest])))
    }

    fn set_up(&self) -> Found {
        let most = |effect| next_merges(effect).into_iter().max_by_key(Vec::len);
        let (pairs, others) = (most(self.good)?, most(self.other)?);
        let squares = pairs.iter().flat_map(|&(_, squares)| squares);
        self.found(Merit::SetsUp(pairs.len() as u8), squares)
            .filter(|_| pairs.len() > others.len().max(1))
    }

    /// A merge, pair or link among the tiles below [`MIN_BIG_TILE`], trying the biggest first.
    fn small_tiles(&self) -> Found {
        (1..MIN_BIG_TILE.exponent()).rev().map(Tile::known).find_map(|least| {
            self.merge(least).or_else(|| self.pair(least)).or_else(|| self.link(least))
        })
    }

    fn toward_corner(&self) -> Found {
        let leads_to = |home: Home, effect: &MoveEffect| {
            home.holds(self.board) && [home.edge(), home.end()].contains(&effect.direction)
        };
        let home = self.home.filter(|&home| leads_to(home, self.good))?;
        let is_missed = !Home::ALL.into_iter().any(|home| leads_to(home, self.other));
        let merit = Merit::Homeward(self.board.biggest());
        self.found(merit, [home.corner(self.board.size())]).filter(|_| is_missed)
    }

    fn room(&self) -> Found {
        let free = self.good.slid.empties();
        let merged = self.good.merged().map(|(square, _)| square);
        (free > self.other.slid.empties()).then(|| (Merit::Frees(free as u8), merged.collect()))
    }
}

/// The pairs that the next move could merge: along the rows, and along the columns.
fn next_merges(effect: &MoveEffect) -> [Vec<(Tile, [Square; 2])>; 2] {
    [Direction::Left, Direction::Up].map(|direction| shape::pairs(&effect.slid, direction))
}
