//! The lines that the engine sends to a bot. They are a public format.

use std::{fmt, time::Duration};

use mulberry_engine::{Board, Direction, NewTile, Size};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Message {
    Game(Size),
    Tile(NewTile),
    Turn { board: Board, score: u64 },
    End { moves: usize, score: u64, time: Duration, reason: Reason },
}

/// Why a game ended.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Reason {
    Stuck,
    Goal,
    Blocked,
    Quit,
    Timeout,
    Invalid,
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(size) => write!(f, "game {}", size.side()),
            Self::Tile(NewTile { square, tile }) => {
                write!(f, "tile {} {} {tile}", square.row, square.col)
            }
            Self::Turn { board, score } => {
                let legal: Vec<_> = board.legal_moves().map(Direction::name).collect();
                write!(f, "turn {board} {score} {}", legal.join(","))
            }
            Self::End { moves, score, time, reason } => {
                write!(f, "end {moves} {score} {} {reason}", time.as_millis())
            }
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Stuck => "stuck",
            Self::Goal => "goal",
            Self::Blocked => "blocked",
            Self::Quit => "quit",
            Self::Timeout => "timeout",
            Self::Invalid => "invalid",
        })
    }
}
