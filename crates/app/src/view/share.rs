//! The words and links that go to a friend.

use mulberry_engine::{Game, Link, Start};

use super::Viewer;
use crate::{
    ShareForm,
    words::{Bake, Phrase, msg},
};

/// One for each bake from 2 upward: the nearest that Unicode has.
const EMOJI: &str = "🌾🍞🍪🥐🥨🧁🍩🍓🥧🍰🎂🏠🍡🗼🦢🎠🏰✨";

impl Viewer<'_> {
    /// `site` is the page's address without its fragment.
    pub(crate) fn shared_text(self, form: ShareForm, site: &str) -> String {
        let game = self.scene.whole_game(self.games);
        let beat = (game.score() > 0).then_some(game.score());
        let link = match form {
            ShareForm::Result | ShareForm::Challenge => Link::Game { start: game.start(), beat },
            ShareForm::Position => {
                // The game's own seed would give away its coming tiles.
                let start = Start::Board { board: self.scene.game(self.games).board(), seed: 0 };
                Link::Game { start, beat: None }
            }
            ShareForm::Replay => game.replay_link(),
        };
        let result = if form == ShareForm::Result { self.result(&game) } else { String::new() };
        format!("{result}{site}{link}")
    }

    fn result(self, game: &Game) -> String {
        let (biggest, moves) =
            (game.board().biggest(), &msg::Moves { count: game.played() as u64 });
        let play: &dyn Phrase = match self.scene.place().map(|place| self.games.attempt(place)) {
            Some(attempt) => &msg::ShareHelp {
                moves,
                undos: &msg::Undos { count: attempt.undos },
                hints: &msg::Hints { count: attempt.hints },
            },
            None => moves,
        };
        let (title, points) = (&self.title(), &msg::Points { count: game.score() });
        let text = msg::ShareResult { title, points, bake: &Bake(biggest), play }.say(self.words);
        let bakes: String = EMOJI.chars().take(biggest.exponent().into()).collect();
        format!("{text}\n{bakes}\n")
    }
}
