//! The words and links that go to a friend.

use mulberry_engine::Start;

use super::Viewer;
use crate::{
    ShareForm,
    address::Address,
    games::{Outcome, date_dealt_by},
    saves::Beat,
    words::{Bake, Phrase, msg},
};

/// One for each bake from 2 upward: the nearest that Unicode has.
const EMOJI: &str = "🌾🍞🍪🥐🥨🧁🍩🍓🥧🍰🎂🏠🍡🗼🦢🎠🏰✨";

impl Viewer<'_> {
    /// `site` is the page's address without its fragment.
    pub(crate) fn shared_text(self, form: ShareForm, site: &str) -> String {
        let game = self.scene.whole_game(self.games);
        let outcome = self.scene.place().map_or(Outcome::of(&game), |it| self.games.outcome(it));
        // Only a first attempt is a result that a friend's daily can be set against.
        let is_practice = self.scene.is_practice() && date_dealt_by(game.start()).is_some();
        let beat = (outcome.score > 0).then_some(Beat { score: outcome.score, is_practice });
        let address = match form {
            ShareForm::Result | ShareForm::Challenge => Address::of_game(game.start(), beat),
            ShareForm::Position => {
                // The game's own seed would give away its coming tiles.
                let board = self.scene.game(self.games).board();
                Address::of_game(Start::Board { board, seed: 0 }, None)
            }
            ShareForm::Replay => game.replay_link().into(),
        };
        let result = if form == ShareForm::Result { self.result(outcome) } else { String::new() };
        format!("{result}{site}{address}")
    }

    fn result(self, Outcome { score, moves, biggest }: Outcome) -> String {
        let moves = &msg::Moves { count: moves };
        let play: &dyn Phrase = match self.scene.place().map(|place| self.games.attempt(place)) {
            Some(attempt) => &msg::ShareHelp {
                moves,
                undos: &msg::Undos { count: attempt.undos },
                hints: &msg::Hints { count: attempt.hints },
            },
            None => moves,
        };
        let (title, points) = (&self.title(), &msg::Points { count: score });
        let text = msg::ShareResult { title, points, bake: &Bake(biggest), play }.say(self.words);
        let bakes: String = EMOJI.chars().take(biggest.exponent().into()).collect();
        format!("{text}\n{bakes}\n")
    }
}
