//! Which game a link, a button or a new day leads to.

use mulberry_engine::{Game, Link, Size, Start};

use super::{DailyState, Games, Place};
use crate::{
    address::{Address, GameKey},
    moment::BREAK,
    saves::{Contest, Handle, Role, SavedGame, Status, Summary},
};

impl Games {
    /// The stored game at `place`. Panics if there is none, so call [`Self::ensure_game`] first.
    pub(crate) fn saved(&self, place: Place) -> &SavedGame {
        self.look_up(place).expect("`ensure_game` has given the place a game")
    }

    /// The playable game at `place`. Panics if there is none, so call [`Self::ensure_game`] first.
    pub(crate) fn game(&self, place: Place) -> &Game {
        self.saved(place)
            .game()
            .expect("`ensure_game` has given the place a game that can be played")
    }

    fn look_up(&self, place: Place) -> Option<&SavedGame> {
        match place {
            Place::Own(size) => self.saves().on_board(size),
            Place::Daily(date) => self.saves().day(date),
            Place::Practice(handle) => self.saves().game(handle).filter(|game| {
                game.summary.role.is_practice() && game.summary.status != Status::Ended
            }),
            Place::Finished(handle) => self.saves().game(handle).filter(|it| it.summary.is_over()),
        }
    }

    pub(super) fn edit<T>(
        &mut self,
        place: Place,
        edit: impl FnOnce(&mut SavedGame) -> T,
    ) -> Option<T> {
        let handle = self.look_up(place)?.handle();
        self.edit_saves().edit(handle, edit)
    }

    /// Changes a game, and updates its time so that it is the most recently played game.
    pub(super) fn edit_as_latest<T>(
        &mut self,
        handle: Handle,
        edit: impl FnOnce(&mut SavedGame) -> T,
    ) -> Option<T> {
        let time = self.saves().next_play_time(handle, self.now.time());
        self.store_lap();
        self.edit_saves().edit(handle, |game| {
            game.summary.time = time;
            edit(game)
        })
    }

    /// Whether `place` still has a playable game, since another tab can end or remove it. An
    /// untouched daily does not qualify once its date has passed.
    pub(crate) fn has_game(&self, place: Place) -> bool {
        self.look_up(place).is_some_and(|saved| {
            let can_begin = |date| self.unplayed_state(date) == DailyState::Fresh;
            let is_stale = matches!(place, Place::Daily(date) if !can_begin(date));
            saved.game().is_some() && (saved.summary.has_begun() || !is_stale)
        })
    }

    /// Discards the game as damaged if its moves cannot be replayed.
    pub(super) fn check_moves(&mut self, handle: Handle) {
        if self.saves().game(handle).is_some_and(|saved| saved.game().is_none()) {
            self.saves.discard_unplayable(handle);
        }
    }

    /// Returns a place that is sure to have a playable game. That is `place` itself if it has a
    /// game or a game can be dealt there, and otherwise a fallback such as today's daily or
    /// [`Self::home`]. Unless the result is practice, it is saved as the new home.
    pub(crate) fn ensure_game(&mut self, mut place: Place) -> Place {
        // The loop ends, because each pass deals a game, moves to a place that can deal a game, or
        // discards a damaged game.
        while !self.has_game(place) {
            if let Some(damaged) = self.look_up(place).filter(|it| it.game().is_none()) {
                self.saves.discard_unplayable(damaged.handle());
                continue;
            }
            place = match place {
                Place::Own(size) => self.refill_board(size),
                Place::Daily(_) => self.open_daily(self.now.today),
                Place::Finished(_) => self.home(),
                Place::Practice(handle) => match self.saves().game(handle).map(|it| &it.summary) {
                    // An unchosen attempt is practice until the player makes it the day's result.
                    Some(chosen) if chosen.role == Role::Daily => Place::Daily(chosen.date),
                    _ => self.home(),
                },
            };
        }
        match place {
            Place::Own(size) => self.edit_saves().set_home(&Link::Own(size)),
            Place::Daily(date) => {
                self.edit_saves().set_home(&Link::Game { start: Start::Daily(date), beat: None });
            }
            Place::Practice(_) | Place::Finished(_) => {}
        }
        place
    }

    /// The board or the daily that was last open, leaving practice aside. Another day's daily gives
    /// way to today's, unless the player is still in the middle of it.
    pub(crate) fn home(&self) -> Place {
        let is_being_played = |day: &SavedGame| {
            day.summary.is_unfinished() && self.now.time() < day.summary.time + BREAK
        };
        match self.saves().home() {
            Some(Link::Own(size)) => Place::Own(size),
            Some(Link::Game { start: Start::Daily(date), .. })
                if self.saves().day(date).is_some_and(is_being_played) =>
            {
                Place::Daily(date)
            }
            Some(_) => Place::Daily(self.now.today),
            None => Place::CLASSIC,
        }
    }

