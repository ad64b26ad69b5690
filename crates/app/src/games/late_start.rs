//! Dealing a late start in the player's own corner.

use std::cmp::Reverse;

use mulberry_engine::{Game, LateStart, Size, Start, review, technique::Home};

use super::{Games, Place};
use crate::saves::{Role, SavedGame};

/// The most games that are searched for the player's corner.
const SEARCHED_GAMES: usize = 5;
/// A shorter game says less about the player's corner, so it is searched last.
const TELLING_MOVES: usize = 60;

impl Games {
    /// Deals a new try at `start`, in place of any late start that was never begun.
    pub(crate) fn deal_late_start(&mut self, start: LateStart) -> Place {
        let is_unused = |it: &&SavedGame| it.summary.role == Role::Late && !it.summary.has_begun();
        let unused =
            Vec::from_iter(self.saves().games().iter().filter(is_unused).map(SavedGame::handle));
        unused.into_iter().for_each(|handle| _ = self.edit_saves().remove(handle));

        let game = Game::new(start.deal(self.own_corner(), self.now.entropy));
        let place = Place::Practice(self.add(Role::Late, game));
        self.aim_at(place, start);
        place
    }

    /// Gives the game at `place` the task of `start`, if it is a 4x4 position that is short of that
    /// tile and has not been begun.
    pub(crate) fn aim_at(&mut self, place: Place, start: LateStart) {
        let Start::Board { board, .. } = self.game(place).start() else { return };
        let is_short = board.size() == Size::Four && board.biggest() < start.aim();
        let summary = &self.saved(place).summary;
        if is_short && !summary.has_begun() && summary.late_start().is_none() {
            self.edit(place, |saved| saved.set_late_start(start));
        }
    }

    /// The corner of the player's latest game that shows one, or else the corner of the lessons.
    fn own_corner(&self) -> Home {
        let is_theirs = |it: &&SavedGame| it.summary.has_begun() && it.taken_over() == 0;
        let mut games = Vec::from_iter(self.saves().games().iter().filter(is_theirs));
        games.sort_unstable_by_key(|SavedGame { summary, .. }| {
            Reverse((summary.moves >= TELLING_MOVES, summary.counts(), summary.time))
        });
        let mut latest = games.into_iter().take(SEARCHED_GAMES);
        latest.find_map(|saved| review::home_in(saved.game()?)).unwrap_or(Home::BOTTOM_LEFT)
    }

    /// The late start that dealt `start` to this player, if one did.
    pub(crate) fn late_start_of(&self, start: Start) -> Option<LateStart> {
        let Start::Board { .. } = start else { return None };
        let mut games = self.saves().games().iter().filter(|it| it.start() == Some(start));
        games.find_map(|it| it.summary.late_start())
    }
}
