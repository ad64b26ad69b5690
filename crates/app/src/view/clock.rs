//! The moves and the time of the game on the screen.

use super::Viewer;
use crate::{
    saves::Setting,
    words::{Phrase, msg},
};

/// What the setting for moves and time shows.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Clock {
    /// Such as `120 moves · 3:05`. A game from before time was counted has only its moves.
    pub text: String,
    /// While the time is running, the milliseconds until its next second.
    pub next_second: Option<u32>,
}

impl Viewer<'_> {
    /// `None` unless the setting is on, and a game is being played by hand.
    pub(crate) fn clock(self) -> Option<Clock> {
        let place = self.scene.place().filter(|_| self.games.is_on(Setting::CLOCK))?;
        let saved = self.games.saved(place);
        let moves = msg::Moves { count: saved.summary.moves as u64 }.say(self.words);
        let Some((milliseconds, is_running)) = self.games.time_played(saved) else {
            return Some(Clock { text: moves, next_second: None });
        };
        Some(Clock {
            text: format!("{moves} · {}", duration(milliseconds / 1000)),
            next_second: is_running.then_some(1000 - (milliseconds % 1000) as u32),
        })
    }
}

/// `3:05`, or from an hour on `1:03:05`.
fn duration(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
