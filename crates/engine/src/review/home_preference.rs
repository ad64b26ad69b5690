//! Finding the player's corner and edge from their own game.

use crate::{Board, Game, Position, technique::Home};

/// A player has a corner if the big tiles lay nearest to it on at least this share of the boards.
/// Only boards with a tile big enough to need a corner are counted.
const MIN_SHARE: f32 = 0.5;
/// With fewer boards than this, the review does not conclude that the player has no corner.
const MIN_BOARDS: usize = 30;
const OPENING_MOVES: usize = 500;

/// The corner and edge that the player kept in the first 500 moves of `game`, if they kept one.
pub fn home_in(game: &Game) -> Option<Home> {
    let mut position = Position::new(game.start());
    let moves = game.moves().iter().take(game.played().min(OPENING_MOVES));
    HomePreference::of(moves.filter_map(|it| position.play(it).map(|_| position.board()))).home()
}

/// Where a player kept the biggest tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HomePreference {
    At(Home),
    /// No corner held the biggest tile often enough.
    Nowhere,
    /// The game is too short to tell.
    Unknown,
}

impl HomePreference {
    /// Finds the corner and the edge that the big tiles most often lay nearest to. A player who
    /// has lost the corner still builds toward it.
    pub(super) fn of(game: impl Iterator<Item = Board>) -> Self {
        let (mut boards, mut counts) = (0, Home::ALL.map(|home| (home, 0)));
        for board in game.filter(Home::is_needed) {
            let found = Home::nearest(&board);
            counts.iter_mut().for_each(|(home, count)| *count += usize::from(found == *home));
            boards += 1;
        }
        let in_corner = |home: Home| -> usize {
            let sharing = counts.iter().filter(|(other, _)| other.shares_corner(home));
            sharing.map(|(_, count)| count).sum()
        };
        let is_kept = |home| in_corner(home) as f32 >= MIN_SHARE * boards as f32;
        match counts.into_iter().max_by_key(|&(home, count)| (in_corner(home), count)) {
            Some((home, 1..)) if is_kept(home) || boards < MIN_BOARDS => Self::At(home),
            _ if boards < MIN_BOARDS => Self::Unknown,
            _ => Self::Nowhere,
        }
    }

    pub(super) const fn home(self) -> Option<Home> {
        if let Self::At(home) = self { Some(home) } else { None }
    }

    /// The home that trial games from `board` use: the player's own if they have one, and otherwise
    /// the home that fits `board` best.
    pub(super) fn for_trials(self, board: &Board) -> Home {
        self.home().unwrap_or_else(|| Home::nearest(board))
    }
}
