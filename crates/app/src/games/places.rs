//! Which game a link, a button or a new day leads to.

use mulberry_engine::{Date, Game, Link, Size, Start};

use super::{DailyState, Games, daily::date_dealt_by};
use crate::{
    address::Address,
    saves::{Attempt, Beat, Kind, Role},
};

/// Names a game that is played by hand. [`Games::settle`] sees that the game exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// The present game on one of the player's boards.
    Own(Size),
    /// A date's first attempt, whether open or final.
    Daily(Date),
    /// The game from a link, with this start and id.
    Challenge(Start, u64),
    /// A lesson, a retry or a take-over, with this start and id.
    Scratch(Start, u64),
}

impl Place {
    pub(crate) const CLASSIC: Self = Self::Own(Size::Four);

    pub(crate) fn kind(self) -> Kind {
        match self {
            Self::Own(size) => Kind::Own(size),
            Self::Daily(_) => Kind::Daily,
            Self::Challenge(..) => Kind::Challenge,
            Self::Scratch(..) => Kind::Scratch,
        }
    }

    pub(crate) fn is_daily(self) -> bool {
        self.kind() == Kind::Daily
    }

    /// The link of this board, if its games count in the records.
    pub(crate) fn home_link(self) -> Option<Link> {
        match self {
            Self::Own(size) => Some(Link::Own(size)),
            Self::Daily(_) => Some(Link::Today),
            Self::Challenge(..) | Self::Scratch(..) => None,
        }
    }

    fn names(self, attempt: &Attempt) -> bool {
        match self {
            Self::Own(_) => true,
            Self::Daily(date) => attempt.start() == Start::Daily(date),
            Self::Challenge(start, id) | Self::Scratch(start, id) => {
                attempt.start() == start && attempt.id == id
            }
        }
    }
}

impl Games {
    /// The game at `place`, which must have been settled.
    pub(crate) fn attempt(&self, place: Place) -> &Attempt {
        self.look_up(place).expect("a settled place has a game")
    }

    fn look_up(&self, place: Place) -> Option<&Attempt> {
        let recalled = self.recalled.iter().filter(|_| place.is_daily());
        self.saves.rack(place.kind()).iter().chain(recalled).find(|attempt| place.names(attempt))
    }

    pub(super) fn edit(&mut self, place: Place) -> &mut Attempt {
        match self.saves.rack(place.kind()).iter().position(|attempt| place.names(attempt)) {
            Some(index) => self.saves.edit_rack(place.kind()).edit(index),
            None => self.recalled.as_mut().expect("a settled place has a game"),
        }
    }

    /// Whether `place` still has its game, which midnight or another tab can take away.
    pub(crate) fn has_game(&self, place: Place) -> bool {
        self.look_up(place).is_some_and(|attempt| match place {
            Place::Daily(date) => self.is_current(date, attempt),
            _ => true,
        })
    }

    /// Gives `place` with its game at hand, or the nearest place that has one, and remembers it.
    pub(crate) fn settle(&mut self, place: Place) -> Place {
        if !self.has_game(place) {
            let nearest = match place {
                Place::Own(size) => self.deal(size),
                Place::Daily(date) if self.daily_state(date).has_begun() => {
                    self.open_daily(date, None)
                }
                Place::Daily(_) => self.open_daily(self.now.today, None),
                Place::Challenge(start, id) => {
                    self.open_by_id(start, id).unwrap_or_else(|| self.after_challenge(start))
                }
                Place::Scratch(..) => self.home(),
            };
            return self.settle(nearest);
        }
        if let Some(home) = place.home_link() {
            self.saves.set_home(&home);
        }
        place
    }

    /// Where to go when a challenge has gone: to another from its start, as after an import, or home.
    fn after_challenge(&mut self, start: Start) -> Place {
        match self.saves.find(Role::Challenge, start, &|_| true) {
            Some(attempt) => self.resume(Role::Challenge, attempt),
            None => self.home(),
        }
    }

    /// The player's own board that was last open.
    pub(crate) fn home(&mut self) -> Place {
        let latest = self.saves.rack(Kind::Daily).first().filter(|it| it.is_in_progress());
        match (self.saves.home(), latest.map(Attempt::start)) {
            (Some(Link::Own(size)), _) => Place::Own(size),
            (Some(Link::Today), Some(Start::Daily(date))) => Place::Daily(date),
            (Some(Link::Today), _) => self.open_daily(self.now.today, None),
            _ => Place::CLASSIC,
        }
    }

