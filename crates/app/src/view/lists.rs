//! The pages that list what the player has done: records, replays and the display case.

use mulberry_engine::{Link, Size, Tile};
use strum::IntoStaticStr;

use crate::{
    saves::{Figures, PastGame, Saves},
    words::{Bake, BakeName, GameName, Label, Phrase, Words, msg},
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
    /// Best score, best with no undo or hint, games played, games that reached the goal.
    #[deprecated = "use `best`, `unaided`, `played` and `won`"]
    pub figures: [u64; 4],
}

/// A game that can be replayed.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    /// The list that it is in.
    pub kind: ListKind,
    /// The list that it is in: `best`, `recent` or `dailies`.
    #[deprecated = "use `kind`"]
    pub list: &'static str,
    /// Its board and date.
    pub title: String,
    /// Its score and length.
    pub detail: String,
    /// Its biggest bake.
    pub biggest: Tile,
    /// Its replay link.
    pub link: String,
}

/// One of the lists of games. It converts to its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ListKind {
    /// The best game on each board.
    Best,
    /// The latest games.
    Recent,
    /// The latest dailies.
    Dailies,
}

/// One place in the display case.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CaseEntry {
    /// The bake.
    pub tile: Tile,
    /// Whether the player has made it.
    pub is_made: bool,
    /// Its name, which stays a secret until then.
    pub name: String,
}

/// Every bake, for a player whose biggest is `finest`.
pub fn display_case(finest: Tile, words: Words) -> Vec<CaseEntry> {
    let entry = |tile| {
        let is_made = tile <= finest;
        let name: &dyn Phrase = if is_made { &BakeName(tile) } else { &msg::BAKE_UNMADE };
        CaseEntry { tile, is_made, name: name.say(words) }
    };
    Tile::bakes().map(entry).collect()
}

#[expect(deprecated, reason = "released fields keep their values")]
pub(super) fn record_cards(saves: &Saves, words: Words) -> Vec<RecordCard> {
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
            figures: [best, unaided, played, won],
        }
    };
    let of_size = |size| card(Label::of_board(size), saves.records().figures(size));
    vec![
        of_size(Size::Four),
        card(msg::BOARD_DAILY, saves.all_days().figures()),
        of_size(Size::Three),
        of_size(Size::Five),
    ]
}

pub(super) fn listings(saves: &Saves, words: Words) -> Vec<Listing> {
    let archive = saves.all_games();
    let best = Size::ALL.into_iter().filter_map(|size| Some((ListKind::Best, archive.best(size)?)));
    let kind = |past: &PastGame| if past.is_daily() { ListKind::Dailies } else { ListKind::Recent };
    let rest = archive.games().iter().map(|past| (kind(past), past));
    best.chain(rest).map(|(kind, past)| listing(kind, past, words)).collect()
}

#[expect(deprecated, reason = "released fields keep their values")]
fn listing(kind: ListKind, past: &PastGame, words: Words) -> Listing {
    let PastGame { start, ref moves, ref date, score, biggest, .. } = *past;
    let board = &GameName(start);
    let title: &dyn Phrase =
        if past.is_daily() { board } else { &msg::ListingTitle { board, date } };
    let detail = msg::ListingDetail {
        points: &msg::Points { count: score },
        moves: &msg::Moves { count: moves.len() as u64 },
    };
    Listing {
        kind,
        list: kind.into(),
        title: title.say(words),
        detail: detail.say(words),
        biggest,
        link: Link::Replay { start, moves: moves.clone() }.to_string(),
    }
}
