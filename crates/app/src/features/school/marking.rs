//! Marking a move in an exercise, and the words for the task, the mark and the hint.

use mulberry_engine::{
    Board, Direction, Game, Turn,
    hint::{Advice, Rating},
    technique,
};

use crate::{
    saves::Puzzle,
    scene::{AdviceView, Exercise, Task},
    school::{LESSONS, Mark},
    words::{Phrase, Words, msg},
};

/// The worker's advice ignores the task. So the hint prefers a move that passes the task, and
/// avoids one that fails it, before it goes by the worker's ratings.
pub(super) fn hint_for(exercise: &Exercise, advice: &Advice, words: Words) -> AdviceView {
    let board = exercise.game.board();
    let mark_after = |direction| match &exercise.task {
        Task::Lesson(at) => LESSONS[*at].mark_after(&exercise.game, direction),
        Task::Puzzle(round) => mark_puzzle(round.puzzle(), direction, words).0,
    };
    let rank = |&(direction, rating): &(Direction, Rating)| {
        let mark = mark_after(direction);
        (mark != Mark::Passed, mark == Mark::Failed, rating)
    };
    match advice.ratings().min_by_key(rank) {
        Some((direction, _)) if direction != advice.best => {
            AdviceView::bare(board, direction, msg::LessonHint { direction: &direction }.say(words))
        }
        _ => AdviceView::new(board, advice, None, words),
    }
}

pub(super) fn task_line(task: &Task, game: &Game, words: Words) -> String {
    match task {
        Task::Lesson(at) if game.played() == 0 => LESSONS[*at].task().say(words),
        Task::Lesson(at) => {
            let left = msg::LessonMovesLeft { count: (LESSONS[*at].moves - game.played()) as u64 };
            msg::Sentences { first: &LESSONS[*at].task(), second: &left }.say(words)
        }
        Task::Puzzle(round) => msg::LineRetry { played: &round.puzzle().played }.say(words),
    }
}

/// The mark of `exercise` after `turn`, which was made on `before`, and the words for it.
pub(super) fn mark(
    exercise: &Exercise,
    before: &Board,
    turn: &Turn,
    words: Words,
) -> (Mark, String) {
    match &exercise.task {
        Task::Lesson(at) => match LESSONS[*at].mark(before, turn, &exercise.game) {
            Some((Mark::Passed, praise)) => {
                (Mark::Passed, msg::LessonPassed { praise: &praise }.say(words))
            }
            Some((mark, label)) => (mark, label.say(words)),
            None => (Mark::Open, task_line(&exercise.task, &exercise.game, words)),
        },
        Task::Puzzle(round) => mark_puzzle(round.puzzle(), turn.direction, words),
    }
}

fn mark_puzzle(puzzle: &Puzzle, direction: Direction, words: Words) -> (Mark, String) {
    let (played, direction) = (&puzzle.played, &direction);
    if direction == played {
        (Mark::Failed, msg::PUZZLE_SAME.say(words))
    } else if !puzzle.good.contains(direction) {
        (Mark::Failed, msg::PuzzleWrong { direction }.say(words))
    } else if let Some(merit) = &technique::merit(&puzzle.board, *direction, *played) {
        (Mark::Passed, msg::PuzzleBest { direction, merit, played }.say(words))
    } else {
        (Mark::Passed, msg::PuzzleGood { direction, played }.say(words))
    }
}
