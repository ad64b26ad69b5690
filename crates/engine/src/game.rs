use crate::{Board, Direction, Link, Moves, Position, Start, Turn};

/// The number of moves between stored positions. A seek replays fewer moves than this.
const CHECKPOINT_GAP: usize = 128;

/// A start and its moves, with a cursor for undo and redo.
///
/// ```
/// use mulberry_engine::{Direction, Game, Start};
///
/// let mut game = Game::new(Start::Board { board: "2,2,0/0,0,0/0,0,0".parse()?, seed: 7 });
/// assert_eq!(game.play(Direction::Up), None);
///
/// let turn = game.play(Direction::Left).unwrap();
/// assert_eq!(turn.points, 4);
///
/// // Taking a move back cannot change the tile that follows it.
/// assert!(game.undo());
/// assert_eq!(game.redo(), Some(turn));
/// # Ok::<(), mulberry_engine::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Start,
    moves: Moves,
    played: usize,
    position: Position,
    /// The position after every multiple of `CHECKPOINT_GAP` in `moves`, from 0.
    checkpoints: Vec<Position>,
}

/// A recorded move that changes nothing, so the record does not belong to this start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({direction}) cannot be played on its board")]
pub struct BlockedMove {
    number: usize,
    direction: Direction,
}

impl BlockedMove {
    /// The number of the blocked move, counted from 1.
    pub const fn number(&self) -> usize {
        self.number
    }

    /// The direction that changes nothing.
    pub const fn direction(&self) -> Direction {
        self.direction
    }
}

impl Game {
    /// A game before its first move.
    pub fn new(start: Start) -> Self {
        let position = Position::new(start);
        Self {
            start,
            moves: Moves::new(),
            played: 0,
            checkpoints: vec![position.clone()],
            position,
        }
    }

    /// The game after all of `moves`.
    ///
    /// # Errors
    /// Names the first move that cannot be played.
    pub fn replay(start: Start, moves: Moves) -> Result<Self, BlockedMove> {
        let mut game = Self::new(start);
        for direction in moves.iter() {
            if game.position.play(direction).is_none() {
                return Err(BlockedMove { number: game.played + 1, direction });
            }
            game.count_move();
        }
        Ok(Self { moves, ..game })
    }

    /// How the game began.
    pub const fn start(&self) -> Start {
        self.start
    }

    /// Every move, including those that were undone and can be redone.
    pub const fn moves(&self) -> &Moves {
        &self.moves
    }

    /// How many moves lead to the present board.
    pub const fn played(&self) -> usize {
        self.played
    }

    /// The present board.
    pub const fn board(&self) -> Board {
        self.position.board()
    }

    /// The present score.
    pub const fn score(&self) -> u64 {
        self.position.score()
    }

    /// Whether the board holds the goal tile or a bigger one.
    pub fn has_goal(&self) -> bool {
        self.board().biggest() >= self.start.size().goal()
    }

    /// Makes a move; `None` if the direction is blocked. Repeating an undone move keeps the
    /// moves after it for redo, and any other move drops them.
    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        let before = self.position.clone();
        let new_tile = self.position.play(direction)?;
        if self.moves.get(self.played) != Some(direction) {
            self.forget_redo();
            self.moves.push(direction);
        }
        self.count_move();
        let motions = before.board().motions(direction);
        Some(Turn { direction, motions, points: self.score() - before.score(), new_tile })
    }

    fn count_move(&mut self) {
        self.played += 1;
        if self.played == self.checkpoints.len() * CHECKPOINT_GAP {
            self.checkpoints.push(self.position.clone());
        }
    }

    /// Takes back one move; `false` at the start.
    pub fn undo(&mut self) -> bool {
        self.played.checked_sub(1).map(|earlier| self.seek(earlier)).is_some()
    }

    /// Whether there is an undone move to redo.
    pub fn can_redo(&self) -> bool {
        self.played < self.moves.len()
    }

    /// Makes the last undone move again.
    pub fn redo(&mut self) -> Option<Turn> {
        self.play(self.moves.get(self.played)?)
    }

    /// Drops the undone moves.
    pub fn forget_redo(&mut self) {
        self.moves.truncate(self.played);
        self.checkpoints.truncate(self.played / CHECKPOINT_GAP + 1);
    }

    /// Goes to the board after `played` moves, or to the last board if there are fewer. This takes
    /// constant time.
    pub fn seek(&mut self, played: usize) {
        self.played = played.min(self.moves.len());
        let checkpoint = self.played / CHECKPOINT_GAP;
        self.position = self.checkpoints[checkpoint].clone();
        for index in checkpoint * CHECKPOINT_GAP..self.played {
            self.position.play(self.moves.at(index));
        }
    }

    /// A link to the replay of the moves that lead to the present board.
    pub fn replay_link(&self) -> Link {
        let mut moves = self.moves.clone();
        moves.truncate(self.played);
        Link::Replay { start: self.start, moves }
    }
}
