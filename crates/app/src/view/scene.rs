//! The views that depend only on the scene, and not on any dialog or notice.

use crate::{
    games::{Author, Games, Standings},
    saves::{OrderRole, by_date, stars},
    scene::Scene,
    words::{GameName, Phrase, Words, msg},
};

/// Read-only access to the scene, from which its title, its card and its shared text are made.
#[derive(Clone, Copy)]
pub(crate) struct SceneViewer<'a> {
    pub(crate) games: &'a Games,
    pub(crate) scene: &'a Scene,
    pub(crate) words: Words,
}

impl SceneViewer<'_> {
    /// A date's seed goes by that date.
    pub(super) fn game_name(self) -> GameName {
        let start = self.scene.game(self.games).start();
        GameName::new(by_date(start), self.games.late_start_of(start))
    }

    pub(super) fn title(self) -> String {
        let (game, words) = (&self.game_name(), self.words);
        match self.scene {
            Scene::Exercise(exercise) => exercise.title.clone(),
            Scene::Order(order) => order.title.clone(),
            Scene::Replay(replay) => match replay.author() {
                Author::Other(name) => msg::TitleReplay { game, name }.say(words),
                Author::Me | Author::Computer(_) => game.say(words),
            },
            _ if self.scene.is_practice(self.games) => msg::TitlePractice { game }.say(words),
            Scene::Play(_) | Scene::Watch(_) => game.say(words),
        }
    }

    /// The player's place among friends. During a later try, it says which try has that place.
    pub(super) fn verdict(self, standings: &Standings<'_>) -> String {
        let note = (!self.is_first_try()).then(|| msg::STANDING_FIRST_TRY.say(self.words));
        let note = note.filter(|_| standings.mine.is_some());
        self.words.sentences(note.into_iter().chain([standings.say(self.words)]))
    }

    /// Whether what is being played stands for the player among their friends.
    pub(super) fn is_first_try(self) -> bool {
        if let Some(attempt) = self.scene.order().map(|order| &order.attempt) {
            let first = self.games.saves().orders().find(attempt.day.date(), OrderRole::First);
            return !attempt.is_practice() || first.is_none();
        }
        let first = self.games.first_try(self.scene.game(self.games).start());
        let shown = self.scene.place().map(|place| self.games.saved(place).handle());
        first.is_none_or(|first| Some(first.handle()) == shown)
    }

    /// The day's stars, if the game is a first attempt.
    pub(super) fn stars(self) -> Option<u8> {
        let place = self.scene.place().filter(|place| place.is_daily())?;
        Some(stars(self.games.saved(place).summary.marks.biggest))
    }
}
