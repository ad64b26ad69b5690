//! The page of records.

use mulberry_engine::{Size, Tile};

use crate::{
    saves::{BoardKey, Contents, Figures},
    words::{Bake, Label, Phrase, Words, msg},
};

/// One board's records.
#[derive(Clone, Debug, PartialEq)]
pub struct RecordCard {
    /// The board.
    pub name: &'static str,
    /// Its biggest bake, once a game has been played.
    pub biggest: Option<Tile>,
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

pub(super) fn record_cards(saves: &Contents, words: Words) -> Vec<RecordCard> {
    let card = |name, Figures { marks, played, won }| {
        let biggest = (played > 0).then_some(marks.biggest);
        let caption: &dyn Phrase =
            if played > 0 { &Bake(marks.biggest) } else { &msg::RECORDS_UNPLAYED };
        let (best, unaided) = (marks.score, marks.unaided);
        RecordCard {
            name: words.label(name),
            biggest,
            caption: caption.say(words),
            best,
            unaided,
            played,
            won,
        }
    };
    let of_size = |size| card(Label::of_board(size), saves.figures(BoardKey::Size(size)));
    vec![
        of_size(Size::Four),
        card(msg::BOARD_DAILY, saves.figures(BoardKey::Daily)),
        of_size(Size::Three),
        of_size(Size::Five),
    ]
}
