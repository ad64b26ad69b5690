//! Finding what sets a bad move apart from a better one.

use super::{
    chance::{Chance, Gamble},
    layout::{self, Pair, Shelter, Trap},
    trials::Trials,
};
use crate::{Board, Direction, Tile, packed::Grid};

/// Smaller tiles come and go too fast to explain a mistake.
const NOTABLE: Tile = Tile::known(4);
/// So do tiles more than this many doublings below the biggest.
const NOTABLE_SPAN: u8 = 5;
/// With this many trials, a gap of [`TELLING_GAP`] is four standard errors or more.
const TRIALS: u32 = 800;
const TELLING_GAP: u32 = TRIALS / 10;

/// Something that is true of the move played, and not of the better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Harm {
    Gambled(Gamble),
    LeftShelter(Tile, Shelter),
    MissedShelter(Tile, Shelter),
    MissedMerge(Tile),
    Trapped(Trap),
    Parted(Pair),
    MissedPair(Pair),
    /// The new tile could leave no move that keeps the biggest tile in a corner.
    RiskedCorner(Tile, Chance),
    Crowded {
        free: u32,
        could_be: u32,
    },
    /// The shares of trial games that got stuck within `moves` moves.
    Unforgiving {
        moves: u32,
        stuck: Chance,
        could_be: Chance,
    },
    /// Only the search can tell the two moves apart.
    Unseen,
}

impl Harm {
    /// The most telling difference between two legal moves on `board`.
    pub(super) fn find(board: &Board, played: Direction, better: Direction) -> Self {
        let [played, better] =
            [played, better].map(|direction| Branch { direction, slid: board.slid(direction).0 });
        let fork = Fork { board: *board, played, better };
        (Gamble::find(board, played.direction, better.direction).map(Self::Gambled))
            .or_else(|| fork.big_tiles())
            .or_else(|| fork.crowding())
            .or_else(|| fork.trials())
            .unwrap_or(Self::Unseen)
    }
}

/// A move, and the board after it, before the new tile arrives.
#[derive(Clone, Copy)]
struct Branch {
    direction: Direction,
    slid: Board,
}

/// A board and two ways to go on.
struct Fork {
    board: Board,
    played: Branch,
    better: Branch,
}

impl Fork {
    /// Of the harms that concern a tile, the one with the biggest; of equals, the last listed.
    fn big_tiles(&self) -> Option<Harm> {
        let harms =
            [self.pairing(), self.trapping(), self.cornering(), self.merging(), self.sheltering()];
        let (tile, harm) = harms.into_iter().flatten().max_by_key(|&(tile, _)| tile)?;
        let is_near_top = tile.exponent() + NOTABLE_SPAN >= self.board.biggest().exponent();
        (tile >= NOTABLE && is_near_top).then_some(harm)
    }

    fn sheltering(&self) -> Option<(Tile, Harm)> {
        let tile = self.board.biggest();
        let [played, better] = [self.played, self.better]
            .map(|branch| Shelter::of_biggest_after(&self.board, branch.direction));
        let harm = if better == Shelter::of_biggest(&self.board) {
            Harm::LeftShelter(tile, better)
        } else {
            Harm::MissedShelter(tile, better)
        };
        (played < better).then_some((tile, harm))
    }

    fn cornering(&self) -> Option<(Tile, Harm)> {
        let chance = eviction_chance(&self.played.slid)?;
        let is_needless = eviction_chance(&self.better.slid)? == Chance::NONE;
        let tile = self.played.slid.biggest();
        (chance.is_well_above(Chance::NONE) && is_needless)
            .then_some((tile, Harm::RiskedCorner(tile, chance)))
    }

    fn merging(&self) -> Option<(Tile, Harm)> {
        let tile = layout::biggest_merged(&self.board, self.better.direction)?;
        let is_missed = layout::biggest_merged(&self.board, self.played.direction) < Some(tile);
        is_missed.then_some((tile, Harm::MissedMerge(tile)))
    }

    fn trapping(&self) -> Option<(Tile, Harm)> {
        let trap = layout::traps(&self.played.slid).max()?;
        let has_as_bad = |board| layout::traps(board).any(|old| old.lower_wall >= trap.lower_wall);
        let is_new = !has_as_bad(&self.board) && !has_as_bad(&self.better.slid);
        is_new.then_some((trap.lower_wall, Harm::Trapped(trap)))
    }

    fn pairing(&self) -> Option<(Tile, Harm)> {
        let has = |board, pair| layout::pairs(board).any(|other| other == pair);
        // A pair that the move played merged away is no loss.
        let merged = layout::biggest_merged(&self.board, self.played.direction);
        let pair = layout::pairs(&self.better.slid)
            .filter(|&pair| merged < Some(pair.small) && !has(&self.played.slid, pair))
            .max()?;
        let harm = if has(&self.board, pair) { Harm::Parted(pair) } else { Harm::MissedPair(pair) };
        Some((pair.small, harm))
    }

    /// One square more or less matters only when there are few.
    fn crowding(&self) -> Option<Harm> {
        let (free, could_be) = (self.played.slid.empties(), self.better.slid.empties());
        (2 * could_be >= 3 * free).then_some(Harm::Crowded { free, could_be })
    }

    fn trials(&self) -> Option<Harm> {
        let moves = 2 * self.board.size().area() as u32 / 3;
        let [stuck, could_be] = [self.played, self.better].map(|branch| {
            let trials =
                Trials { count: TRIALS, length: moves + 1, opening: Some(branch.direction) };
            trials.run(&self.board).filter(|&made| made <= moves).count() as u32
        });
        (stuck >= could_be + TELLING_GAP).then(|| Harm::Unforgiving {
            moves,
            stuck: Chance::of_share(stuck, TRIALS),
            could_be: Chance::of_share(could_be, TRIALS),
        })
    }
}

/// The chance that the tile dealt onto `slid` leaves moves, but none that keeps the biggest tile
/// in a corner. `None` if it is in no corner to begin with.
fn eviction_chance(slid: &Board) -> Option<Chance> {
    let is_evicted = |board: Board| {
        let shelters = board.legal_moves().map(|next| Shelter::of_biggest_after(&board, next));
        shelters.max().is_some_and(|best| best < Shelter::Corner)
    };
    let tenths = |square| {
        let evicts = |tile| u32::from(is_evicted(slid.with(square, tile)));
        9 * evicts(Tile::TWO) + evicts(Tile::FOUR)
    };
    (Shelter::of_biggest(slid) == Shelter::Corner)
        .then(|| Chance::of_share(slid.empty_squares().map(tenths).sum(), 10 * slid.empties()))
}
