//! Counting help alike on every board: whatever shows a move or the coming tiles is a hint.

use mulberry_engine::{Game, Start};

use super::{DailyState, Games, Place, daily::date_dealt_by};
use crate::saves::{Attempt, Kind, Role};

impl Games {
    /// A hint also counts in any other of the player's games that stands at the same board.
    pub(crate) fn count_hint(&mut self, place: Place) {
        let board = self.attempt(place).game.board();
        if !self.attempt(place).closed {
            self.edit(place).count_hint();
        }
        for kind in Kind::ALL.into_iter().filter(|&it| it != place.kind() && it != Kind::Scratch) {
            let is_helped = |it: &Attempt| !it.closed && it.game.board() == board;
            if let Some(index) = self.saves.rack(kind).iter().position(is_helped) {
                self.saves.edit_rack(kind).edit(index).count_hint();
            }
        }
    }

    /// Whether a look at the tiles of `start` would count against a date's first attempt. That
    /// result is compared with friends, so the player is asked first.
    pub(crate) fn must_ask_to_look(&self, start: Start) -> bool {
        date_dealt_by(start).is_some_and(|date| {
            self.daily_state(date) != DailyState::Missed
                && self.saves.first_attempt(date).is_none_or(|attempt| attempt.minds_look())
        })
    }

    /// Counts a look at the tiles of `start` in each unfinished game of the player's that has them,
    /// but for the games of role `except`.
    pub(crate) fn count_look(&mut self, start: Start, except: Role) {
        if let Some(date) = date_dealt_by(start) {
            let is_awaited =
                matches!(self.daily_state(date), DailyState::Early | DailyState::Fresh);
            if is_awaited && self.saves.first_attempt(date).is_none() {
                self.saves.put_first(Kind::Daily, Attempt::new(Game::new(Start::Daily(date))));
            }
            self.saves.count_look(Role::Daily, Start::Daily(date));
        }
        for role in [Role::Own, Role::Challenge].into_iter().filter(|&role| role != except) {
            self.saves.count_look(role, start);
        }
    }
}
