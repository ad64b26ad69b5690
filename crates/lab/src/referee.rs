//! Runs one game, move by move, for any kind of player.

use std::time::{Duration, Instant};

use mulberry_engine::{
    Board, Direction, DirectionError, Moves, Position, Start, Tile, hint::Search,
    players::SimplePlayer,
};

use crate::{
    lines::{self, LineError},
    protocol::{Message, Reason},
};

/// A player, as the referee sees it. It is never shown the seed.
pub(crate) trait Agent {
    /// Passes on a line of the protocol. A player that only needs the board can ignore these.
    fn tell(&mut self, _message: Message) {}

    /// The answer to the last [`Message::Turn`], which showed `board`.
    fn ask(&mut self, board: &Board) -> Result<Direction, Fault>;
}

impl Agent for SimplePlayer {
    fn ask(&mut self, board: &Board) -> Result<Direction, Fault> {
        self.choose(board).ok_or(Fault::Disconnected)
    }
}

impl Agent for Search {
    fn ask(&mut self, board: &Board) -> Result<Direction, Fault> {
        self.best_move(board).ok_or(Fault::Disconnected)
    }
}

/// Why a player gave no direction. Each message is a clause that calls the player "it".
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("it closed its output")]
    Disconnected,
    #[error("it gave no answer in {} s; does it end each answer with a line break, and flush?", .0.as_secs_f64())]
    Timeout(Duration),
    #[error("it answers, but does not read its input")]
    NotReading,
    #[error("it printed a move that was not asked for, on this turn or an earlier one")]
    SpareMove,
    #[error("its answer {0}")]
    InvalidAnswer(#[from] DirectionError),
    #[error("it printed a line longer than {} bytes", lines::MAX_BYTES)]
    LineTooLong,
}

impl From<LineError> for Fault {
    fn from(error: LineError) -> Self {
        match error {
            LineError::TooLong => Self::LineTooLong,
            LineError::Io(_) => Self::Disconnected,
        }
    }
}

impl Fault {
    fn reason(&self) -> Reason {
        match self {
            Self::Disconnected => Reason::Quit,
            Self::Timeout(_) | Self::NotReading => Reason::Timeout,
            Self::InvalidAnswer(_) | Self::SpareMove | Self::LineTooLong => Reason::Invalid,
        }
    }
}

/// How a game ended, when the player did not break down.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Ending {
    Stuck,
    Goal,
    /// The player chose this direction, which changes nothing.
    Blocked(Direction),
}

impl Ending {
    fn reason(&self) -> Reason {
        match self {
            Self::Stuck => Reason::Stuck,
            Self::Goal => Reason::Goal,
            Self::Blocked(_) => Reason::Blocked,
        }
    }
}

/// A game that has ended.
#[derive(Debug)]
pub(crate) struct Record {
    pub(crate) position: Position,
    pub(crate) moves: Moves,
    pub(crate) ending: Result<Ending, Fault>,
}

/// Plays to the end, which comes early if the board holds `until` or a bigger tile.
pub(crate) fn play(agent: &mut impl Agent, start: Start, until: Option<Tile>) -> Record {
    let began = Instant::now();
    let (mut position, dealt) = Position::opening(start);
    let mut moves = Moves::new();
    agent.tell(Message::Game(start.size()));
    for &new_tile in dealt.iter().flatten() {
        agent.tell(Message::Tile(new_tile));
    }
    let ending = loop {
        let board = position.board();
        if until.is_some_and(|goal| board.biggest() >= goal) {
            break Ok(Ending::Goal);
        } else if board.is_stuck() {
            break Ok(Ending::Stuck);
        }
        agent.tell(Message::Turn { board, score: position.score() });
        let direction = match agent.ask(&board) {
            Ok(direction) => direction,
            Err(fault) => break Err(fault),
        };
        let Some(new_tile) = position.play(direction) else { break Ok(Ending::Blocked(direction)) };
        moves.push(direction);
        agent.tell(Message::Tile(new_tile));
    };
    agent.tell(Message::End {
        moves: moves.len(),
        score: position.score(),
        time: began.elapsed(),
        reason: ending.as_ref().map_or_else(Fault::reason, Ending::reason),
    });
    Record { position, moves, ending }
}
