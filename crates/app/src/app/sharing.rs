//! The words and links that go to a friend.

use mulberry_engine::{Game, Link, Start};

use super::App;
use crate::{
    Effect, ShareForm,
    words::{Bake, Count},
};

/// For the bakes from 2 upward; each is the nearest that Unicode has.
const EMOJI: &str = "🌾🍞🍪🥐🥨🧁🍩🍓🥧🍰🎂🏠🍡🗼🦢🎠🏰✨";

impl App {
    pub(super) fn share(&mut self, form: ShareForm) {
        let game = self.whole_game();
        let beat = (game.score() > 0).then_some(game.score());
        let challenge = Link::Game { start: game.start(), beat };
        let (words, link) = match form {
            ShareForm::Result => (self.result(&game), challenge),
            ShareForm::Challenge => (String::new(), challenge),
            ShareForm::Position => {
                // Not the game's own seed, which would give away its coming tiles.
                let start = Start::Board { board: self.game().board(), seed: 0 };
                (String::new(), Link::Game { start, beat: None })
            }
            ShareForm::Replay => (String::new(), game.replay_link()),
        };
        let text = format!("{words}{}{link}", self.site);
        if text.len() > Link::MAX_BYTES {
            self.tell("This game is too long to fit in a link.".into());
        } else {
            self.effects.push(Effect::Share(text));
        }
    }

    fn result(&self, game: &Game) -> String {
        let (score, moves) = (Count(game.score(), "point"), Count(game.played() as u64, "move"));
        let biggest = game.board().biggest();
        let help = match (&self.playback, self.attempt()) {
            (None, attempt) => {
                format!(" · {} · {}", Count(attempt.undos, "undo"), Count(attempt.hints, "hint"))
            }
            (Some(_), _) => String::new(),
        };
        let bakes: String = EMOJI.chars().take(biggest.exponent().into()).collect();
        let (title, biggest) = (self.title(), Bake(biggest));
        format!("Mulberry Lane Bakery · {title}\n{score} · {biggest}\n{moves}{help}\n{bakes}\n")
    }
}
