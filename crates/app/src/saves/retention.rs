//! Which games keep their moves. An unfinished game always does, and every summary stays.

use mulberry_engine::Size;

use super::{Contents, Role, SavedGame};
use crate::moment::{DAY, Time, midnight};

/// How many finished games keep their moves. The limit applies separately to own games, dailies and
/// practice.
const KEPT_GAMES: usize = 60;
/// The most moves that all finished games keep in total, which is about 330 kB.
const KEPT_MOVES: usize = 1_000_000;
/// How long an untouched game is kept. Such a game is stored only to remember a hint, or to
/// survive a reload.
const UNTOUCHED_LIFETIME: Time = 30 * DAY;
/// How long a challenge keeps its moves after its last link, so that a reply can open it.
const REPLY_TIME: Time = 30 * DAY;

impl Contents {
    /// The highest-scoring `wanted` game of `size`, among those that count in the records and still
    /// have their moves.
    pub(crate) fn best_game(
        &self,
        size: Size,
        wanted: fn(&SavedGame) -> bool,
    ) -> Option<&SavedGame> {
        let games = self.games.iter().filter(|it| it.summary.size == size && it.summary.counts());
        games.filter(|it| wanted(it)).max_by_key(|it| (it.summary.score, it.summary.moves))
    }

    pub(super) fn trim(&mut self, now: Time) {
        let is_stale = |game: &&SavedGame| {
            let last_use = game.summary.time.max(midnight(game.summary.date));
            !game.summary.has_begun()
                && !self.is_on_board(game)
                && last_use + UNTOUCHED_LIFETIME < now
        };
        let stale = Vec::from_iter(self.games.iter().filter(is_stale).map(SavedGame::handle));
        stale.into_iter().for_each(|handle| _ = self.remove(handle));
        while let Some(mut game) =
            self.next_to_drop(now).map(SavedGame::handle).and_then(|it| self.remove(it))
        {
            game.drop_moves();
            // The game is merged and not inserted, because a page that closed during an earlier
            // trim may already have written its summary.
            self.merge_game(game, false);
        }
        self.trim_friends();
        self.needs_trim = false;
    }

    /// The oldest finished game whose moves must be dropped to meet a limit. The best game and the
    /// current game of each board are exempt, and so is a game that awaits a reply.
    fn next_to_drop(&self, now: Time) -> Option<&SavedGame> {
        let best = Size::ALL.map(|size| self.best_game(size, |it| it.summary.is_over()));
        let best = best.map(|game| game.map(SavedGame::handle));
        let finished = Vec::from_iter(self.games.iter().filter(|game| {
            let summary = &game.summary;
            (summary.is_over() || summary.is_undone() && summary.role != Role::Daily)
                && !self.is_on_board(game)
                && !best.contains(&Some(game.handle()))
        }));
        let group = |game: &SavedGame| match game.summary.role {
            Role::Own => 0,
            Role::Daily => 1,
            Role::Unchosen | Role::Challenge | Role::Late | Role::Scratch => 2,
        };
        let mut counts = [0; 3];
        finished.iter().for_each(|game| counts[group(game)] += 1);
        let moves: usize = finished.iter().map(|game| game.line_length()).sum();
        let is_over_limit =
            |game: &&SavedGame| counts[group(game)] > KEPT_GAMES || moves > KEPT_MOVES;
        // A daily needs no exemption, since a link opens its summary just as well.
        let awaits_reply = |game: &SavedGame| {
            let last_link = game.contest().and_then(|contest| self.friends.last_date(contest));
            !game.summary.role.is_first_attempt()
                && last_link.is_some_and(|date| now < midnight(date) + REPLY_TIME)
        };
        let droppable = finished.into_iter().filter(is_over_limit).filter(|it| !awaits_reply(it));
        droppable.min_by_key(|game| game.summary.time)
    }
}
