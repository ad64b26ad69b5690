//! Whose moves a game has.

use mulberry_engine::{Game, players::Habit};

use super::Games;
use crate::saves::{Name, Sender};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Author {
    Me,
    Other(Name),
    /// A simple player, or the baker for `None`.
    Computer(Option<Habit>),
}

impl Author {
    /// Who played `game`, of which a link from `sender` gave the moves. A link that names nobody is
    /// the player's if one of their games has those moves.
    pub(crate) fn of_replay(game: &Game, sender: Option<Sender>, games: &Games) -> Self {
        match sender {
            Some(sender) if games.saves().player().is(&sender) => Self::Me,
            Some(sender) => Self::Other(sender.name),
            None if games.saves().games().iter().any(|it| it.has_moves_of(game)) => Self::Me,
            None => Self::Other(Name::default()),
        }
    }
}
