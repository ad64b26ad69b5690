//! Which game a link, a button or a new day leads to.

use mulberry_engine::{Game, Link, Size, Start};

use super::{DailyState, Games};
use crate::saves::{Attempt, Kind};

/// Names a game that is played by hand. [`Games::settle`] sees that the game exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Own(Size),
    /// The first attempt that was last opened, whatever its date.
    Daily,
    Practice(Start),
}

impl Place {
    pub(crate) const CLASSIC: Self = Self::Own(Size::Four);

    pub(crate) fn kind(self) -> Kind {
        match self {
            Self::Own(size) => Kind::Own(size),
            Self::Daily => Kind::Daily,
            Self::Practice(_) => Kind::Practice,
        }
    }

    /// The link of this board, if it is one of the player's own.
    pub(crate) fn home_link(self) -> Option<Link> {
        match self {
            Self::Own(size) => Some(Link::Own(size)),
            Self::Daily => Some(Link::Today),
            Self::Practice(_) => None,
        }
    }
}

impl Games {
    pub(crate) fn attempt(&self, place: Place) -> &Attempt {
        &self.saves.rack(place.kind())[self.index(place)]
    }

    pub(super) fn edit(&mut self, place: Place) -> &mut Attempt {
        let index = self.index(place);
        self.saves.edit_rack(place.kind()).edit(index)
    }

    /// Where in its rack the game is. Tabs may each have a different practice game open.
    fn index(&self, place: Place) -> usize {
        match place {
            Place::Practice(start) => self.saves.rack(Kind::Practice).position(start).unwrap_or(0),
            Place::Own(_) | Place::Daily => 0,
        }
    }

    /// Whether `place` still has its game, which midnight or another tab can take away.
    pub(crate) fn has_game(&self, place: Place) -> bool {
        let rack = self.saves.rack(place.kind());
        match place {
            Place::Own(_) => !rack.is_empty(),
            Place::Daily => !self.is_daily_stale(),
            Place::Practice(start) => rack.find(start).is_some(),
        }
    }

    /// Gives `place` with a game in it, or the nearest place that has one, and remembers it.
    pub(crate) fn settle(&mut self, place: Place) -> Place {
        if !self.has_game(place) {
            let nearest = match place {
                Place::Own(size) => self.deal(size),
                Place::Daily => self.open_daily(self.now.today, None),
                Place::Practice(_) => self.home(),
            };
            return self.settle(nearest);
        }
        if let Some(home) = place.home_link() {
            self.saves.set_home(&home);
        }
        place
    }

    /// The player's own board that was last open.
    pub(crate) fn home(&mut self) -> Place {
        let latest = self.saves.rack(Kind::Daily).first();
        match self.saves.home() {
            Some(Link::Own(size)) => Place::Own(size),
            Some(Link::Today) if latest.is_some_and(Attempt::is_in_progress) => Place::Daily,
            Some(Link::Today) if self.daily_state(self.now.today) != DailyState::Missed => {
                self.open_daily(self.now.today, None)
            }
            _ => Place::CLASSIC,
        }
    }

    /// The place of a linked game. The tiles of an open daily lead to that attempt.
    pub(crate) fn open(&mut self, start: Start, beat: Option<u64>) -> Place {
        match (start, self.open_attempt_dealt_by(start)) {
            (Start::Daily(date), _) | (_, Some(date)) => self.open_daily(date, beat),
            _ => self.open_practice(start, beat),
        }
    }

    /// The link that would open `place` again.
    pub(crate) fn link(&self, place: Place) -> Link {
        let Attempt { game, beat, .. } = self.attempt(place);
        match place {
            Place::Own(size) => Link::Own(size),
            Place::Daily if game.start() == Start::Daily(self.now.today) => Link::Today,
            Place::Daily | Place::Practice(_) => Link::Game { start: game.start(), beat: *beat },
        }
    }

    fn deal(&mut self, size: Size) -> Place {
        let (start, kind) = (Start::Seeded { size, seed: self.now.entropy }, Kind::Own(size));
        self.saves.edit_rack(kind).put_first(Attempt::new(Game::new(start)), kind);
        Place::Own(size)
    }

    pub(super) fn open_practice(&mut self, start: Start, beat: Option<u64>) -> Place {
        self.resume(Kind::Practice, start, beat);
        Place::Practice(start)
    }

    /// Puts the attempt from `start` first in its rack, beginning one if there is none.
    pub(super) fn resume(&mut self, kind: Kind, start: Start, beat: Option<u64>) {
        let rack = self.saves.edit_rack(kind);
        match rack.position(start) {
            Some(index) => rack.bring_forward(index, kind),
            None => rack.put_first(Attempt::new(Game::new(start)), kind),
        }
        let attempt = rack.edit(0);
        attempt.beat = beat.or(attempt.beat);
    }

    /// Keeps a copy of `attempt` to play on as practice, with the same tiles to come.
    pub(crate) fn practise(&mut self, attempt: &Attempt) -> Place {
        let mut practice = attempt.as_practice();
        practice.game = self.apart_from_daily(practice.game);
        let place = Place::Practice(practice.start());
        self.saves.edit_rack(Kind::Practice).put_first(practice, Kind::Practice);
        place
    }

    /// The player's own board is dealt afresh. A daily or a linked game starts over as it began.
    pub(crate) fn start_over(&mut self, place: Place) -> Place {
        let old = self.attempt(place).clone();
        match place {
            Place::Own(size) => return self.deal(size),
            Place::Daily if !old.has_begun() => return place,
            Place::Daily => {
                self.edit(place).closed = true;
                self.practise(&old);
            }
            Place::Practice(_) => {}
        }
        let mut fresh = Attempt::new(Game::new(old.start()));
        fresh.beat = old.beat;
        self.practise(&fresh)
    }

    /// Where in its rack the game is that New game put away.
    fn previous(&self, place: Place) -> Option<usize> {
        let rack = self.saves.rack(place.kind());
        (self.index(place) + 1..rack.len()).find(|&index| match place {
            Place::Own(_) => true,
            Place::Daily => false,
            Place::Practice(start) => rack[index].start() == start,
        })
    }

    pub(crate) fn can_take_back(&self, place: Place) -> bool {
        self.previous(place).is_some()
    }

    /// Returns to the game that New game put away, if there is one.
    pub(crate) fn take_back(&mut self, place: Place) -> Option<Place> {
        let (index, kind) = (self.previous(place)?, place.kind());
        self.saves.edit_rack(kind).bring_forward(index, kind);
        Some(place)
    }
}
