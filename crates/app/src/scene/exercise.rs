//! A lesson or a puzzle on the tray. Nothing in it is a stored game.

use mulberry_engine::Game;

use super::AdviceView;
use crate::{games::Place, pages::Panel, saves::Puzzle, school::Mark};

/// The state of a lesson or a puzzle. The school feature writes `title` and `line`, because it
/// knows what each move did.
pub(crate) struct Exercise {
    pub(crate) task: Task,
    pub(crate) game: Game,
    pub(crate) mark: Mark,
    pub(crate) title: String,
    pub(crate) line: String,
    /// The fragment that opens it afresh.
    pub(crate) link: String,
    pub(crate) advice: Option<AdviceView>,
    pub(crate) wait: Wait,
    /// The game that was being played when this began.
    pub(crate) origin: Place,
    /// The page that it was opened from, unless a link opened it.
    pub(crate) source: Option<Source>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    Panel(Panel),
    Review,
}

#[derive(Clone)]
pub(crate) enum Task {
    /// The lesson at this index in the list of lessons.
    Lesson(usize),
    Puzzle(Round),
}

/// A sequence of puzzles, and the index of the current puzzle.
#[derive(Clone)]
pub(crate) struct Round {
    pub(crate) puzzles: Vec<Puzzle>,
    pub(crate) at: usize,
}

/// What the worker's next answer is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wait {
    Nothing,
    Hint,
    /// The baker is playing on, and has this many moves left to make.
    Sequel(u8),
}

impl Exercise {
    /// Whether it is a puzzle that has just been solved, from which the baker can play on.
    pub(crate) fn has_sequel(&self) -> bool {
        matches!(self.task, Task::Puzzle(_))
            && (self.mark, self.wait, self.game.played()) == (Mark::Passed, Wait::Nothing, 1)
            && !self.game.board().is_stuck()
    }
}

impl Round {
    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzles[self.at]
    }
}
