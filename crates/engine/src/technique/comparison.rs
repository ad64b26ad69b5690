//! Finds the merit that explains why one move is better than another.

use super::{Home, Merit, MoveEffect, Squares, shape};
use crate::{Board, Direction, Square, Tile, packed::Grid};

/// Merits about tiles of this size, 32, or more have a high priority. Merits about smaller tiles
/// are tried only after those about the board's shape.
const MIN_BIG_TILE: Tile = Tile::known(5);

/// A smaller gap in the chance of getting stuck is seldom what decides between two moves.
const DECISIVE_RISK_GAP: f32 = 0.02;

/// A merit that one move has and another lacks, with the tiles that it speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Remark {
    /// What only the better move does. Every tile that it names is on the board before the move.
    pub merit: Merit,
    marks: Squares,
}

type Found = Option<Remark>;

/// The ways to tell two moves apart, with the most important first.
const TESTS: [fn(&Comparison<'_>) -> Found; 16] = [
    |it| it.safety(DECISIVE_RISK_GAP),
    |it| it.corner(),
    |it| it.merge(MIN_BIG_TILE),
    |it| it.pair(MIN_BIG_TILE),
    |it| it.locked_row(),
    |it| it.chain(),
    |it| it.trap(),
    |it| it.link(MIN_BIG_TILE),
    |it| it.safety(DECISIVE_RISK_GAP / 100.0),
    |it| it.edge(),
    |it| it.approach(MIN_BIG_TILE),
    |it| it.small_tiles(),
    |it| it.set_up(),
    |it| it.room(),
    |it| it.approach(Tile::FOUR),
    |it| it.toward_corner(),
];

impl Remark {
    /// The most important merit that the move `good` has on `board` and the move `other` lacks.
    /// Returns `None` if there is no such merit, or if either move is blocked.
    pub fn new(board: &Board, good: Direction, other: Direction) -> Option<Self> {
        Self::between(board, good, other, board)
    }

    /// Like [`Self::new`], for a player who now sees the board `shown`. The merit names only tiles
    /// that are on both boards.
    pub fn between(
        board: &Board,
        good: Direction,
        other: Direction,
        shown: &Board,
    ) -> Option<Self> {
        let effects = MoveEffect::all(board);
        let effect = |direction| effects.iter().find(|it| it.direction == direction);
        let (good, other) = (effect(good)?, effect(other)?);
        let home = Home::of(board).or_else(|| Home::of(&good.slid));
        let is_safest = effects.iter().all(|effect| good.risk <= effect.risk);
        let moves = Comparison { board, home, good, other, is_safest };
        let mut found = TESTS.iter().filter_map(|test| test(&moves));
        found.find(|remark| remark.merit.fits(board) && remark.merit.fits(shown))
    }

    /// The squares to highlight: where the tiles that the merit refers to are before the move.
    pub fn marks(&self) -> impl Iterator<Item = Square> + use<> {
        self.marks.iter()
    }
}

struct Comparison<'a> {
    board: &'a Board,
    home: Option<Home>,
    good: &'a MoveEffect,
    other: &'a MoveEffect,
    /// Whether no legal move runs less risk than the good one.
    is_safest: bool,
}

impl Comparison<'_> {
    /// Pairs `merit` with the starting squares of the tiles that the good move takes to `squares`.
    fn found(&self, merit: Merit, squares: impl IntoIterator<Item = Square>) -> Found {
        Some(Remark { merit, marks: self.good.origins(squares) })
    }

    /// Whether the tiles that the good move leaves on `squares` are there now, and not yet to be
    /// made by a merge.
    fn are_unmerged(&self, squares: [Square; 2]) -> bool {
        self.good.origins(squares).iter().count() == squares.len()
    }

    fn safety(&self, gap: f32) -> Found {
        let merit = if self.good.risk == 0.0 { Merit::Safe } else { Merit::Safest };
        self.found(merit, []).filter(|_| self.is_safest && self.other.risk >= self.good.risk + gap)
    }

    fn corner(&self) -> Found {
        let home = self.home.filter(|home| home.holds(&self.good.slid))?;
        let merit = if !home.holds(self.board) {
            let is_new = Home::of(self.board).or(Home::of(&self.other.slid)).is_none();
            is_new.then_some(Merit::TakesCorner(self.good.slid.biggest()))?
        } else if Home::is_given_up(self.board, self.other.direction) {
            Merit::KeepsCorner(self.board.biggest())
        } else if home.holds(&self.other.slid)
            && self.other.risks_corner(home)
            && !self.good.risks_corner(home)
        {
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
        // To a player, a tile looks trapped among bigger ones of any size.
        let is_avoided =
            |tile| shape::walled_in(&self.good.slid, 1).all(|(_, caught)| caught != tile);
        let (square, tile) =
            shape::trapped(&self.other.slid).find(|&(_, tile)| is_avoided(tile))?;
        Some(Remark { merit: Merit::AvoidsTrap(tile), marks: self.other.origins([square]) })
    }

    fn merge(&self, least: Tile) -> Found {
        let tiles = self.good.merged().map(|(_, tile)| tile);
        let tile = tiles.filter(|&tile| tile >= least && !self.other.merges(tile)).max()?;
        let halves = self.good.merged().filter(|&(_, merged)| merged == tile).take(2);
        Some(Remark { merit: Merit::Merges(tile), marks: halves.map(|(at, _)| at).collect() })
    }

    fn pair(&self, least: Tile) -> Found {
        let [pairs, others] = [self.good, self.other].map(|it| next_merges(it).concat());
        let is_missed = |tile| others.iter().all(|&(it, _)| it != tile) && !self.other.merges(tile);
        let found = pairs.into_iter().filter(|&(tile, squares)| {
            tile >= least && is_missed(tile) && self.are_unmerged(squares)
        });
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
        let found = shape::links(&self.good.slid).filter(|&(tile, squares)| {
            tile >= least && is_missed(tile) && self.are_unmerged(squares)
        });
        let (tile, squares) = found.max_by_key(|&(tile, _)| tile)?;
        self.found(Merit::Links(tile), squares)
    }

    fn edge(&self) -> Found {
        let is_avoided = |tile| {
            shape::interior(&self.good.slid).all(|(_, it)| it != tile) && !self.good.merges(tile)
        };
        let off_edge = shape::interior(&self.other.slid)
            .filter(|&(_, it)| it >= MIN_BIG_TILE && is_avoided(it));
        let (square, tile) = off_edge.max_by_key(|&(_, tile)| tile)?;
        Some(Remark { merit: Merit::KeepsEdge(tile), marks: self.other.origins([square]) })
    }

    /// The biggest tile that only the good move brings closer to its twin.
    fn approach(&self, least: Tile) -> Found {
        (least.exponent()..=self.board.biggest().exponent()).rev().map(Tile::known).find_map(
            |tile| {
                let [before, good, other] = [self.board, &self.good.slid, &self.other.slid]
                    .map(|it| shape::nearest_twins(it, tile));
                let ((before, _), (good, squares), (other, _)) = (before?, good?, other?);
                self.found(Merit::Nears(tile), squares)
                    .filter(|_| good < before && before <= other && self.are_unmerged(squares))
            },
        )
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
        let remark = Remark { merit: Merit::Frees(free as u8), marks: merged.collect() };
        (free > self.other.slid.empties()).then_some(remark)
    }
}

/// The pairs that the next move could merge: along the rows, and along the columns.
fn next_merges(effect: &MoveEffect) -> [Vec<(Tile, [Square; 2])>; 2] {
    [Direction::Left, Direction::Up].map(|direction| shape::pairs(&effect.slid, direction))
}
