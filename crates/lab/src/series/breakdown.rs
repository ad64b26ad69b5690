//! Why a bot could not finish a game, and what its author can do about it.

use std::{fmt, io};

use serde::Serialize;

use super::player::Player;
use crate::{
    bot::{BotCommand, Diagnostics},
    referee::Fault,
    text,
};

/// A bot that could not finish a game.
#[derive(Debug, Serialize)]
pub(crate) struct Breakdown {
    pub(crate) name: String,
    pub(crate) seed: u64,
    /// The number of the move that the bot failed to make, counted from 1.
    #[serde(rename = "move")]
    move_number: usize,
    cause: String,
    stderr: Vec<String>,
    #[serde(skip)]
    advice: Option<&'static str>,
}

impl Breakdown {
    pub(super) fn at_launch(
        name: &str,
        command: &BotCommand,
        seed: u64,
        error: &io::Error,
    ) -> Self {
        let advice = match error.kind() {
            _ if Player::built_in(name).is_ok() => Some("For a built-in player, use --player."),
            io::ErrorKind::NotFound if command.has_equals() && !command.program().contains(' ') => {
                Some(
                    "What comes before the first = is a name if it has only letters, digits, -, _ and \
                 dots. To set a variable, write --bot 'env VARIABLE=1 python3 my_bot.py'.",
                )
            }
            io::ErrorKind::NotFound | io::ErrorKind::PermissionDenied => Some(
                "Give the whole command in one pair of quotes, starting with the program that runs \
 your file, such as --bot 'python3 my_bot.py'.",
            ),
            _ => None,
        };
        let cause = format!(
            "its program `{}` could not be started: {error}",
            text::printable(command.program())
        );
        Self { name: name.to_owned(), seed, move_number: 1, cause, stderr: Vec::new(), advice }
    }

    pub(super) fn in_game(
        name: &str,
        seed: u64,
        move_number: usize,
        fault: &Fault,
        Diagnostics { status, stderr }: Diagnostics,
    ) -> Self {
        let cause = match (fault, status) {
            (Fault::Disconnected, Some(status)) => format!("it exited ({status})"),
            _ => fault.to_string(),
        };
        let advice = match fault {
            Fault::Disconnected if status.is_some_and(|status| status.success()) => {
                Some("One process plays many games: go on reading until the input ends.")
            }
            Fault::InvalidAnswer(_) => {
                Some("Standard output is for moves alone: print the rest on standard error.")
            }
            Fault::SpareMove => {
                Some("Print exactly one line for each `turn`, and none for other lines.")
            }
            _ => None,
        };
        Self { name: name.to_owned(), seed, move_number, cause, stderr, advice }
    }
}

impl fmt::Display for Breakdown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, seed, move_number, cause, stderr, advice } = self;
        write!(f, "`{name}` broke down on seed {seed}, move {move_number}: {cause}")?;
        if let Some(advice) = advice {
            write!(f, "\n  {advice}")?;
        }
        if !stderr.is_empty() {
            write!(f, "\n  The end of its standard error:")?;
        }
        stderr.iter().try_for_each(|line| write!(f, "\n  | {line}"))
    }
}
