//! Finding what sets a bad move apart from a better one.

use super::{
    chance::{Chance, Gamble},
    layout::{self, Pair, Placement, Trap},
    trials::Trials,
};
use crate::{Board, Direction, Tile, packed::Grid};

/// Smaller tiles come and go too fast to explain a mistake.
const NOTABLE: Tile = Tile::known(4);
/// Tiles more than this many doublings below the biggest explain no mistake either.
const NOTABLE_SPAN: u8 = 5;
/// With this many trials, a gap of [`SIGNIFICANT_GAP`] is four standard errors or more.
const TRIALS: u32 = 800;
const SIGNIFICANT_GAP: u32 = TRIALS / 10;

/// Something that is true of the move played, and not of the better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Harm {
    /// It raised the chance of being stuck within three moves.
    Gambled {
        /// The chance after the move played.
        taken: Chance,
        /// The chance after the better move.
        needed: Chance,
    },
    /// It pulled this tile, the biggest, out of its corner.
    LeftCorner(Tile),
    /// It pulled this tile, the biggest, away from the edge.
    LeftEdge(Tile),
    /// It did not bring this tile, the biggest, into a corner.
    MissedCorner(Tile),
    /// It did not bring this tile, the biggest, to the edge.
    MissedEdge(Tile),
    /// It did not merge two of this tile.
    MissedMerge(Tile),
    /// It put a small tile between two much bigger ones.
    Trapped {
        /// The small tile.
        caught: Tile,
        /// The smaller of its neighbours.
        lower_wall: Tile,
        /// The bigger of its neighbours.
        higher_wall: Tile,
    },
    /// It parted two neighbours that are equal or one doubling apart. The smaller comes first.
    Parted(Tile, Tile),
    /// It did not set two such tiles side by side. The smaller comes first.
    MissedPair(Tile, Tile),
    /// With this chance, the new tile left no move that kept this tile in its corner.
    RiskedCorner(Tile, Chance),
    /// It left fewer free squares.
    Crowded {
        /// The free squares after the move played.
        free: u32,
        /// The free squares after the better move.
        could_be: u32,
    },
    /// More trial games got stuck after it.
    StuckInTrials {
        /// The length of a trial game.
        moves: u32,
        /// The share that got stuck after the move played.
        stuck: Chance,
        /// The share that got stuck after the better move.
        could_be: Chance,
    },
    /// Only the search can tell the two moves apart.
    SearchOnly,
}

impl Harm {
    /// The most telling difference between two legal moves on `board`.
    pub(super) fn find(board: &Board, played: Direction, better: Direction) -> Self {
        let [played, better] =
            [played, better].map(|direction| Branch { direction, slid: board.slid(direction).0 });
        let comparison = Comparison { board: *board, played, better };
        (Gamble::find(board, played.direction, better.direction)
            .map(|Gamble { taken, needed }| Self::Gambled { taken, needed }))
        .or_else(|| comparison.big_tiles())
        .or_else(|| comparison.crowding())
        .or_else(|| comparison.trials())
        .unwrap_or(Self::SearchOnly)
    }
}

/// A move, and the board after it, before the new tile arrives.
#[derive(Clone, Copy)]
struct Branch {
    direction: Direction,
    slid: Board,
}

/// A board, the move played on it and the better move.
struct Comparison {
    board: Board,
    played: Branch,
    better: Branch,
}

impl Comparison {
    /// Of the harms that concern a tile, the one with the biggest; of equals, the last listed.
    fn big_tiles(&self) -> Option<Harm> {
        let harms = [
            self.pairing(),
            self.trapping(),
            self.risking_corner(),
            self.merging(),
            self.placing(),
        ];
        let (tile, harm) = harms.into_iter().flatten().max_by_key(|&(tile, _)| tile)?;
        let is_near_top = tile.exponent() + NOTABLE_SPAN >= self.board.biggest().exponent();
        (tile >= NOTABLE && is_near_top).then_some(harm)
    }

    fn placing(&self) -> Option<(Tile, Harm)> {
        let tile = self.board.biggest();
        let [played, better] = [self.played, self.better]
            .map(|branch| Placement::of_biggest_after(&self.board, branch.direction));
        let harm = match (better == Placement::of_biggest(&self.board), better == Placement::Corner)
        {
            (true, true) => Harm::LeftCorner(tile),
            (true, false) => Harm::LeftEdge(tile),
            (false, true) => Harm::MissedCorner(tile),
            (false, false) => Harm::MissedEdge(tile),
        };
        (played < better).then_some((tile, harm))
    }

    fn risking_corner(&self) -> Option<(Tile, Harm)> {
        let chance = chance_of_leaving_corner(&self.played.slid)?;
        let is_needless = chance_of_leaving_corner(&self.better.slid)? == Chance::NONE;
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
        let Trap { lower_wall, higher_wall, caught } = layout::traps(&self.played.slid).max()?;
        let has_as_bad = |board| layout::traps(board).any(|old| old.lower_wall >= lower_wall);
        let is_new = !has_as_bad(&self.board) && !has_as_bad(&self.better.slid);
        is_new.then_some((lower_wall, Harm::Trapped { caught, lower_wall, higher_wall }))
    }

    fn pairing(&self) -> Option<(Tile, Harm)> {
        let has = |board, pair| layout::pairs(board).any(|other| other == pair);
        // A pair that the move played merged away is no loss.
        let merged = layout::biggest_merged(&self.board, self.played.direction);
        let pair @ Pair { small, big } = layout::pairs(&self.better.slid)
            .filter(|&pair| merged < Some(pair.small) && !has(&self.played.slid, pair))
            .max()?;
        let harm = if has(&self.board, pair) { Harm::Parted } else { Harm::MissedPair };
        Some((small, harm(small, big)))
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
        (stuck >= could_be + SIGNIFICANT_GAP).then(|| Harm::StuckInTrials {
            moves,
            stuck: Chance::of_share(stuck, TRIALS),
            could_be: Chance::of_share(could_be, TRIALS),
        })
    }
}

/// The chance that the tile dealt onto `slid` leaves moves, but none that keeps the biggest tile
/// in a corner. `None` if it is in no corner to begin with.
fn chance_of_leaving_corner(slid: &Board) -> Option<Chance> {
    let must_leave = |board: Board| {
        let placements = board.legal_moves().map(|next| Placement::of_biggest_after(&board, next));
        placements.max().is_some_and(|best| best < Placement::Corner)
    };
    let tenths = |square| {
        let forces_out = |tile| u32::from(must_leave(slid.with(square, tile)));
        9 * forces_out(Tile::TWO) + forces_out(Tile::FOUR)
    };
    (Placement::of_biggest(slid) == Placement::Corner)
        .then(|| Chance::of_share(slid.empty_squares().map(tenths).sum(), 10 * slid.empties()))
}
