//! What a lesson is, and how a move in it is marked.

use mulberry_engine::{
    Board, Direction, Game, Start, Tile, Turn,
    technique::{self, Home, Skill},
};

use crate::words::{Label, msg};

/// Every lesson keeps its corner at the bottom left, as the guide does.
const HOME: Home = Home::BOTTOM_LEFT;

/// One task on one board.
pub(crate) struct Lesson {
    /// Its name in links and saves, which never changes.
    pub(crate) name: &'static str,
    pub(crate) part: Part,
    /// The skill that the review sends a player here for.
    pub(crate) skill: Option<Skill>,
    pub(super) board: &'static str,
    /// A fixed seed deals the same tiles at every try, so that a test can prove what they allow.
    pub(super) seed: u64,
    pub(super) goal: Goal,
    /// How many moves the lesson allows.
    pub(crate) moves: usize,
    pub(super) mistake: Mistake,
    /// The title, the task, the praise, and the words for its mistake.
    pub(super) words: [Label; 4],
}

/// A heading in the list of lessons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Rules,
    Strategy,
    Mistakes,
    Further,
}

/// What passes a lesson.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// Make as many moves as the lesson allows, without failing.
    Survive,
    /// Merge two tiles into one of this value.
    Make(u32),
    /// Have this many squares free.
    Free(usize),
    /// Have the edge row locked.
    LockRow,
    /// Have the biggest tile in the corner.
    TakeCorner,
}

/// What a lesson warns of. Getting stuck or running out of moves fails any lesson.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mistake {
    LeaveCorner,
    /// Trapping a small tile on the edge row. Leaving the corner also fails such a lesson.
    Trap,
    GetStuck,
    RunOut,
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
    pub(crate) fn title(&self) -> Label {
        self.words[0]
    }

    pub(crate) fn task(&self) -> Label {
        self.words[1]
    }

    pub(crate) fn game(&self) -> Game {
        let board = self.board.parse().expect("a test opens every lesson");
        Game::new(Start::Board { board, seed: self.seed })
    }

    /// Marks `turn`, which was made on `before` and led to `game`. Returns the words for it too,
    /// unless the lesson is still open.
    pub(crate) fn mark(&self, before: &Board, turn: &Turn, game: &Game) -> Option<(Mark, Label)> {
        let [.., praise, warning] = self.words;
        let fail = |mistake, otherwise| {
            Some((Mark::Failed, if self.mistake == mistake { warning } else { otherwise }))
        };
        let (slid, board) = (slide(before, turn.direction), game.board());
        let guards_corner = matches!(self.mistake, Mistake::LeaveCorner | Mistake::Trap);
        let is_last = game.played() >= self.moves;
        let is_reached = match self.goal {
            Goal::Survive => is_last && !board.is_stuck(),
            Goal::Make(value) => turn.merges().any(|(_, made)| made.value() == value),
            Goal::Free(squares) => board.empty_squares().count() >= squares,
            Goal::LockRow => HOME.is_locked(&board),
            Goal::TakeCorner => HOME.holds(&slid),
        };
        match () {
            () if guards_corner && !HOME.holds(&slid) => self.corner_lost(before),
            () if self.mistake == Mistake::Trap && traps(&slid) => Some((Mark::Failed, warning)),
            () if is_reached => Some((Mark::Passed, praise)),
            () if board.is_stuck() => fail(Mistake::GetStuck, msg::LESSON_STUCK),
            () if is_last => fail(Mistake::RunOut, msg::LESSON_OUT_OF_MOVES),
            () => None,
        }
    }

    /// The mark that the lesson would have after the legal move `direction`.
    pub(crate) fn mark_after(&self, game: &Game, direction: Direction) -> Mark {
        let (before, mut game) = (game.board(), game.clone());
        let marked = game.play(direction).and_then(|turn| self.mark(&before, &turn, &game));
        marked.map_or(Mark::Open, |(mark, _)| mark)
    }

    /// Fails the lesson for losing the corner. The lesson's own warning describes the opening
    /// board, so on any other board a general message is used, which says whether the corner could
    /// have been kept.
    fn corner_lost(&self, before: &Board) -> Option<(Mark, Label)> {
        let could_stay = before.legal_moves().any(|other| HOME.holds(&slide(before, other)));
        let words = match () {
            () if self.mistake == Mistake::LeaveCorner && *before == self.game().board() => {
                self.words[3]
            }
            () if could_stay => msg::LESSON_LEFT_CORNER,
            () => msg::LESSON_FORCED_OUT,
        };
        Some((Mark::Failed, words))
    }
}

fn slide(board: &Board, direction: Direction) -> Board {
    board.slide(direction).map_or(*board, |slide| slide.board)
}

/// Whether a small tile is walled in on the edge row.
fn traps(board: &Board) -> bool {
    let edge = HOME.corner(board.size()).row;
    technique::trapped(board).any(|(square, tile)| square.row == edge && tile <= Tile::FOUR)
}
