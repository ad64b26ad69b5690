//! Merging other saves into these. No game is lost, and merging twice changes nothing.

use std::cmp::Ordering;

use mulberry_engine::{Date, Size};

use super::{Contents, Handle, Key, Role, SavedGame};

impl Contents {
    /// Merges `theirs` into these contents. If both sides have chosen a setting, or have a begun
    /// game on the same board, ours is preferred. A date may be left with two results, which
    /// [`Self::choose_result`] then resolves.
    pub(super) fn merge(&mut self, theirs: Self) {
        let mut boards = theirs.boards;
        let rows = theirs.months.into_iter().flat_map(|month| month.rows);
        // Practice games are merged last. Otherwise a first attempt could be mistaken for an
        // earlier version of a practice game that continues it.
        let (practice, counted): (Vec<_>, Vec<_>) =
            theirs.games.into_iter().chain(rows).partition(|it| it.summary.role.is_practice());
        for game in counted.into_iter().chain(practice) {
            let current = (game.summary.size, game.number);
            let was_on_board = game.has_moves() && boards.contains(&current);
            if was_on_board {
                boards.retain(|&board| board != current);
            }
            self.merge_game(game, was_on_board);
        }
        // Entries are left over only when `theirs` is one key of our own store, so their numbers are
        // ours too.
        boards.into_iter().for_each(|(size, number)| self.set_board_if_free(size, number));
        self.merge_records(&theirs.records);
        for attempt in theirs.orders.0 {
            let month = attempt.month();
            self.add_orders_to_streak(&attempt);
            if self.orders.merge(attempt) {
                self.mark_changed(Key::Orders(month));
            }
        }
        self.merge_part(Key::Streak, |ours| ours.streaks.merge(&theirs.streaks));
        // The player comes first, so that their own entries are not counted as friends.
        self.merge_part(Key::Player, |ours| ours.player.merge(theirs.player));
        theirs.friends.0.into_iter().for_each(|row| self.add_row_to_friends(row));
        self.merge_part(Key::Browser, |ours| ours.browser.merge(theirs.browser));
        self.merge_part(Key::Settings, |ours| ours.settings.merge(theirs.settings));
        self.merge_part(Key::Firsts, |ours| ours.firsts.merge(theirs.firsts));
        self.merge_part(Key::Lessons, |ours| ours.school.merge_lessons(&theirs.school));
        self.merge_part(Key::Puzzles, |ours| ours.school.merge_puzzles(&theirs.school));
    }

    /// Runs `merge`, and marks `key` as changed only if the key's text is then different.
    fn merge_part(&mut self, key: Key, merge: impl FnOnce(&mut Self)) {
        let before = self.data(key);
        merge(self);
        if self.data(key) != before {
            self.mark_changed(key);
        }
    }

    /// Merges one game. If one of our versions is at least as far along as `theirs`, our version is
    /// kept and takes the metadata of `theirs`. Otherwise `theirs` is added, and replaces any of
    /// our versions that it is ahead of.
    ///
    /// `was_on_board` says that `theirs` was the current game of its board in the other saves. It
    /// may then become the current game here, if the board is free.
    pub(super) fn merge_game(&mut self, mut theirs: SavedGame, was_on_board: bool) {
        theirs.remember_line();
        let size = theirs.summary.size;
        let mut versions = self.take_games(theirs.summary.date, |ours| ours.is_same_game(&theirs));
        // A game that this browser already has does not displace the board's current game.
        let takes_board =
            was_on_board && (versions.is_empty() || self.board_number(size).is_none());
        // A first attempt and a challenge are versions of one game only if the attempt was not
        // chosen as its day's result, and was then played on as practice. Our challenge may absorb
        // their earlier attempt, since its date has another result here. But our attempt must not
        // absorb their challenge, or it would gain the help that was used in practice.
        let is_continued_as_practice = |ours: &SavedGame| {
            ours.summary.role.is_first_attempt() && theirs.summary.role == Role::Challenge
        };
        let is_as_far = |ours: &SavedGame| {
            !is_continued_as_practice(ours) && ours.compare(&theirs).is_some_and(Ordering::is_ge)
        };
        let kept = match versions.iter().position(is_as_far) {
            Some(at) => {
                let mut ours = versions.remove(at);
                ours.merge_metadata(&theirs);
                ours
            }
            None => self.replace_versions(theirs, &mut versions),
        };
        versions.into_iter().for_each(|ours| _ = self.insert(ours));
        let handle = self.insert(kept);
        // Only a game that has its moves has a number, and so can be on a board.
        if let (true, Ok(number)) = (takes_board, handle.try_into()) {
            self.set_board_if_free(size, number);
        }
    }

