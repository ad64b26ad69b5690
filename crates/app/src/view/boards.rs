//! The page on which the player chooses a board or a late start.

use mulberry_engine::{LateStart, Link, Size, Tile};

use super::Viewer;
use crate::{
    games::Place,
    saves::BoardKey,
    words::{Label, LateRate, Phrase, msg},
};

/// The ways to begin a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BoardChooser {
    /// The player's own boards, smallest first.
    pub boards: Vec<BoardChoice>,
    /// The late starts, with the lowest aim first.
    pub late_starts: Vec<BoardChoice>,
}

/// A board or a late start.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BoardChoice {
    /// The link that opens it.
    pub link: String,
    /// The tile to make.
    pub goal: Tile,
    /// What it is called.
    pub name: String,
    /// A board's goal, or a late start's rate of success.
    pub detail: String,
    /// Whether it is the player's own game on the screen.
    pub is_current: bool,
}

impl Viewer<'_> {
    pub(super) fn board_chooser(self) -> BoardChooser {
        let board = |size: Size| BoardChoice {
            link: Link::Own(size).to_string(),
            goal: size.goal(),
            name: Label::of_board(BoardKey::Size(size)).say(self.words),
            detail: msg::LineGoal { bake: &size.goal() }.say(self.words),
            is_current: self.scene.place() == Some(Place::Own(size)),
        };
        let late_start = |start: LateStart| BoardChoice {
            link: Link::LateStart(start).to_string(),
            goal: start.aim(),
            name: msg::LateMake { tile: &start.aim() }.say(self.words),
            detail: LateRate(self.games.saves().late_start_rate(start)).say(self.words),
            is_current: false,
        };
        BoardChooser {
            boards: Size::ALL.map(board).into(),
            late_starts: LateStart::ALL.map(late_start).into(),
        }
    }
}
