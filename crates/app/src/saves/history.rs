//! The lines of play that undo has left behind, which tell an earlier state of a game from
//! another way of going on with it.

use mulberry_engine::{Direction, Game, Moves};
use serde::{Deserialize, Serialize};

/// A game with more branches than this forgets its history.
const MAX_BRANCHES: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct History(
    /// The undos that this history has seen. An older build makes undos without adding to it.
    u64,
    /// Each branch, oldest first: how many moves came before it, and the moves that it dropped.
    Vec<(usize, Moves)>,
);

impl History {
    pub(super) fn note_undo(&mut self) {
        self.0 = self.0.saturating_add(1);
    }

    /// Keeps the undone moves of `game`, if `direction` is about to drop them.
    pub(super) fn note_move(&mut self, game: &Game, direction: Direction) {
        if game.moves().get(game.played()).is_some_and(|undone| undone != direction) {
            self.1.push((game.played(), game.moves().iter().skip(game.played()).collect()));
        }
        if self.1.len() > MAX_BRANCHES {
            *self = Self::default();
        }
    }

    /// Whether `game`, which has had `undos`, never had the moves of `other`. It says so only if
    /// the history is whole.
    pub(super) fn rules_out(&self, game: &Game, undos: u64, other: &Moves) -> bool {
        let (mut line, other): (Vec<_>, Vec<_>) =
            (game.moves().iter().collect(), other.iter().collect());
        let mut had_them = line.starts_with(&other);
        for (kept, dropped) in self.1.iter().rev() {
            line.truncate(*kept);
            line.extend(dropped.iter());
            had_them |= line.starts_with(&other);
        }
        self.0 == undos && !had_them
    }
}