    /// Removes from `versions` those that `further` replaces. Returns `further` with their
    /// metadata, and with the number of a replaced version so that references to the game stay
    /// valid.
    fn replace_versions(&self, mut further: SavedGame, versions: &mut Vec<SavedGame>) -> SavedGame {
        let mut is_on_board = false;
        versions.retain(|ours| {
            let role = ours.summary.role;
            // Practice never replaces a day's result, though it replaces the unchosen attempt that
            // it continues. A first attempt never replaces practice, because it would inherit the
            // undos and hints that were used there.
            let mixes_practice = match role {
                Role::Daily => further.summary.role == Role::Challenge,
                Role::Challenge => further.summary.role != Role::Challenge,
                _ => false,
            };
            if mixes_practice || ours.compare(&further) != Some(Ordering::Less) {
                return true;
            }
            if ours.includes(&further) && ours.summary.is_over() {
                // `further` only restores the moves of a result that we already have, so the result
                // keeps its role and its time.
                let (restored, known) = (&mut further.summary, &ours.summary);
                (restored.role, restored.time) = (role, known.time);
                restored.marks.raise(known.marks);
                if known.is_final() {
                    (restored.undos, restored.hints) = (known.undos, known.hints);
                }
            } else if role == Role::Daily {
                // The attempt that this browser chose as the day's result remains the result.
                further.summary.role = role;
            }
            if ours.has_moves() && !is_on_board {
                further.number = ours.number;
                is_on_board = self.is_on_board(ours);
            }
            further.merge_metadata(ours);
            false
        });
        further
    }

    /// Makes a game the current game of its board if the board has none. A game that has begun also
    /// replaces an untouched game.
    fn set_board_if_free(&mut self, size: Size, number: u32) {
        let Some(offered) = self.game(number.into()).map(|it| &it.summary) else { return };
        if self.on_board(size).is_none_or(|ours| !ours.summary.has_begun() && offered.has_begun()) {
            self.set_board(size, number.into());
        }
    }

    /// The dates that have more than one result.
    pub(super) fn conflicting_dates(&self) -> Vec<Date> {
        let (mut dates, mut conflicts) = (Vec::new(), Vec::new());
        for day in self.daily_games().filter(|it| it.summary.role == Role::Daily) {
            match dates.binary_search(&day.summary.date) {
                Err(at) => dates.insert(at, day.summary.date),
                Ok(_) if conflicts.contains(&day.summary.date) => {}
                Ok(_) => conflicts.push(day.summary.date),
            }
        }
        conflicts
    }

    /// Reduces each date to one result. A finished attempt is preferred, and then the higher score.
    pub(super) fn resolve_conflicts(&mut self) {
        for date in self.conflicting_dates() {
            let attempts = self.take_games(date, |it| it.summary.is_daily_of(date));
            attempts.into_iter().for_each(|attempt| self.merge_game(attempt, false));
            if let Some(best) = self.day(date) {
                self.choose_result(best.handle());
            }
        }
    }

    /// Makes a first attempt its date's result, and marks the date's other attempts as unchosen.
    pub(crate) fn choose_result(&mut self, handle: Handle) {
        let Some(date) = self.find(handle).map(|it| it.summary.date) else { return };
        let is_attempt =
            |it: &SavedGame| it.summary.role.is_first_attempt() && it.summary.date == date;
        let mut attempts = self.take_games(date, is_attempt);
        if let Some(chosen) = attempts.iter().position(|it| it.handle() == handle) {
            for (at, attempt) in attempts.iter_mut().enumerate() {
                attempt.summary.role = if at == chosen { Role::Daily } else { Role::Unchosen };
            }
        }
        attempts.into_iter().for_each(|attempt| _ = self.insert(attempt));
    }
}
