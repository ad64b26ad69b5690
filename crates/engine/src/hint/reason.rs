//! Why the hinted move is better than its nearest rival.

use std::fmt;

use super::{Rating, judgement::Judgement};
use crate::{
    Board, Direction, Square,
    technique::{Home, Merit, NextTile, Remark},
};

/// Why the hinted move is better than its *rival*, which is normally the next best move. A reason
/// displays as a short fragment, such as `keeps the 256 in its corner, unlike up`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Reason {
    rival: Option<Direction>,
    is_close: bool,
    pub(super) is_for_task: bool,
    remark: Option<Remark>,
    departure: Option<Departure>,
    next_tile: Option<NextTile>,
}

/// Why a hinted move takes the biggest tile out of its corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Departure {
    /// Every legal move takes the tile out of its corner.
    Forced,
    /// Keeping the corner is possible but worse. The rival is then the best move that keeps it.
    Chosen,
}

impl Reason {
    /// If the best move gives up the corner by choice, its rival is the best move that keeps it.
    pub(super) fn new(board: &Board, judgement: &Judgement, next_tile: Option<NextTile>) -> Self {
        let (best, stays) = (judgement.best(), |direction| !Home::is_given_up(board, direction));
        let departure = match (stays(best), board.legal_moves().any(stays)) {
            (true, _) => None,
            (false, true) => Some(Departure::Chosen),
            (false, false) => Some(Departure::Forced),
        };
        let mut others = judgement.ranked().into_iter().filter(|&other| other != best);
        let rival = others.find(|&other| departure != Some(Departure::Chosen) || stays(other));
        Self {
            rival,
            is_close: rival.and_then(|it| judgement.rating(it)) == Some(Rating::JustAsGood),
            is_for_task: false,
            remark: rival.and_then(|rival| Remark::new(board, best, rival)),
            departure,
            next_tile,
        }
    }

    /// The move that the hinted one is compared with; `None` if no other move is legal.
    pub const fn rival(&self) -> Option<Direction> {
        self.rival
    }

    /// Whether the rival is just as good.
    pub const fn is_close(&self) -> bool {
        self.is_close
    }

    /// Whether the hinted move does more for the task in hand than the rival does.
    pub const fn is_for_task(&self) -> bool {
        self.is_for_task
    }

    /// What the hinted move does and the rival does not; `None` if only the search finds a
    /// difference between them.
    pub fn merit(&self) -> Option<Merit> {
        self.remark.map(|remark| remark.merit)
    }

    /// The squares to highlight: where the tiles that the merit refers to are before the move.
    pub fn marks(&self) -> impl Iterator<Item = Square> + use<> {
        self.remark.into_iter().flat_map(|remark| remark.marks())
    }

    /// Why the move gives up the corner, if it does.
    pub const fn departure(&self) -> Option<Departure> {
        self.departure
    }

    /// The plan, if the board has a big tile.
    pub const fn next_tile(&self) -> Option<NextTile> {
        self.next_tile
    }

    fn write_comparison(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(rival) = self.rival else {
            let loss = if self.departure.is_some() { ", so the corner must go" } else { "" };
            return write!(f, "no other move is possible{loss}");
        };
        f.write_str(match self.departure {
            Some(Departure::Forced) => "no move keeps the corner, and this one ",
            Some(Departure::Chosen) => "gives up the corner, but ",
            None => "",
        })?;
        match (self.merit(), self.is_close) {
            (Some(merit), false) => write!(f, "{merit}, unlike {rival}"),
            (Some(merit), true) => write!(f, "{merit}, though {rival} is just as good"),
            (None, false) if self.is_for_task => write!(f, "suits the task better than {rival}"),
            (None, false) => write!(f, "leads to better boards than {rival}"),
            (None, true) => write!(f, "is about as good as {rival}"),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_comparison(f)?;
        self.next_tile.map_or(Ok(()), |next| write!(f, "; next, {next}"))
    }
}
