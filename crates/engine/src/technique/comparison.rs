//! Finding the merit that tells one move from another.

use super::{Home, Merit, Outcome, Squares, shape};
use crate::{Board, Direction, Square, Tile, packed::Grid};

/// A merit of smaller tiles gives way to any merit of the board's shape.
const NOTABLE: Tile = Tile::known(5);

/// A smaller gap in the chance of getting stuck is seldom what decides between two moves.
const TELLING_RISK: f32 = 0.02;

/// A merit, and the tiles that it speaks of, where they stand before the move.
type Found = Option<(Merit, Squares)>;

/// The most telling merit that the move `good` has on `board` and the move `other` lacks. `None` if
/// there is none, or if either is blocked.
pub fn merit(board: &Board, good: Direction, other: Direction) -> Option<Merit> {
    compare(board, Home::of(board), &Outcome::all(board), good, other).map(|(merit, _)| merit)
}

/// The most telling merit that `good` has and `other` lacks. `outcomes` holds every legal move on
/// `board`. The chain and the edge row are read from `home`.
pub(crate) fn compare(
    board: &Board,
    home: Option<Home>,
    outcomes: &[Outcome],
    good: Direction,
    other: Direction,
) -> Found {
    let outcome = |direction| outcomes.iter().find(|it| it.direction == direction);
    let (good, other) = (outcome(good)?, outcome(other)?);
    let it = Comparison { board, home: home.or_else(|| Home::of(&good.slid)), good, other };
    let is_safest = outcomes.iter().all(|outcome| good.risk <= outcome.risk);
    it.safety(is_safest, TELLING_RISK)
        .or_else(|| it.corner())
        .or_else(|| it.merge(NOTABLE))
        .or_else(|| it.pair(NOTABLE))
        .or_else(|| it.locked_row())
        .or_else(|| it.chain())
        .or_else(|| it.trap())
        .or_else(|| it.link(NOTABLE))
        .or_else(|| it.safety(is_safest, TELLING_RISK / 100.0))
        .or_else(|| it.edge())
        .or_else(|| it.approach(NOTABLE))
        .or_else(|| it.small_tiles())
        .or_else(|| it.set_up())
        .or_else(|| it.room())
        .or_else(|| it.approach(Tile::FOUR))
        .or_else(|| it.homeward())
}

struct Comparison<'a> {
    board: &'a Board,
    home: Option<Home>,
    good: &'a Outcome,
    other: &'a Outcome,
}

impl Comparison<'_> {
    /// `merit`, marking the tiles that the good move takes to `squares`.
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
        } else if self.other.exposes(home) && !self.good.exposes(home) {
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
        // A chain that is shorter because its links have merged is no worse.
        let worth = |chain: &[(Square, Tile)]| -> u64 {
            chain.iter().map(|(_, tile)| u64::from(tile.value())).sum()
        };
        let is_as_good = |other: Vec<(Square, Tile)>| {
            worth(&other) >= worth(&chain) || other.iter().any(|&(_, tile)| tile <= last)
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
        // Merging either tile is better than linking them.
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
        let is_avoided = |tile| shape::inland(&self.good.slid).all(|(_, it)| it != tile);
        let strays =
            shape::inland(&self.other.slid).filter(|&(_, it)| it >= NOTABLE && is_avoided(it));
        let (square, tile) = strays.max_by_key(|&(_, tile)| tile)?;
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
        let most = |outcome| next_merges(outcome).into_iter().max_by_key(Vec::len);
        let (pairs, others) = (most(self.good)?, most(self.other)?);
        let squares = pairs.iter().flat_map(|&(_, squares)| squares);
        self.found(Merit::SetsUp(pairs.len() as u8), squares)
            .filter(|_| pairs.len() > others.len().max(1))
    }

    /// The merit of the biggest of the tiles that are not notable.
    fn small_tiles(&self) -> Found {
        (1..NOTABLE.exponent()).rev().map(Tile::known).find_map(|least| {
            self.merge(least).or_else(|| self.pair(least)).or_else(|| self.link(least))
        })
    }

    fn homeward(&self) -> Found {
        let leads_to = |home: Home, outcome: &Outcome| {
            home.holds(self.board) && [home.edge(), home.end()].contains(&outcome.direction)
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
fn next_merges(outcome: &Outcome) -> [Vec<(Tile, [Square; 2])>; 2] {
    [Direction::Left, Direction::Up].map(|direction| shape::pairs(&outcome.slid, direction))
}
