//! Opening what a link or the page's address asks for.

use mulberry_engine::{Game, Link, LinkError, Start};

use super::Feature;
use crate::{
    address::{self, Address, GameKey},
    games::{DailyState, Place, date_dealt_by},
    intent::{OrderIntent, SchoolIntent},
    notices::Notice,
    saves::ScoreToBeat,
};

impl Feature<'_> {
    /// Opens the player's own game, and then whatever else `fragment` asks for.
    pub(crate) fn open_first_game(&mut self, fragment: &str) {
        self.enter(self.home());
        self.follow(fragment);
    }

    /// A fragment that names no game is ignored, because it may belong to the host.
    pub(super) fn follow(&mut self, fragment: &str) {
        match self.try_link(fragment) {
            Ok(()) | Err(Notice::BadLink(LinkError::NoGame)) => {}
            Err(refusal) => {
                self.enter(self.home());
                self.ui.notify(refusal);
            }
        }
    }

    pub(super) fn open_link(&mut self, text: &str) {
        if let Err(refusal) = self.try_link(text) {
            self.ui.reply(refusal);
        }
    }

    fn try_link(&mut self, text: &str) -> Result<(), Notice> {
        let address: Address = match text.parse() {
            Err(LinkError::NoGame) => {
                let lesson = address::lesson_in(text).ok_or(Notice::BadLink(LinkError::NoGame))?;
                self.ui.send(SchoolIntent::OpenLesson(lesson));
                return Ok(());
            }
            address => address.map_err(Notice::BadLink)?,
        };
        let beat = address.beat();
        match address.link {
            Link::Own(size) => self.enter_and_announce(Place::Own(size)),
            Link::Game { start, .. } => self.open_game(start, beat, address.game),
            Link::Replay { start, moves } => {
                self.replay(Game::replay(start, moves).map_err(Notice::BadReplay)?);
            }
            Link::Orders(date) => {
                self.ui.send(OrderIntent::Open { date, is_practice: address.is_practice });
            }
            _ => self.open_game(Start::Daily(self.games.now().today), None, None),
        }
        Ok(())
    }

    pub(super) fn open_game(
        &mut self,
        start: Start,
        beat: Option<ScoreToBeat>,
        key: Option<GameKey>,
    ) {
        let kept = match key {
            Some(GameKey::New) => return self.practise(start),
            Some(GameKey::Handle(handle)) => self.games.open_by_handle(start, handle),
            None => None,
        };
        let place = kept.unwrap_or_else(|| self.games.open(start, beat));
        let is_early = |date| self.games.daily_state(date) == DailyState::Early;
        if place.is_daily() && date_dealt_by(start).is_some_and(is_early) {
            // The friend's score has been stored with that date's attempt, for when the date comes.
            self.practise(start);
        } else {
            self.enter_and_announce(place);
        }
    }
}
