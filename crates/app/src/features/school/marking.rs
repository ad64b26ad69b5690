//! Marking a move in an exercise, and the words for the task, the mark and the hint.

use mulberry_engine::{
    Game,
    hint::{Advice, Outcome},
    technique::Remark,
};

use crate::{
    saves::Puzzle,
    scene::{AdviceView, Exercise, Task},
    school::{LESSONS, Mark},
    words::{Phrase, Words, msg},
};

/// The worker's advice, judged again for the task.
pub(super) fn hint_for(exercise: &Exercise, advice: &Advice, words: Words) -> AdviceView {
    let board = exercise.game.board();
    let advice = advice.for_task(&board, |direction| match &exercise.task {
        Task::Lesson(at) => LESSONS[*at].outcome(&exercise.game, direction),
        Task::Puzzle(round) if round.puzzle().good.contains(&direction) => Outcome::Passed,
        // Any other move is no worse than the hint says, so it is not marked as dangerous.
        Task::Puzzle(_) => Outcome::Open,
    });
    AdviceView::new(board, &advice, None, words)
}

/// The mark of `task` after the moves of `game`, and the words for it.
pub(super) fn mark(task: &Task, game: &Game, words: Words) -> (Mark, String) {
    match task {
        Task::Lesson(at) => LESSONS[*at].mark(game, words),
        Task::Puzzle(round) => mark_puzzle(round.puzzle(), game, words),
    }
}

fn mark_puzzle(puzzle: &Puzzle, game: &Game, words: Words) -> (Mark, String) {
    let played = &puzzle.played;
    let Some(direction) = &game.moves().get(0) else {
        return (Mark::Open, msg::LineRetry { played }.say(words));
    };
    if direction == played {
        (Mark::Failed, msg::PUZZLE_SAME.say(words))
    } else if !puzzle.good.contains(direction) {
        (Mark::Failed, msg::PuzzleWrong { direction }.say(words))
    } else if let Some(Remark { merit, .. }) =
        &Remark::between(&puzzle.board, *direction, *played, &game.board())
    {
        (Mark::Passed, msg::PuzzleBest { direction, merit, played }.say(words.about(&puzzle.board)))
    } else {
        (Mark::Passed, msg::PuzzleGood { direction, played }.say(words))
    }
}