    /// The place of a linked game. A date's tiles, by whatever name, lead to the player's own day.
    pub(crate) fn open(&mut self, start: Start, beat: Option<Beat>) -> Place {
        if let Some(date) = self.own_day(start) {
            return self.open_daily(date, beat);
        }
        let kept = self.saves.find(Role::Challenge, start, &|_| true);
        let mut attempt =
            kept.unwrap_or_else(|| self.without_ticket(Attempt::new(Game::new(start))));
        if let Some(beat) = beat {
            attempt.face(beat, attempt.game.score());
        }
        self.resume(Role::Challenge, attempt)
    }

    /// The date whose first attempt a link to `start` opens.
    fn own_day(&self, start: Start) -> Option<Date> {
        date_dealt_by(start).filter(|&date| self.daily_state(date) != DailyState::Missed)
    }

    /// The scratch game or the challenge with this start and id, if it is still kept.
    pub(crate) fn open_by_id(&mut self, start: Start, id: u64) -> Option<Place> {
        let find = |role| Some((role, self.saves.find(role, start, &|it| it.id == id)?));
        let (role, attempt) = find(Role::Scratch).or_else(|| find(Role::Challenge))?;
        Some(self.resume(role, attempt))
    }

    /// Makes `attempt` the game that its board, date or link opens.
    pub(crate) fn resume(&mut self, role: Role, attempt: Attempt) -> Place {
        let place = match (role, attempt.start()) {
            (Role::Daily, Start::Daily(date)) => Place::Daily(date),
            (Role::Own | Role::Daily, start) => Place::Own(start.size()),
            (Role::Challenge, start) => Place::Challenge(start, attempt.id),
            (Role::Scratch, start) => Place::Scratch(start, attempt.id),
        };
        self.saves.put_first(place.kind(), attempt);
        place
    }

    /// The address that would open `place` again.
    pub(crate) fn address(&self, place: Place) -> Address {
        let attempt = self.attempt(place);
        let linked = Address::of_game(attempt.start(), attempt.friend());
        let answers_link = |start| {
            let first = self.saves.rack(Kind::Challenge).find(start);
            self.own_day(start).is_none() && first.is_some_and(|first| place.names(first))
        };
        match place {
            Place::Own(size) => Link::Own(size).into(),
            Place::Daily(date) if date == self.now.today => Link::Today.into(),
            Place::Daily(_) => linked,
            Place::Challenge(start, _) if answers_link(start) => linked,
            Place::Challenge(_, id) | Place::Scratch(_, id) => linked.with_id(id),
        }
    }

    pub(super) fn deal(&mut self, size: Size) -> Place {
        let start = Start::Seeded { size, seed: self.now.entropy };
        self.resume(Role::Own, Attempt::new(Game::new(start)))
    }

    /// Begins a scratch game as a copy of `attempt`, with the same tiles to come.
    pub(crate) fn practise(&mut self, attempt: &Attempt) -> Place {
        self.resume(Role::Scratch, self.without_ticket(attempt.as_practice()))
    }

    /// Gives a new game that will have no ticket its id and its date.
    fn without_ticket(&self, mut attempt: Attempt) -> Attempt {
        // An id of 32 bits is short enough for an address, and 0 stands for none.
        (attempt.id, attempt.opened) = (self.now.entropy >> 32 | 1, Some(self.now.today));
        attempt
    }

    /// The player's own board is dealt afresh. Any other game is tried again as scratch.
    pub(crate) fn start_over(&mut self, place: Place) -> Place {
        let old = self.attempt(place);
        let mut fresh = old.afresh();
        fresh.keep_friend_of(old);
        match place {
            Place::Own(size) => self.deal(size),
            Place::Challenge(..) | Place::Scratch(..) if old.game == fresh.game => place,
            _ => self.practise(&fresh),
        }
    }

    /// The reviewed game that `place` is a second try at.
    pub(crate) fn retried_game(&self, place: Place) -> Option<Game> {
        self.attempt(place).retried_game()
    }

    /// The game that New game put away from `place`.
    pub(crate) fn previous(&self, place: Place) -> Option<(Role, Attempt)> {
        match place {
            Place::Own(_) => Some((Role::Own, self.saves.rack(place.kind()).get(1)?.clone())),
            Place::Scratch(start, id) => {
                [Role::Scratch, Role::Challenge].into_iter().find_map(|role| {
                    Some((role, self.saves.find(role, start, &|it| it.id != id && it.has_begun())?))
                })
            }
            Place::Daily(_) | Place::Challenge(..) => None,
        }
    }
}
