//! Counting help in the same way on every board: anything that reveals a move or the coming tiles
//! counts as a hint.

use mulberry_engine::Start;

use super::{DailyState, Games, Place, daily::date_dealt_by};
use crate::saves::{Role, SavedGame};

impl Games {
    /// Counts a hint in the game at `place`, and in every other unfinished game that has the same
    /// position, except other scratch games.
    pub(crate) fn count_hint(&mut self, place: Place) {
        let asking = self.saved(place).clone();
        self.edit_each(SavedGame::count_hint, |game| {
            let is_helped = game.summary.role != Role::Scratch || game.handle() == asking.handle();
            is_helped && !game.summary.is_over() && game.summary.has_same_board(&asking.summary)
        });
    }

    /// Whether a look at the tiles of `start` would count against a date's first attempt. That
    /// result is compared with friends, so the player is asked first.
    pub(crate) fn must_ask_to_look(&self, start: Start) -> bool {
        date_dealt_by(start).is_some_and(|date| {
            self.daily_state(date) != DailyState::Missed
                && self.saves().day(date).is_none_or(SavedGame::counts_look)
        })
    }

    /// Counts a look at the tiles of `start` as a hint in each unfinished daily, own game and
    /// challenge that is dealt those tiles. Own games or challenges are skipped if `except` is
    /// their role.
    pub(crate) fn count_look(&mut self, start: Start, except: Role) {
        let date = date_dealt_by(start);
        if let Some(date) = date.filter(|&date| self.daily_state(date) != DailyState::Missed) {
            self.open_daily(date, None);
        }
        self.edit_each(SavedGame::count_look, |game| {
            let has_tiles = match game.summary.role {
                Role::Daily => Some(game.summary.date) == date,
                role @ (Role::Own | Role::Challenge) => {
                    role != except && game.start() == Some(start)
                }
                Role::Unchosen | Role::Scratch => false,
            };
            has_tiles && game.counts_look()
        });
    }

    fn edit_each(&mut self, edit: fn(&mut SavedGame), wanted: impl Fn(&SavedGame) -> bool) {
        let games = self.saves().games().iter().filter(|game| wanted(game));
        for handle in Vec::from_iter(games.map(SavedGame::handle)) {
            self.edit_saves().edit(handle, edit);
        }
    }
}
