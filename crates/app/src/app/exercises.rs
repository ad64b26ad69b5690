//! Playing a lesson or a puzzle: each move is marked at once.

use mulberry_engine::{
    Board, Direction, Game, Start, Turn,
    hint::{Advice, Rating},
    technique,
};

use super::App;
use crate::{
    Cue, Effect, Intent, Setting,
    baker::Question,
    saves::Puzzle,
    scene::{Exercise, Scene, Task, Wait},
    school::{LESSONS, Mark},
    view::AdviceView,
    words::{Phrase, Words, msg},
};

/// How many moves the baker plays on from a solved puzzle, and the milliseconds between them.
const SEQUEL_MOVES: u8 = 8;
const SEQUEL_PAUSE: u32 = 700;

impl App {
    /// Carries out `intent` if it means something of its own in an exercise, and else gives it back.
    pub(super) fn route_exercise(&mut self, intent: Intent) -> Option<Intent> {
        let Scene::Exercise(exercise) = &mut self.scene else { return Some(intent) };
        match intent {
            Intent::NewGame | Intent::TryAgain => self.retry_exercise(),
            Intent::Tick => self.play_sequel(),
            _ if self.overlay.is_open() => return Some(intent),
            Intent::Slide(direction) => self.answer_exercise(direction),
            Intent::Undo => self.retry_exercise(),
            Intent::Hint => self.ask_exercise_hint(),
            Intent::Dismiss if exercise.advice.take().is_some() => {}
            Intent::SeeSequel if exercise.has_sequel() => {
                (exercise.wait, exercise.line) =
                    (Wait::Sequel(SEQUEL_MOVES), msg::PUZZLE_FOLLOWS.say(self.words));
                self.play_sequel();
            }
            other => return Some(other),
        }
        None
    }

    pub(super) fn begin_exercise(&mut self, task: Task) {
        let words = self.words;
        let (game, title, link) = match &task {
            Task::Lesson(at) => {
                let (lesson, number, total) = (&LESSONS[*at], &(at + 1), &LESSONS.len());
                let title = msg::LessonHeading { number, total, title: &lesson.title() }.say(words);
                (lesson.game(), title, Some(lesson.link()))
            }
            Task::Puzzle(round) => {
                let title =
                    msg::PuzzleHeading { number: &(round.at + 1), total: &round.puzzles.len() };
                (
                    Game::new(Start::Board { board: round.puzzle().board, seed: 0 }),
                    title.say(words),
                    None,
                )
            }
        };
        let line = task_line(&task, &game, words);
        self.outbox
            .announce(&msg::Sentences { first: &msg::LessonSaid { title: &title }, second: &line });
        let (mark, advice, wait, origin) =
            (Mark::Open, None, Wait::Nothing, self.scene.last_place());
        let exercise = Exercise { task, game, mark, title, line, link, advice, wait, origin };
        self.stage(Scene::Exercise(Box::new(exercise)));
    }

    fn retry_exercise(&mut self) {
        if let Scene::Exercise(exercise) = &self.scene {
            self.begin_exercise(exercise.task.clone());
        }
    }

    fn answer_exercise(&mut self, direction: Direction) {
        let Scene::Exercise(exercise) = &mut self.scene else { return };
        let before = exercise.game.board();
        let turn = (exercise.mark == Mark::Open).then(|| exercise.game.play(direction)).flatten();
        let Some(turn) = turn else {
            self.outbox.push(Effect::Nudge(direction));
            return match exercise.mark {
                Mark::Open => self.outbox.announce(&msg::SaidBlocked { direction: &direction }),
                _ => self.outbox.announce(&exercise.line),
            };
        };
        (exercise.advice, exercise.wait) = (None, Wait::Nothing);
        (exercise.mark, exercise.line) = mark(exercise, &before, &turn, self.words);
        let (mark, line, task) = (exercise.mark, exercise.line.clone(), exercise.task.clone());

        let made = turn.merges().map(|(_, tile)| tile).max();
        self.announce_turn(turn);
        self.outbox.announce(&line);
        self.cue(match mark {
            Mark::Open => made.map_or(Cue::Slide, Cue::Merge),
            Mark::Passed => Cue::Goal,
            Mark::Failed => Cue::Over,
        });
        match (task, mark) {
            (Task::Lesson(at), Mark::Passed) => self.games.pass_lesson(LESSONS[at].name),
            (Task::Lesson(_), _) => {}
            (Task::Puzzle(_), _) => self.games.mark_puzzle(before, mark == Mark::Passed),
        }
    }

