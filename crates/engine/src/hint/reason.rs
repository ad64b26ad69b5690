//! Why the hinted move is better than its nearest rival.

use std::fmt;

use crate::{
    Direction, Square,
    technique::{Merit, Squares},
};

/// Why the hinted move is better than its *rival*, which is normally the next best move. A reason
/// displays as a short fragment, such as `keeps the 256 in its corner, unlike up`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Reason {
    pub(super) rival: Option<Direction>,
    pub(super) is_close: bool,
    pub(super) merit: Option<Merit>,
    pub(super) marks: Squares,
    pub(super) departure: Option<Departure>,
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
    /// The move that the hinted one is compared with; `None` if no other move is legal.
    pub const fn rival(&self) -> Option<Direction> {
        self.rival
    }

    /// Whether the rival is just as good.
    pub const fn is_close(&self) -> bool {
        self.is_close
    }

    /// What the hinted move does and the rival does not; `None` if only the search finds a
    /// difference between them.
    pub const fn merit(&self) -> Option<Merit> {
        self.merit
    }

    /// The squares to highlight: where the tiles that the merit refers to are before the move.
    pub fn marks(&self) -> impl Iterator<Item = Square> + use<> {
        self.marks.iter()
    }

    /// Why the move gives up the corner, if it does.
    pub const fn departure(&self) -> Option<Departure> {
        self.departure
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(rival) = self.rival else {
            let loss = if self.departure.is_some() { ", so the corner must go" } else { "" };
            return write!(f, "no other move is possible{loss}");
        };
        f.write_str(match self.departure {
            Some(Departure::Forced) => "no move keeps the corner, and this one ",
            Some(Departure::Chosen) => "gives up the corner, but ",
            None => "",
        })?;
        match (self.merit, self.is_close) {
            (Some(merit), false) => write!(f, "{merit}, unlike {rival}"),
            (Some(merit), true) => write!(f, "{merit}, though {rival} is just as good"),
            (None, false) => write!(f, "leads to better boards than {rival}"),
            (None, true) => write!(f, "is about as good as {rival}"),
        }
    }
}
