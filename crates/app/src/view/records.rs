//! The page of records.

use mulberry_engine::Tile;

use crate::{
    saves::{BoardKey, Contents, Figures},
    words::{Bake, Label, Phrase, Words},
};

/// One board's records.
#[derive(Clone, Debug, PartialEq)]
pub struct RecordCard {
    /// The board.
    pub name: &'static str,
    /// Its biggest bake.
    pub biggest: Tile,
    /// That bake in words.
    pub caption: String,
    /// The best score.
    pub best: u64,
    /// The best score with no undo or hint.
    pub unaided: u64,
    /// The games played.
    pub played: u64,
    /// The games that reached the goal.
    pub won: u64,
}

/// The boards on which a game has been played, with their figures.
pub(super) fn played_boards(saves: &Contents) -> impl Iterator<Item = (BoardKey, Figures)> {
    BoardKey::all().map(|board| (board, saves.figures(board))).filter(|(_, it)| it.played > 0)
}

pub(super) fn record_cards(saves: &Contents, words: Words) -> Vec<RecordCard> {
    let card = |(board, Figures { marks, played, won })| RecordCard {
        name: words.label(Label::of_board(board)),
        biggest: marks.biggest,
        caption: Bake(marks.biggest).say(words),
        best: marks.score,
        unaided: marks.unaided,
        played,
        won,
    };
    played_boards(saves).map(card).collect()
}