    fn ask_exercise_hint(&mut self) {
        let Scene::Exercise(exercise) = &mut self.scene else { return };
        if exercise.mark == Mark::Open && self.games.is_on(Setting::HINT) {
            exercise.wait = Wait::Hint;
            self.outbox.push(Effect::Ask(Question::Hint(exercise.game.board())));
        }
    }

    fn play_sequel(&mut self) {
        if let Scene::Exercise(exercise) = &self.scene
            && matches!(exercise.wait, Wait::Sequel(_))
        {
            self.outbox.push(Effect::Ask(Question::Hint(exercise.game.board())));
        }
    }

    /// Takes the worker's answer, if it is still about the board.
    pub(super) fn advise_exercise(&mut self, board: Board, advice: &Advice) {
        let Scene::Exercise(exercise) = &mut self.scene else { return };
        match exercise.wait {
            _ if exercise.game.board() != board => {}
            Wait::Sequel(moves) => {
                self.outbox.extend(exercise.game.play(advice.best).map(Effect::Animate));
                let board = exercise.game.board();
                if moves > 1 && !board.is_stuck() {
                    exercise.wait = Wait::Sequel(moves - 1);
                    return self.outbox.push(Effect::Wait(SEQUEL_PAUSE));
                }
                let (count, free) =
                    (exercise.game.played() as u64 - 1, &board.empty_squares().count());
                (exercise.wait, exercise.line) =
                    (Wait::Nothing, msg::PuzzleFollowed { count, free }.say(self.words));
                self.outbox.announce(&exercise.line);
            }
            Wait::Nothing if exercise.advice.is_none() => {}
            Wait::Hint | Wait::Nothing => {
                let view = hint_for(exercise, advice, self.words);
                self.outbox.announce(&view);
                (exercise.advice, exercise.wait) = (Some(view), Wait::Nothing);
                // A puzzle that needed a hint should come round again.
                if let Task::Puzzle(_) = exercise.task {
                    self.games.mark_puzzle(board, false);
                }
            }
        }
    }
}

impl Exercise {
    /// Whether it is a puzzle that has just been solved, from which the baker can play on.
    pub(crate) fn has_sequel(&self) -> bool {
        matches!(self.task, Task::Puzzle(_))
            && (self.mark, self.wait, self.game.played()) == (Mark::Passed, Wait::Nothing, 1)
            && !self.game.board().is_stuck()
    }
}

/// The baker knows nothing of the task. So a move that passes it goes before the baker's, and one
/// that fails it goes last.
fn hint_for(exercise: &Exercise, advice: &Advice, words: Words) -> AdviceView {
    let board = exercise.game.board();
    let mark_after = |direction| match &exercise.task {
        Task::Lesson(at) => LESSONS[*at].mark_after(&exercise.game, direction),
        Task::Puzzle(round) => mark_puzzle(round.puzzle(), direction, words).0,
    };
    let standing = |&(direction, rating): &(Direction, Rating)| {
        let mark = mark_after(direction);
        (mark != Mark::Passed, mark == Mark::Failed, rating)
    };
    match advice.ratings().min_by_key(standing) {
        Some((direction, _)) if direction != advice.best => {
            AdviceView::bare(board, direction, msg::LessonHint { direction: &direction }.say(words))
        }
        _ => AdviceView::new(board, advice, None, words),
    }
}

fn task_line(task: &Task, game: &Game, words: Words) -> String {
    match task {
        Task::Lesson(at) if game.played() == 0 => LESSONS[*at].task().say(words),
        Task::Lesson(at) => {
            let left = msg::LessonMovesLeft { count: (LESSONS[*at].moves - game.played()) as u64 };
            msg::Sentences { first: &LESSONS[*at].task(), second: &left }.say(words)
        }
        Task::Puzzle(round) => msg::LineRetry { played: &round.puzzle().played }.say(words),
    }
}

/// How `exercise` stands after `turn`, which was made on `before`, and what to say of it.
fn mark(exercise: &Exercise, before: &Board, turn: &Turn, words: Words) -> (Mark, String) {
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
