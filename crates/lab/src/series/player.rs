//! The kinds of player, and their names.

use std::fmt;

use mulberry_engine::{Excerpt, players::Habit};

use crate::bot::BotCommand;

/// A built-in player or a bot.
#[derive(Clone, Debug)]
pub(crate) enum Player {
    Simple(Habit),
    Hint,
    /// The player that follows the exact odds, which exist only on 3x3.
    Perfect,
    Bot(BotCommand),
}

impl Player {
    /// The built-in player of this name, in any case.
    pub(crate) fn built_in(name: &str) -> Result<Self, String> {
        let all = || Habit::ALL.map(Self::Simple).into_iter().chain([Self::Hint, Self::Perfect]);
        all().find(|player| player.to_string().eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let names = all().map(|player| player.to_string()).collect::<Vec<_>>().join(", ");
            format!("{} is not one of {names}; for a program use --bot", Excerpt::of(name))
        })
    }

    /// How many games a thread takes at a time. A simple player's games last only microseconds, so
    /// it takes many.
    pub(super) fn batch_size(&self) -> usize {
        if matches!(self, Self::Simple(_)) { 128 } else { 1 }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Simple(habit) => habit.fmt(f),
            Self::Hint => f.write_str("hint"),
            Self::Perfect => f.write_str("perfect"),
            Self::Bot(command) => command.fmt(f),
        }
    }
}
