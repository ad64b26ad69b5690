//! The daily board: one first attempt a date, and no free look at its tiles.

use mulberry_engine::{Date, Game, Size, Start};

use super::{App, Check, Dialog, Place};
use crate::{Intent, saves::Kind};

/// Where a date's first attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// It is today, and no move has been made.
    Fresh,
    /// Begun, on whatever day, and its result can still grow.
    Open,
    /// Its result is final.
    Closed,
    /// Another day's, or one whose moves are no longer here: only practice is left.
    Missed,
}

impl App {
    pub(crate) fn standing(&self, date: Date) -> Standing {
        let attempt = self.saves.rack(Kind::Daily).find(Start::Daily(date));
        match attempt.filter(|attempt| attempt.has_begun()) {
            Some(attempt) if attempt.closed => Standing::Closed,
            Some(_) => Standing::Open,
            None if date == self.now.today && self.saves.days.get(date).is_none() => {
                Standing::Fresh
            }
            None => Standing::Missed,
        }
    }

    /// A game belongs to the date of its first move, so an untouched board goes at midnight.
    pub(super) fn is_daily_stale(&self) -> bool {
        let latest = self.saves.rack(Kind::Daily).0.first().map(|attempt| attempt.start());
        !matches!(latest, Some(Start::Daily(date)) if self.standing(date) != Standing::Missed)
    }

    pub(super) fn open_daily(&mut self, date: Date, beat: Option<u64>) {
        match self.standing(date) {
            Standing::Missed => self.open_practice(Start::Daily(date), beat),
            Standing::Closed if date != self.now.today => {
                self.open_practice(Start::Daily(date), beat);
            }
            Standing::Fresh | Standing::Open | Standing::Closed => {
                self.resume(Kind::Daily, Start::Daily(date), beat);
                self.enter(Place::Daily);
            }
        }
    }

    /// The date, today or recent, whose tiles `start` deals, by whatever name.
    pub(crate) fn date_dealt_by(&self, start: Start) -> Option<Date> {
        let recent = self.saves.rack(Kind::Daily).0.iter().map(|attempt| attempt.start());
        recent.chain([Start::Daily(self.now.today), start]).find_map(|daily| match daily {
            Start::Daily(date) if start == daily || start == seeded_as(date) => Some(date),
            _ => None,
        })
    }

    pub(super) fn open_attempt_dealt_by(&self, start: Start) -> Option<Date> {
        let date = self.date_dealt_by(start)?;
        matches!(self.standing(date), Standing::Fresh | Standing::Open).then_some(date)
    }

    /// Whether the tiles of `start` may be shown. If not, asks, and a yes brings `intent` back.
    pub(super) fn may_show(&mut self, start: Start, intent: Intent) -> bool {
        let is_showing = self.playback.as_ref().is_some_and(|shown| shown.game.start() == start);
        match self.open_attempt_dealt_by(start) {
            Some(date) if !self.may_peek && !is_showing => {
                self.show(Dialog::Check(Check::Peek(date, Box::new(intent))));
                false
            }
            _ => true,
        }
    }

    pub(super) fn count_peek(&mut self, date: Date) {
        if self.open_attempt_dealt_by(Start::Daily(date)).is_some() {
            self.resume(Kind::Daily, Start::Daily(date), None);
            self.saves.edit_rack(Kind::Daily).0[0].count_hint();
        }
    }

    /// A link to today's date opens its first attempt. So practice on those tiles goes by their
    /// seed instead, which gives it an address that a reload can resume.
    pub(super) fn apart_from_daily(&self, game: Game) -> Game {
        match game.start() {
            Start::Daily(date) if self.standing(date) != Standing::Missed => {
                let mut twin = Game::replay(seeded_as(date), game.moves().clone()).ok();
                twin.iter_mut().for_each(|twin| twin.seek(game.played()));
                twin.unwrap_or(game)
            }
            _ => game,
        }
    }
}

fn seeded_as(date: Date) -> Start {
    Start::Seeded { size: Size::Four, seed: date.seed() }
}
