//! Finding the player's corner and edge from their own game.

use super::Move;
use crate::{Board, technique::Home};

/// A player has a corner if it held the biggest tile on this share of the boards that needed one.
const LEAST_SHARE: f32 = 0.4;
/// A shorter game is too short to say that it has no corner.
const FEWEST_BOARDS: usize = 30;

/// Where a player kept the biggest tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Housing {
    At(Home),
    /// It wandered.
    Nowhere,
    /// The game gives too little to go by.
    Unknown,
}

impl Housing {
    /// The corner that held the biggest tile most often, with the edge that was most often the
    /// heavier then.
    pub(super) fn of(moves: impl Iterator<Item = Move>) -> Self {
        let (mut boards, mut counts) = (0, Home::ALL.map(|home| (home, 0)));
        for Move { board, .. } in moves.filter(|it| Home::is_needed(&it.board)) {
            let found = Home::of(&board);
            counts.iter_mut().for_each(|(home, count)| *count += usize::from(found == Some(*home)));
            boards += 1;
        }
        let in_corner = |home: Home| -> usize {
            let sharing = counts.iter().filter(|(other, _)| other.shares_corner(home));
            sharing.map(|(_, count)| count).sum()
        };
        let is_kept = |home| in_corner(home) as f32 >= LEAST_SHARE * boards as f32;
        match counts.into_iter().max_by_key(|&(home, count)| (in_corner(home), count)) {
            Some((home, 1..)) if is_kept(home) || boards < FEWEST_BOARDS => Self::At(home),
            _ if boards < FEWEST_BOARDS => Self::Unknown,
            _ => Self::Nowhere,
        }
    }

    pub(super) const fn home(self) -> Option<Home> {
        if let Self::At(home) = self { Some(home) } else { None }
    }

    /// Where a steady player builds on `board`: at the player's own home, if they have one.
    pub(super) fn for_trials(self, board: &Board) -> Home {
        self.home().unwrap_or_else(|| Home::nearest(board))
    }

    /// The home that holds the biggest tile of `board`, with the player's own edge if it can be.
    pub(super) fn for_merits(self, board: &Board) -> Option<Home> {
        let found = Home::of(board)?;
        Some(self.home().filter(|home| home.holds(board)).unwrap_or(found))
    }
}
