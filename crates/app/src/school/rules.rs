//! The rules of a lesson. They mark its moves and are put into words as its task, so nothing can
//! fail a lesson that its task does not say.

use std::cmp::Reverse;

use mulberry_engine::{
    Board, Tile,
    technique::{self, Home},
};

use crate::words::{Phrase, Words, msg};

/// Every lesson keeps its corner at the bottom left, as the guide does.
const HOME: Home = Home::BOTTOM_LEFT;

#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub(super) goal: Goal,
    /// How many moves the lesson allows.
    pub(super) moves: usize,
    pub(super) guards: &'static [Guard],
}

/// What passes a lesson.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// Make as many moves as the lesson allows.
    Survive,
    /// Make a tile of this value, which is bigger than any at the start.
    Make(u32),
    /// Have this many squares free.
    Free(usize),
    /// Have the edge row locked.
    LockRow,
    /// Have the biggest tile in the corner.
    TakeCorner,
}

/// What must hold after every move.
#[derive(Clone, Copy)]
pub(super) enum Guard {
    /// The biggest tile is in the corner.
    Corner,
    /// No 2 or 4 is trapped on the edge row.
    NoTrap,
}

/// Why a lesson is failed.
#[derive(Clone, Copy)]
pub(super) enum Failure {
    OutOfCorner(Tile),
    Trapped(Tile),
    Stuck,
    OutOfMoves,
    /// No rule is broken yet, but no way to play on passes.
    OutOfReach,
}

impl Rules {
    /// Whether `board`, after `played` moves, passes or breaks a rule. `None` if it does neither.
    pub(super) fn decide(self, board: &Board, played: usize) -> Option<Result<(), Failure>> {
        let is_last = played >= self.moves;
        let is_reached = match self.goal {
            Goal::Survive => is_last,
            Goal::Make(value) => board.biggest().value() >= value,
            Goal::Free(squares) => board.empty_squares().count() >= squares,
            Goal::LockRow => HOME.is_locked(board),
            Goal::TakeCorner => HOME.holds(board),
        };
        Some(match self.guards.iter().find_map(|guard| guard.breach(board)) {
            Some(breach) => Err(breach),
            None if is_reached => Ok(()),
            None if board.is_stuck() => Err(Failure::Stuck),
            None if is_last => Err(Failure::OutOfMoves),
            None => return None,
        })
    }

    /// A lower bound on the moves that the goal still takes. A tile is made from the biggest tiles
    /// that add up to it, and the smallest of those doubles at most once a move.
    pub(super) fn least_moves(self, board: &Board) -> usize {
        let Goal::Make(value) = self.goal else { return 0 };
        let mut tiles = Vec::from_iter(board.tiles().map(|(_, tile)| tile.value()));
        tiles.sort_unstable_by_key(|&tile| Reverse(tile));
        let mut sum = 0;
        let smallest = tiles.into_iter().find(|tile| {
            sum += tile;
            sum >= value
        });
        (value / smallest.unwrap_or(2)).ilog2() as usize
    }

    /// The task on `board`, after `played` moves.
    pub(super) fn task(self, board: &Board, played: usize, words: Words) -> String {
        let tile = &board.biggest();
        let goal = match self.goal {
            Goal::Survive => None,
            Goal::Make(value) => Some(msg::LessonGoalMake { tile: &value.to_string() }.say(words)),
            Goal::Free(squares) => Some(msg::LessonGoalFree { count: squares as u64 }.say(words)),
            Goal::LockRow => Some(msg::LESSON_GOAL_ROW.say(words)),
            Goal::TakeCorner => Some(msg::LessonGoalCorner { tile }.say(words)),
        };
        let guards = self.guards.iter().map(|guard| match guard {
            Guard::Corner => msg::LessonGuardCorner { tile }.say(words),
            Guard::NoTrap => msg::LESSON_GUARD_TRAP.say(words),
        });
        let left = msg::LessonMovesLeft { count: (self.moves - played) as u64 }.say(words);
        words.sentences(goal.into_iter().chain(guards).chain([left]))
    }
}

impl Guard {
    fn breach(self, board: &Board) -> Option<Failure> {
        match self {
            Self::Corner => (!HOME.holds(board)).then(|| Failure::OutOfCorner(board.biggest())),
            Self::NoTrap => {
                let edge = HOME.corner(board.size()).row;
                let mut trapped = technique::trapped(board);
                let (_, tile) = trapped.find(|&(at, tile)| at.row == edge && tile <= Tile::FOUR)?;
                Some(Failure::Trapped(tile))
            }
        }
    }
}

impl Phrase for Failure {
    fn say(&self, words: Words) -> String {
        let message: &dyn Phrase = match self {
            Self::OutOfCorner(tile) => &msg::LessonOutOfCorner { tile },
            Self::Trapped(tile) => &msg::LessonTrapped { tile },
            Self::Stuck => &msg::LESSON_STUCK,
            Self::OutOfMoves => &msg::LESSON_OUT_OF_MOVES,
            Self::OutOfReach => &msg::LESSON_OUT_OF_REACH,
        };
        message.say(words)
    }
}