    /// Opens the game that a link names, and returns its place. A link to a date's tiles, whether
    /// by date or by seed, opens the player's first attempt if they have one or can still make it.
    /// Any other link opens a challenge, unless it replies to a game of the player's.
    pub(crate) fn open(&mut self, start: Start, has_result: bool) -> Place {
        if let Some(date) = self.daily_opened_by(start) {
            return self.open_daily(date);
        }
        while let Some(damaged) = self.linked(start, has_result).filter(|it| it.game().is_none()) {
            self.saves.discard_unplayable(damaged.handle());
        }
        let kept = self.linked(start, has_result).map(SavedGame::handle);
        kept.and_then(|handle| self.place_of(handle))
            .unwrap_or_else(|| Place::Practice(self.add(Role::Challenge, Game::new(start))))
    }

    /// The stored game that a link to `start` opens. A link that `has_result` is compared with the
    /// player's first try, although a late start or a scratch game is that only if they have shared it.
    fn linked(&self, start: Start, has_result: bool) -> Option<&SavedGame> {
        let has_shared = || self.saves().own_entries(Contest::of(start)).next().is_some();
        let first_try = has_result.then(|| self.first_try(start)).flatten();
        let first_try = first_try
            .filter(|it| !matches!(it.summary.role, Role::Late | Role::Scratch) || has_shared());
        first_try.or_else(|| self.challenge(start))
    }

    /// The place of a game that a link has named. An own game that can go on returns to its board.
    fn place_of(&mut self, handle: Handle) -> Option<Place> {
        let Summary { role, status, size, .. } = self.saves().game(handle)?.summary;
        match (role, status) {
            _ if self.saves().on_board(size).is_some_and(|it| it.handle() == handle) => {
                Some(Place::Own(size))
            }
            (Role::Daily, _) => None,
            (_, Status::Ended) | (Role::Own, Status::Stuck) => Some(Place::Finished(handle)),
            (Role::Own, _) => self.resume(handle),
            _ => Some(Place::Practice(handle)),
        }
    }

    /// The challenge that a plain link to `start` opens. A position that has been played to its end
    /// is offered afresh.
    fn challenge(&self, start: Start) -> Option<&SavedGame> {
        self.latest(|game| {
            let is_spent = matches!(start, Start::Board { .. }) && game.summary.is_over();
            game.summary.role == Role::Challenge && game.start() == Some(start) && !is_spent
        })
    }

    /// The `wanted` game that was played last, among those that the player has not ended. Any
    /// game that has begun comes before an untouched one.
    fn latest(&self, wanted: impl Fn(&SavedGame) -> bool) -> Option<&SavedGame> {
        let games = self.saves().games().iter().filter(|it| it.summary.status != Status::Ended);
        games.filter(|it| wanted(it)).max_by_key(|it| (it.summary.has_begun(), it.summary.time))
    }

    /// The game that an address names by its handle, if it is still kept and `fits` the rest of
    /// that address.
    pub(crate) fn open_by_handle(
        &mut self,
        handle: Handle,
        fits: impl Fn(&SavedGame) -> bool,
    ) -> Option<Place> {
        self.saves().game(handle).filter(|game| fits(game))?;
        self.place_of(handle)
    }

    /// Makes a game the current game of its board, date or link, and returns its place.
    pub(crate) fn resume(&mut self, handle: Handle) -> Option<Place> {
        let summary = self.saves().game(handle)?.summary.clone();
        if !summary.is_over() {
            self.edit_as_latest(handle, |_| ());
        }
        Some(match summary.role {
            Role::Own => {
                self.edit_saves().set_board(summary.size, handle);
                Place::Own(summary.size)
            }
            Role::Daily => Place::Daily(summary.date),
            Role::Unchosen | Role::Challenge | Role::Late | Role::Scratch => {
                Place::Practice(handle)
            }
        })
    }

