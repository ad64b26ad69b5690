//! Opening what a link or the page's address asks for.

use mulberry_engine::{Game, LateStart, Link, LinkError, Start, order::Grade};

use super::{super::table, Feature};
use crate::{
    address::{self, Address, GameKey},
    games::{DailyState, Place},
    intent::{OrderIntent, SchoolIntent},
    notices::Notice,
    saves::{Contest, Entry, date_dealt_by},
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
        let Address { link, entry, sender, wants_practice, game, aim } = match text.parse() {
            Err(LinkError::NoGame) => {
                let lesson = address::lesson_in(text).map(SchoolIntent::OpenLesson);
                let exercise =
                    lesson.or_else(|| address::puzzle_in(text).map(SchoolIntent::OpenPuzzle));
                self.ui.send(exercise.ok_or(Notice::BadLink(LinkError::NoGame))?);
                return Ok(());
            }
            address => address.map_err(Notice::BadLink)?,
        };
        let is_from_friend = entry.is_some();
        match link {
            Link::Own(size) => self.enter_and_announce(Place::Own(size)),
            Link::Game { start, .. } => {
                self.open_game(start, is_from_friend, game);
                if let Some((place, late)) = self.scene.place().zip(aim) {
                    self.games.aim_at(place, late);
                }
                self.add_entry(Contest::of(start), entry);
                if is_from_friend {
                    table::show_after_link(self.games, self.scene, self.ui);
                }
            }
            Link::Replay { start, moves } => {
                self.replay(Game::replay(start, moves).map_err(Notice::BadReplay)?, sender);
                self.add_entry(Contest::of(start), entry);
            }
            Link::Orders(date) => {
                if entry.as_ref().is_some_and(|it| it.result.score > Grade::ALL.len() as u64) {
                    return Err(Notice::TooManyOrders);
                }
                self.ui.send(OrderIntent::Open { date, wants_practice, is_from_friend });
                if let Some(date) = date {
                    self.add_entry(Contest::Orders(date), entry);
                }
            }
            Link::LateStart(start) => self.open_late_start(start, game),
            _ => self.open_game(Start::Daily(self.games.now().today), false, None),
        }
        Ok(())
    }

    fn open_late_start(&mut self, start: LateStart, key: Option<GameKey>) {
        let kept = match key {
            Some(GameKey::Handle(handle)) => {
                self.games.open_by_handle(handle, |it| it.summary.late_start() == Some(start))
            }
            Some(GameKey::New) | None => None,
        };
        match kept {
            Some(place) => self.enter_and_announce(place),
            None => self.ui.send(SchoolIntent::DealLateStart(start)),
        }
    }

    fn add_entry(&mut self, contest: Contest, entry: Option<Entry>) {
        if entry.is_some_and(|entry| self.games.add_entry(contest, entry).is_err()) {
            self.ui.notify(Notice::TableFull);
        }
    }

    pub(super) fn open_game(&mut self, start: Start, has_result: bool, key: Option<GameKey>) {
        let kept = match key {
            Some(GameKey::New) => return self.play_on(Game::new(start)),
            Some(GameKey::Handle(handle)) => {
                self.games.open_by_handle(handle, |it| it.start() == Some(start))
            }
            None => None,
        };
        let place = kept.unwrap_or_else(|| self.games.open(start, has_result));
        self.enter_and_announce(place);
        let is_early = |&date: &_| self.games.daily_state(date) == DailyState::Early;
        if let Some(date) = date_dealt_by(start).filter(is_early) {
            self.ui.notify(Notice::BoardToCome(date));
        }
    }
}
