//! The keys of the school, the results and the first bakes. No move needs them, so they are read
//! and written apart from the rest, by code that loads late.

use mulberry_engine::{Game, Start, technique::Skill};

use super::{Fault, GameResult, Refused, Role, Saves, School, Store, slot::AnySlot};

impl Saves {
    pub(super) fn learning_slots(&mut self) -> [&mut (dyn AnySlot + 'static); 3] {
        [&mut self.school, &mut self.results, &mut self.firsts]
    }

    pub(super) fn has_newer_learning(&self) -> bool {
        self.school.is_newer() || self.results.is_newer() || self.firsts.is_newer()
    }

    pub(crate) fn school(&self) -> &School {
        &self.school
    }

    pub(crate) fn edit_school(&mut self) -> &mut School {
        self.school.edit()
    }

    pub(crate) fn has_unsaved_learning(&self) -> bool {
        self.school.is_unsaved() || self.results.is_unsaved() || self.firsts.is_unsaved()
    }

    /// Takes up what other tabs have saved. Gives each key's fault when it is first met.
    pub(crate) fn pull_learning(&mut self, store: &dyn Store) -> Vec<(&'static str, Fault)> {
        let pull =
            |slot: &mut (dyn AnySlot + 'static)| Some((slot.state().name, slot.pull(store)?));
        let faults = self.learning_slots().into_iter().filter_map(pull).collect();
        self.has_newer_key |= self.has_newer_learning();
        faults
    }

    pub(crate) fn push_learning(&mut self, store: &mut dyn Store) -> Result<(), Refused> {
        self.learning_slots().into_iter().try_for_each(|slot| slot.push(store))
    }

    /// Notes every game of the archive that is no longer in progress. That also fills in what was
    /// played before results were kept.
    pub(crate) fn note_results(&mut self) {
        let open = [Role::Own, Role::Daily].map(|role| self.library.unfinished(role));
        let open = Vec::from_iter(open.into_iter().flatten());
        for past in self.archive.games().iter().rev().filter(|past| !open.contains(&past.start)) {
            let result = GameResult::new(past.start, past.date, past.score, past.biggest);
            if self.results.lacks(&result) {
                let last = self.archive.game(past.start).map(|game| game.board());
                self.results.edit().note(result.with_tiles_of(last));
            }
        }
    }

    /// The result of each daily that is final. The days keep these for ever.
    fn daily_results(&self) -> impl Iterator<Item = GameResult> {
        let open = Vec::from_iter(self.library.unfinished(Role::Daily));
        let days = self.days.iter().filter(move |day| !open.contains(&Start::Daily(day.date)));
        days.map(|day| {
            GameResult::new(Start::Daily(day.date), day.date, day.score, day.marks.biggest)
        })
    }

    /// The result of every game that has ended, the dailies too, earliest first.
    pub(crate) fn all_results(&self) -> Vec<GameResult> {
        self.results.joined_with(self.daily_results())
    }

    /// Adds a review's findings to the result of `game`, if it has one.
    pub(crate) fn note_review(
        &mut self,
        game: &Game,
        good_moves: Option<u8>,
        skill: Option<Skill>,
    ) {
        let reviewed = self.all_results().into_iter().rfind(|result| result.is_of(game));
        if let Some(result) = reviewed {
            self.results.edit().note(result.reviewed(good_moves, skill));
        }
    }

    /// Whether the game from `start` is one that the player has played.
    pub(crate) fn has_played(&self, start: Start) -> bool {
        self.archive.score_of(start).is_some()
            || self.racks.iter().any(|rack| rack.find(start).is_some())
            || [Role::Own, Role::Daily, Role::Challenge]
                .into_iter()
                .any(|role| self.library.find(role, start).next().is_some())
    }
}