    /// The address that would open `place` again.
    pub(crate) fn address(&self, place: Place) -> Address {
        let (saved, start) = (self.saved(place), self.game(place).start());
        let linked = Address::of_game(start).with_aim(saved.summary.late_start());
        let is_opened_by_plain_link = || {
            self.daily_opened_by(start).is_none()
                && self.challenge(start).is_some_and(|it| it.handle() == saved.handle())
        };
        if let Some(late) = saved.summary.dealt_late_start() {
            return Address::from(Link::LateStart(late)).with_game(GameKey::Handle(saved.handle()));
        }
        match place {
            Place::Own(size) => Link::Own(size).into(),
            Place::Daily(date) if date == self.now.today => Link::Today.into(),
            Place::Daily(_) => linked,
            _ if is_opened_by_plain_link() => linked,
            _ if saved.is_blank() => linked.with_game(GameKey::New),
            _ => linked.with_game(GameKey::Handle(saved.handle())),
        }
    }

    /// Stores `game` as a new game of `role`.
    pub(super) fn add(&mut self, role: Role, game: Game) -> Handle {
        let mut saved = SavedGame::new(role, game, self.now.today, self.now.entropy);
        saved.summary.time = self.now.time();
        self.edit_saves().insert(saved)
    }

    /// Gives the empty board of `size` a game, which is normally a newly dealt one. If damage has lost the
    /// record of which game was current, the latest unfinished game is restored instead.
    fn refill_board(&mut self, size: Size) -> Place {
        let is_waiting =
            |it: &Summary| (it.role, it.size) == (Role::Own, size) && it.is_unfinished();
        let forgotten = self.latest(|game| is_waiting(&game.summary)).map(SavedGame::handle);
        match forgotten.filter(|_| self.saves().board_number(size).is_none()) {
            Some(handle) => self.edit_saves().set_board(size, handle),
            None => _ = self.deal(size),
        }
        Place::Own(size)
    }

    fn deal(&mut self, size: Size) -> Place {
        let handle = self.add(Role::Own, Game::new(Start::Seeded { size, seed: self.now.entropy }));
        self.edit_saves().set_board(size, handle);
        Place::Own(size)
    }

    /// Begins a scratch game from the current position of `game`, with the same tiles to come.
    pub(crate) fn practise(&mut self, mut game: Game) -> Place {
        game.forget_redo();
        let place = self.add_scratch(game);
        self.edit(place, SavedGame::set_beginning);
        place
    }

    fn add_scratch(&mut self, game: Game) -> Place {
        let (taken_over, late) = (self.moves_by_others(&game), self.late_start_of(game.start()));
        let place = Place::Practice(self.add(Role::Scratch, game));
        self.edit(place, |saved| {
            saved.set_taken_over(taken_over);
            late.into_iter().for_each(|start| saved.set_late_start(start));
        });
        place
    }

    /// Begins a second try at `reviewed`, from after `kept` of its moves.
    pub(crate) fn retry(&mut self, reviewed: &Game, kept: usize) -> Place {
        let mut game = reviewed.clone();
        game.seek(kept);
        game.forget_redo();
        let place = self.add_scratch(game);
        self.edit(place, |saved| saved.set_retried(reviewed));
        place
    }

    /// Begins a scratch game as a copy of the game at `place`, including its counts of undos and
    /// hints.
    pub(crate) fn practise_copy(&mut self, place: Place) -> Place {
        let original = self.saved(place).clone();
        let copy = self.add_scratch(self.game(place).clone());
        self.edit(copy, |copy| copy.copy_help(&original));
        copy
    }

    /// Starts again at `place`, and returns the new place. The player's own board gets a new game.
    /// Any other game is restarted where it began, with the same tiles, as a scratch game.
    pub(crate) fn start_over(&mut self, place: Place) -> Place {
        let (old, mut game) = (self.saved(place), self.game(place).clone());
        let beginning = old.beginning();
        match (place, old.retried()) {
            (Place::Own(size), _) => self.deal(size),
            _ if !old.summary.has_begun() && game.played() == beginning => place,
            (_, Some(reviewed)) => self.retry(&reviewed, beginning),
            (_, None) => {
                game.seek(beginning);
                self.practise(game)
            }
        }
    }

    /// The game that New game most recently replaced at `place`, which the player can take back.
    pub(crate) fn previous(&self, place: Place) -> Option<Handle> {
        let present = self.saved(place);
        let is_earlier = |other: &SavedGame| match (present.summary.role, other.summary.role) {
            (Role::Own, Role::Own) => other.summary.size == present.summary.size,
            (Role::Late, Role::Late) => other.summary.goal() == present.summary.goal(),
            (Role::Scratch, Role::Scratch | Role::Challenge) => other.start() == present.start(),
            _ => false,
        };
        let previous = self.latest(|it| {
            it.handle() != present.handle() && it.summary.has_begun() && is_earlier(it)
        });
        previous.map(SavedGame::handle)
    }
}
