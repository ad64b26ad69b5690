//! The time that a game is played for. It is kept in memory until the game next changes, so it needs
//! no write of its own.

use super::Games;
use crate::saves::{Handle, SavedGame};

/// The most milliseconds that count after an input. A player who takes longer has looked away.
const MAX_IDLE: u64 = 30_000;

/// Time that has not been added to its game yet.
#[derive(Clone, Copy)]
pub(super) struct Lap {
    game: Handle,
    /// The milliseconds from before `from`.
    earlier: u64,
    /// The uptimes from which it runs, and after which no more counts.
    from: u64,
    until: u64,
}

impl Lap {
    fn length(self, uptime: u64) -> u64 {
        self.earlier + uptime.min(self.until).saturating_sub(self.from)
    }
}

impl Games {
    /// Adds the time so far to its game.
    pub(crate) fn store_lap(&mut self) {
        let Some(lap) = self.lap else { return };
        let now = self.now.uptime;
        self.lap = Some(Lap { earlier: 0, from: now, ..lap });
        let is_open = self.saves().game(lap.game).is_some_and(|it| !it.summary.is_over());
        if let length @ 1.. = lap.length(now)
            && is_open
        {
            self.edit_saves().edit(lap.game, |game| game.summary.add_milliseconds(length));
        }
    }

    /// Follows the `game` that is now being played, if any is. Only an input starts the time.
    pub(crate) fn time(&mut self, game: Option<Handle>, is_input: bool) {
        let from = self.now.uptime;
        if let Some(game) = game.filter(|_| is_input) {
            if self.lap.is_some_and(|lap| lap.game != game) {
                self.store_lap();
            }
            let earlier = self.lap.filter(|lap| lap.game == game).map_or(0, |lap| lap.length(from));
            self.lap = Some(Lap { game, earlier, from, until: from + MAX_IDLE });
        } else if let Some(lap) = self.lap.as_mut().filter(|lap| Some(lap.game) != game) {
            lap.until = lap.until.min(from);
        }
    }

    /// The milliseconds for which `game` has been played, and whether they are still rising.
    pub(crate) fn time_played(&self, game: &SavedGame) -> Option<(u64, bool)> {
        let lap = self.lap.filter(|lap| lap.game == game.handle() && !game.summary.is_over());
        let (stored, now) = (game.summary.milliseconds()?, self.now.uptime);
        Some(
            lap.map_or((stored, false), |it| {
                (stored.saturating_add(it.length(now)), now < it.until)
            }),
        )
    }
}
