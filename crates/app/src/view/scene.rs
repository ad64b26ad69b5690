//! The views that depend only on the scene, and not on any dialog or notice.

use mulberry_engine::Start;

use crate::{
    games::{Games, date_dealt_by},
    saves::stars,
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
    pub(super) fn title(self) -> String {
        match self.scene {
            Scene::Exercise(exercise) => return exercise.title.clone(),
            Scene::Order(order) => return order.title.clone(),
            Scene::Play(_) | Scene::Replay(_) | Scene::Watch(_) => {}
        }
        let start = self.scene.game(self.games).start();
        let game = &GameName(date_dealt_by(start).map_or(start, Start::Daily));
        let title: &dyn Phrase =
            if self.scene.is_practice() { &msg::TitlePractice { game } } else { game };
        title.say(self.words)
    }

    /// The day's stars, if the game is a first attempt.
    pub(super) fn stars(self) -> Option<u8> {
        let place = self.scene.place().filter(|place| place.is_daily())?;
        Some(stars(self.games.saved(place).summary.marks.biggest))
    }
}
