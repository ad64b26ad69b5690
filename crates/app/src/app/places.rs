//! Which game is open, and the links that lead from one to another.

use mulberry_engine::{Game, Link, LinkError, Size, Start};

use super::{App, Offer, Standing};
use crate::{
    Intent,
    saves::{Attempt, Kind},
    words::game_name,
};

/// Where the player is. The app keeps a game in the rack for it at all times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Own(Size),
    /// The first attempt that was last opened, whatever its date.
    Daily,
    Practice(Start),
}

impl Place {
    pub(super) const CLASSIC: Self = Self::Own(Size::Four);

    pub(crate) fn kind(self) -> Kind {
        match self {
            Self::Own(size) => Kind::Own(size),
            Self::Daily => Kind::Daily,
            Self::Practice(_) => Kind::Practice,
        }
    }
}

impl App {
    /// Where in its rack the place's game is. Tabs may each have a practice game open.
    pub(super) fn place_index(&self) -> usize {
        match self.place {
            Place::Practice(start) => self.saves.rack(Kind::Practice).position(start).unwrap_or(0),
            Place::Own(_) | Place::Daily => 0,
        }
    }

    /// Sees that the place still has its game, after midnight or another tab's doing.
    pub(super) fn keep_place(&mut self) {
        let rack = self.saves.rack(self.place.kind());
        match self.place {
            Place::Own(size) if rack.0.is_empty() => self.deal(size),
            Place::Daily if self.is_daily_stale() => self.open_daily(self.now.today, None),
            Place::Practice(start) if rack.find(start).is_none() => self.go_home(),
            _ => {}
        }
    }

    pub(super) fn deal(&mut self, size: Size) {
        let start = Start::Seeded { size, seed: self.now.entropy };
        let kind = Kind::Own(size);
        self.saves.edit_rack(kind).put_first(Attempt::new(Game::new(start)), kind);
    }

    pub(super) fn enter(&mut self, place: Place) {
        (self.place, self.playback) = (place, None);
        let home = match place {
            Place::Own(size) => Some(Link::Own(size)),
            Place::Daily => Some(Link::Today),
            Place::Practice(_) => None,
        };
        if let Some(home) = home {
            self.saves.device.edit().home = home.to_string();
        }
        self.keep_place();
        self.board_changed();
        self.withdraw(Offer::TakeBack);
        self.close();
    }

    /// Goes to the player's own board that was last open.
    pub(super) fn go_home(&mut self) {
        let latest = self.saves.rack(Kind::Daily).0.first().filter(|day| day.is_in_progress());
        match self.saves.device.home.parse() {
            Ok(Link::Own(size)) => self.enter(Place::Own(size)),
            Ok(Link::Today) if latest.is_some() => self.enter(Place::Daily),
            Ok(Link::Today) if self.standing(self.now.today) != Standing::Missed => {
                self.open_daily(self.now.today, None);
            }
            _ => self.enter(Place::CLASSIC),
        }
    }

    /// Resumes the practice game from `start`, or begins one.
    pub(super) fn open_practice(&mut self, start: Start, beat: Option<u64>) {
        self.resume(Kind::Practice, start, beat);
        self.enter(Place::Practice(start));
    }

    /// Puts the attempt from `start` first in its rack, beginning one if there is none.
    pub(super) fn resume(&mut self, kind: Kind, start: Start, beat: Option<u64>) {
        let rack = self.saves.edit_rack(kind);
        match rack.position(start) {
            Some(index) => rack.bring_forward(index, kind),
            None => rack.put_first(Attempt::new(Game::new(start)), kind),
        }
        rack.0[0].beat = beat.or(rack.0[0].beat);
    }

    /// Plays on from `attempt` as practice, with the same tiles to come.
    pub(super) fn practise(&mut self, attempt: Attempt) {
        let game = self.apart_from_daily(attempt.game);
        let start = game.start();
        let practice = Attempt { game, ticket: None, closed: false, ..attempt };
        self.saves.edit_rack(Kind::Practice).put_first(practice, Kind::Practice);
        self.enter(Place::Practice(start));
    }

    /// The fragment that would open this again.
    pub(super) fn fragment(&self) -> String {
        if let Some(address) = self.playback.as_ref().and_then(|playback| playback.address()) {
            return address.into();
        }
        let Attempt { game, beat, .. } = self.attempt();
        match self.place {
            Place::Own(size) => Link::Own(size),
            Place::Daily if game.start() == Start::Daily(self.now.today) => Link::Today,
            Place::Daily | Place::Practice(_) => Link::Game { start: game.start(), beat: *beat },
        }
        .to_string()
    }

    /// Opens what the address asks for. One with no key that we know is not ours to judge.
    pub(super) fn follow(&mut self, fragment: &str) {
        self.address = fragment.into();
        if fragment.parse::<Link>() != Err(LinkError::NoGame)
            && let Err(complaint) = self.open_link(fragment)
        {
            self.go_home();
            self.notify(complaint, None);
        }
    }

    pub(super) fn open_pasted(&mut self, text: &str) {
        if let Err(complaint) = self.open_link(text) {
            self.tell(complaint);
        }
    }

    fn open_link(&mut self, text: &str) -> Result<(), String> {
        let complain =
            |cause: &dyn std::fmt::Display| format!("That link cannot be opened: {cause}.");
        let link = text.parse().map_err(|error| match error {
            LinkError::NoGame => {
                "That link names no game. Paste the whole of it, with its # part.".into()
            }
            error => complain(&error),
        })?;
        match link {
            Link::Own(size) => self.enter(Place::Own(size)),
            Link::Game { start: Start::Daily(date), beat } => self.open_daily(date, beat),
            Link::Game { start, beat } => match self.open_attempt_dealt_by(start) {
                Some(date) => self.open_daily(date, beat),
                None => self.open_practice(start, beat),
            },
            Link::Replay { start, moves } => {
                let game = Game::replay(start, moves).map_err(|error| complain(&error))?;
                if self.may_show(start, Intent::OpenLink(text.into())) {
                    self.replay(game);
                }
                return Ok(());
            }
            _ => self.open_daily(self.now.today, None),
        }
        self.announce(game_name(self.game().start()));
        Ok(())
    }
}
