//! The time that a game is played for. It runs from one input to the next while the game is in view,
//! and is stored with that next input, so a move needs no write of its own for it.

use super::Games;
use crate::saves::{Handle, SavedGame};

/// The most milliseconds that count after an input. A player who takes longer has looked away.
const LONGEST_LAP: u64 = 30_000;

/// The time since the last input, which has not been added to its game yet.
#[derive(Clone, Copy)]
pub(super) struct Lap {
    game: Handle,
    /// The uptimes at which it began, and after which no more counts.
    from: u64,
    until: u64,
}

impl Lap {
    fn length(self, uptime: u64) -> u64 {
        uptime.min(self.until).saturating_sub(self.from)
    }
}

impl Games {
    /// Adds the present lap to its game, and ends it.
    pub(crate) fn store_lap(&mut self) {
        let Some(lap) = self.lap.take() else { return };
        let is_open = self.saves().game(lap.game).is_some_and(|it| !it.summary.is_over());
        if let length @ 1.. = lap.length(self.now.uptime)
            && is_open
        {
            self.edit_saves().edit(lap.game, |game| game.summary.add_milliseconds(length));
        }
    }

    /// Follows the `game` that is now being played, if any is. Only an input starts a lap.
    pub(crate) fn time(&mut self, game: Option<Handle>, is_input: bool) {
        let from = self.now.uptime;
        match &mut self.lap {
            _ if is_input => {
                self.lap = game.map(|game| Lap { game, from, until: from + LONGEST_LAP })
            }
            Some(lap) if Some(lap.game) != game => lap.until = lap.until.min(from),
            _ => {}
        }
    }

    /// The milliseconds for which `game` has been played, and whether they are still rising.
    pub(crate) fn time_played(&self, game: &SavedGame) -> Option<(u64, bool)> {
        let lap = self.lap.filter(|lap| lap.game == game.handle());
        let (stored, now) = (game.summary.milliseconds()?, self.now.uptime);
        Some(
            lap.map_or((stored, false), |it| {
                (stored.saturating_add(it.length(now)), now < it.until)
            }),
        )
    }
}
