//! What a lesson is, and what the baker says in it.

use mulberry_engine::{Direction, Game, Position, Start, hint::Outcome, technique::Skill};

use super::{rules::Rules, solver::Solver};
use crate::words::{Label, Phrase, Words, msg};

/// One task on one board.
pub(crate) struct Lesson {
    /// Its name in links and saves, which never changes.
    pub(crate) name: &'static str,
    pub(crate) part: Part,
    /// The skill that the review sends a player here for.
    pub(crate) skill: Option<Skill>,
    pub(super) board: &'static str,
    /// A fixed seed deals the same tiles at every try, so that what they allow can be worked out.
    pub(super) seed: u64,
    pub(super) rules: Rules,
    pub(crate) title: Label,
    /// It describes the first board, and is said only there.
    pub(super) intro: Label,
    /// It holds on any board, and follows both a pass and a failure.
    pub(super) tip: Label,
}

/// A heading in the list of lessons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Rules,
    Strategy,
    Mistakes,
    Further,
}

/// The outcome of a lesson or a puzzle so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Mark {
    /// The task is neither passed nor failed yet.
    Open,
    /// The task is done.
    Passed,
    /// The task was failed, and can be tried again.
    Failed,
}

impl Lesson {
    pub(crate) fn game(&self) -> Game {
        let board = self.board.parse().expect("a test opens every lesson");
        Game::new(Start::Board { board, seed: self.seed })
    }

    /// The mark of the lesson after the moves of `game`, and the words for it.
    pub(crate) fn mark(&self, game: &Game, words: Words) -> (Mark, String) {
        let task = || self.rules.task(&game.board(), game.played(), words);
        if game.played() == 0 {
            return (Mark::Open, words.sentences([self.intro.say(words), task()]));
        }
        match Solver::new(self.rules).ending(&position_of(game), game.played()) {
            None => (Mark::Open, task()),
            Some(Ok(())) => (Mark::Passed, msg::LessonPassed { praise: &self.tip }.say(words)),
            Some(Err(failure)) => {
                (Mark::Failed, msg::Sentences { first: &failure, second: &self.tip }.say(words))
            }
        }
    }

    /// What the legal move `direction` would do to the lesson, after the moves of `game`.
    pub(crate) fn outcome(&self, game: &Game, direction: Direction) -> Outcome {
        let mut position = position_of(game);
        position.play(direction);
        match Solver::new(self.rules).ending(&position, game.played() + 1) {
            None => Outcome::Open,
            Some(Ok(())) => Outcome::Passed,
            Some(Err(_)) => Outcome::Lost,
        }
    }
}

fn position_of(game: &Game) -> Position {
    let mut position = Position::new(game.start());
    game.moves().iter().take(game.played()).for_each(|direction| _ = position.play(direction));
    position
}
