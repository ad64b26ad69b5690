//! Playing the exercise on the screen: its moves, its hint, and the baker's sequel to a puzzle.

use mulberry_engine::{Board, Direction, hint::Advice};

use super::{Feature, marking};
use crate::{
    baker::Question,
    effect::{Cue, Effect},
    intent::{ReviewIntent, SchoolIntent},
    saves::Setting,
    scene::{Scene, Task, Wait},
    school::{LESSONS, Mark},
    words::{Phrase, msg},
};

/// How many moves the baker plays on from a solved puzzle, and the milliseconds between them.
const SEQUEL_MOVES: u8 = 8;
const SEQUEL_PAUSE: u32 = 700;

impl Feature<'_> {
    pub(super) fn slide(&mut self, direction: Direction) {
        let Scene::Exercise(exercise) = self.scene else { return };
        let before = exercise.game.board();
        let turn = (exercise.mark == Mark::Open).then(|| exercise.game.play(direction)).flatten();
        let Some(turn) = turn else {
            self.ui.push(Effect::Nudge(direction));
            return match exercise.mark {
                Mark::Open => self.ui.announce(&msg::SaidBlocked { direction: &direction }),
                Mark::Passed | Mark::Failed => self.ui.announce(&exercise.line),
            };
        };
        (exercise.advice, exercise.wait) = (None, Wait::Nothing);
        (exercise.mark, exercise.line) =
            marking::mark(&exercise.task, &exercise.game, self.ui.words);

        let cue = match exercise.mark {
            Mark::Open => turn.merges().map(|(_, tile)| tile).max().map_or(Cue::Slide, Cue::Merge),
            Mark::Passed => Cue::Goal,
            Mark::Failed => Cue::Over,
        };
        self.ui.show_move(turn, &[], exercise.game.score());
        self.ui.announce(&exercise.line);
        self.ui.cue(cue, self.games.saves().settings());
        match (&exercise.task, exercise.mark == Mark::Passed) {
            (Task::Lesson(at), true) => self.games.pass_lesson(LESSONS[*at].name),
            (Task::Lesson(_), false) => {}
            (Task::Puzzle(_), is_solved) => {
                self.games.mark_puzzle(before, is_solved);
                self.ui.send(ReviewIntent::Reveal(before));
            }
        }
    }

    pub(super) fn hint(&mut self) {
        let Scene::Exercise(exercise) = self.scene else { return };
        if exercise.mark == Mark::Open && self.games.is_on(Setting::HINT) {
            exercise.wait = Wait::Hint;
            self.ui.push(Effect::Ask(Question::Hint(exercise.game.board())));
        }
    }

    pub(super) fn begin_sequel(&mut self) {
        if let Scene::Exercise(exercise) = self.scene
            && exercise.has_sequel()
        {
            exercise.wait = Wait::Sequel(SEQUEL_MOVES);
            exercise.line = msg::PUZZLE_FOLLOWS.say(self.ui.words);
            self.continue_sequel();
        }
    }

    pub(super) fn continue_sequel(&mut self) {
        if let Scene::Exercise(exercise) = self.scene
            && matches!(exercise.wait, Wait::Sequel(_))
        {
            self.ui.push(Effect::Ask(Question::Hint(exercise.game.board())));
        }
    }

    /// Uses the worker's answer, unless the board has changed since the question.
    pub(super) fn receive(&mut self, board: Board, advice: &Advice) {
        let Scene::Exercise(exercise) = self.scene else { return };
        match exercise.wait {
            _ if exercise.game.board() != board => {}
            Wait::Sequel(moves) => self.play_sequel_move(advice.best, moves - 1),
            Wait::Nothing if exercise.advice.is_none() => {}
            Wait::Hint | Wait::Nothing => {
                let view = marking::hint_for(exercise, advice, self.ui.words);
                self.ui.announce(&view);
                (exercise.advice, exercise.wait) = (Some(view), Wait::Nothing);
                // A puzzle that needed a hint counts as failed, so that it is due again the next
                // day.
                if let Task::Puzzle(_) = exercise.task {
                    self.games.mark_puzzle(board, false);
                }
            }
        }
    }

    fn play_sequel_move(&mut self, direction: Direction, moves_left: u8) {
        let Scene::Exercise(exercise) = self.scene else { return };
        if let Some(turn) = exercise.game.play(direction) {
            self.ui.push(Effect::Animate(turn.into()));
        }
        let board = exercise.game.board();
        if moves_left > 0 && !board.is_stuck() {
            exercise.wait = Wait::Sequel(moves_left);
            return self.ui.push(Effect::Wait(SEQUEL_PAUSE, SchoolIntent::Tick.into()));
        }
        let (count, free) = (exercise.game.played() as u64 - 1, &board.empty_squares().count());
        exercise.wait = Wait::Nothing;
        exercise.line = msg::PuzzleFollowed { count, free }.say(self.ui.words);
        self.ui.announce(&exercise.line);
    }
}
