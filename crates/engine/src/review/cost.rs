//! What a mistake cost, in words that are true of its board.

use std::fmt;

use super::{
    layout::{self, Pair, Shelter, Trap},
    risk::{Gamble, STUCK_SOON},
};
use crate::{Board, Direction, Tile, packed::Grid};

/// Smaller tiles come and go too fast to explain a mistake.
const NOTABLE: Tile = Tile::known(4);
/// So do tiles more than this many doublings below the biggest.
const NOTABLE_SPAN: u8 = 5;

/// The most telling difference between the move played and the better one.
///
/// It displays as a sentence or two, such as `Sliding up pulled the 512 out of its corner.
/// Sliding left would have kept it there.`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    played: Direction,
    better: Direction,
    harm: Harm,
}

/// Each is true of the move played and not of the better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Harm {
    Gambled(Gamble),
    LeftShelter(Tile, Shelter),
    MissedShelter(Tile, Shelter),
    MissedMerge(Tile),
    Trapped(Trap),
    Parted(Pair),
    MissedPair(Pair),
    Crowded { free: u32, could_be: u32 },
    Unseen,
}

impl Cost {
    /// Compares two legal moves on `board`.
    pub(super) fn new(board: &Board, played: Direction, better: Direction) -> Self {
        let fork = Fork {
            board: *board,
            played,
            better,
            after_played: board.slid(played).0,
            after_better: board.slid(better).0,
        };
        let harm = (Gamble::find(board, played, better).map(Harm::Gambled))
            .or_else(|| fork.harm_to_big_tiles())
            .or_else(|| fork.crowding())
            .unwrap_or(Harm::Unseen);
        Self { played, better, harm }
    }

    pub(super) fn gamble(&self) -> Option<Gamble> {
        if let Harm::Gambled(gamble) = self.harm { Some(gamble) } else { None }
    }
}

/// A board, and where two moves lead before the new tile arrives.
struct Fork {
    board: Board,
    played: Direction,
    better: Direction,
    after_played: Board,
    after_better: Board,
}

impl Fork {
    /// The harm that concerns the biggest tile; of equals, the last listed.
    fn harm_to_big_tiles(&self) -> Option<Harm> {
        let harms = [self.pairing(), self.trapping(), self.merging(), self.sheltering()];
        let (tile, harm) = harms.into_iter().flatten().max_by_key(|&(tile, _)| tile)?;
        let in_reach = tile.exponent() + NOTABLE_SPAN >= self.board.biggest().exponent();
        (tile >= NOTABLE && in_reach).then_some(harm)
    }

    fn sheltering(&self) -> Option<(Tile, Harm)> {
        let tile = self.board.biggest();
        let [before, played, better] = [None, Some(self.played), Some(self.better)]
            .map(|slide| layout::shelter_of_biggest(&self.board, slide));
        if played >= better {
            None
        } else if before >= better {
            Some((tile, Harm::LeftShelter(tile, better)))
        } else {
            Some((tile, Harm::MissedShelter(tile, better)))
        }
    }

    fn merging(&self) -> Option<(Tile, Harm)> {
        let tile = layout::biggest_merged(&self.board, self.better)?;
        let is_missed = layout::biggest_merged(&self.board, self.played) < Some(tile);
        is_missed.then_some((tile, Harm::MissedMerge(tile)))
    }

    fn trapping(&self) -> Option<(Tile, Harm)> {
        let trap = layout::traps(&self.after_played).max()?;
        let has_as_bad = |board| layout::traps(board).any(|old| old.lower_wall >= trap.lower_wall);
        let is_new = !has_as_bad(&self.board) && !has_as_bad(&self.after_better);
        is_new.then_some((trap.lower_wall, Harm::Trapped(trap)))
    }

    fn pairing(&self) -> Option<(Tile, Harm)> {
        let has = |board, pair| layout::pairs(board).any(|other| other == pair);
        // A pair that the move played merged away is no loss.
        let merged = layout::biggest_merged(&self.board, self.played);
        let pair = layout::pairs(&self.after_better)
            .filter(|&pair| merged < Some(pair.small) && !has(&self.after_played, pair))
            .max()?;
        let harm = if has(&self.board, pair) { Harm::Parted(pair) } else { Harm::MissedPair(pair) };
        Some((pair.small, harm))
    }

    /// One square more or less matters only when there are few.
    fn crowding(&self) -> Option<Harm> {
        let (free, could_be) = (self.after_played.empties(), self.after_better.empties());
        (free < could_be && 2 * could_be >= 3 * free).then_some(Harm::Crowded { free, could_be })
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { played, better, harm } = *self;
        match harm {
            Harm::Gambled(Gamble { taken, needed }) => write!(
                f,
                "Sliding {played} put {STUCK_SOON} at {taken}. \
                 Sliding {better} would have held it to {needed}."
            ),
            Harm::LeftShelter(tile, Shelter::Corner) => write!(
                f,
                "Sliding {played} pulled the {tile} out of its corner. \
                 Sliding {better} would have kept it in one."
            ),
            Harm::LeftShelter(tile, _) => write!(
                f,
                "Sliding {played} pulled the {tile} away from the edge. \
                 Sliding {better} would have kept it out of the middle."
            ),
            Harm::MissedShelter(tile, Shelter::Corner) => write!(
                f,
                "Sliding {played} missed a chance to shelter the {tile}. \
                 Sliding {better} would have tucked it into a corner."
            ),
            Harm::MissedShelter(tile, _) => write!(
                f,
                "Sliding {played} stranded the {tile} in the middle. \
                 Sliding {better} would have brought it to the edge."
            ),
            Harm::MissedMerge(tile) => write!(
                f,
                "Sliding {played} passed up a merge. \
                 Sliding {better} would have baked two {tile}s into one."
            ),
            Harm::Trapped(Trap { lower_wall, higher_wall, caught }) => write!(
                f,
                "Sliding {played} trapped a little {caught} between {}. \
                 Sliding {better} would not have.",
                Both(lower_wall, higher_wall)
            ),
            Harm::Parted(Pair { small, big }) => write!(
                f,
                "Sliding {played} parted {}. Sliding {better} would have kept them side by side.",
                Both(small, big)
            ),
            Harm::MissedPair(Pair { small, big }) => write!(
                f,
                "Sliding {better} would have set {} side by side. Sliding {played} did not.",
                Both(small, big)
            ),
            Harm::Crowded { free, could_be } => write!(
                f,
                "Sliding {played} crowded the board. \
                 Sliding {better} would have given you {could_be} free squares instead of {free}."
            ),
            Harm::Unseen => write!(
                f,
                "Sliding {played} looks harmless, but a few moves on, \
                 the baker finds better boards after sliding {better}."
            ),
        }
    }
}

/// Names two tiles, the smaller given first.
struct Both(Tile, Tile);

impl fmt::Display for Both {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(small, big) if small == big => write!(f, "two {big}s"),
            Self(small, big) => write!(f, "the {big} and the {small}"),
        }
    }
}
