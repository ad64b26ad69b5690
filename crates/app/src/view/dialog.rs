//! The pages of the menu, and the questions.

use mulberry_engine::{Board, Link, Size, Start, Tile};

use super::{Calendar, ReviewView};
use crate::{
    App, Panel,
    app::{Check, Dialog, Place},
    saves::{Figures, Kind, PastGame, Saves},
    words::{Bake, Count, Number, ShortDate, board_name, game_name},
};

/// What the dialog shows.
#[derive(Clone, Debug, PartialEq)]
pub enum DialogView {
    /// The menu itself.
    Menu(Menu),
    /// Each board's figures.
    Records(Vec<RecordCard>),
    /// Every bake up to this one, and the rest as silhouettes.
    DisplayCase(Tile),
    /// The settings.
    Settings,
    /// The daily boards.
    Calendar(Calendar),
    /// The other forms of sharing.
    More,
    /// A board to draw, with its title and its score in words.
    Picture(Board, String, String),
    /// Games to replay.
    Replays(Vec<Listing>),
    /// The players to watch.
    Watch,
    /// How to play.
    Guide,
    /// Export, import and erase.
    Backup(Backup),
    /// A game's review.
    Review(ReviewView),
    /// A question: its heading, its explanation and the label of its yes.
    Question([&'static str; 3]),
    /// Text to select and copy by hand.
    Text(String),
}

/// The state of the menu's buttons.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    /// The link of the player's own board, if one is open.
    pub board: String,
    /// Whether New game has put a game away here.
    pub can_take_back: bool,
    /// Whether there are moves to replay or review.
    pub has_moves: bool,
}

/// One board's records.
#[derive(Clone, Debug, PartialEq)]
pub struct RecordCard {
    /// The board.
    pub name: &'static str,
    /// Its biggest bake, once a game has been played.
    pub biggest: Option<Tile>,
    /// That bake in words.
    pub caption: String,
    /// Best score, best with no undo or hint, games played, games that reached the goal.
    pub figures: [u64; 4],
}

/// A game that can be replayed.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    /// The list that it is in: `best`, `recent` or `dailies`.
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

/// The backup page.
#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    /// Whether storage is taking the saves.
    pub is_saving: bool,
    /// What the chosen file holds, a line each; empty until one is read.
    pub contents: String,
    /// The games in progress that it would replace; empty if there are none.
    pub clashes: String,
}

impl App {
    /// The open dialog, and a remark to show in it.
    pub fn dialog(&self) -> Option<(DialogView, &str)> {
        let view = match self.dialog.as_ref()? {
            Dialog::Panel(panel) => self.panel(*panel),
            Dialog::Check(check) => DialogView::Question(self.question(check)),
            Dialog::Review => DialogView::Review(self.reviewing.as_ref()?.view()),
            Dialog::Text(text) => DialogView::Text(text.clone()),
        };
        Some((view, &self.remark))
    }

    #[inline(never)] // Browsers compile a function when it is first called, so keep this out of start-up.
    fn panel(&self, panel: Panel) -> DialogView {
        let game = self.game();
        match panel {
            Panel::Menu => DialogView::Menu(Menu {
                board: match self.place {
                    Place::Own(size) if !self.is_practice() => Link::Own(size).to_string(),
                    Place::Daily if !self.is_practice() => Link::Today.to_string(),
                    _ => String::new(),
                },
                can_take_back: self.playback.is_none() && self.put_away_game().is_some(),
                has_moves: !game.moves().is_empty(),
            }),
            Panel::Records => DialogView::Records(record_cards(&self.saves)),
            Panel::DisplayCase => DialogView::DisplayCase(self.saves.records.finest_bake()),
            Panel::Settings => DialogView::Settings,
            Panel::Calendar => DialogView::Calendar(self.calendar()),
            Panel::More => DialogView::More,
            Panel::Picture => DialogView::Picture(
                game.board(),
                self.title(),
                Count(game.score(), "point").to_string(),
            ),
            Panel::Replays => DialogView::Replays(listings(&self.saves)),
            Panel::Watch => DialogView::Watch,
            Panel::Guide => DialogView::Guide,
            Panel::Backup => DialogView::Backup(self.backup_page()),
        }
    }

    fn question(&self, check: &Check) -> [&'static str; 3] {
        match (check, self.place) {
            (Check::NewGame, Place::Own(_)) => {
                ["End this game?", "It is still in progress. Your records stay.", "New game"]
            }
            (Check::NewGame, Place::Daily) => [
                "End this attempt?",
                "The day's result becomes final, and the board starts over as practice.",
                "New game",
            ],
            (Check::NewGame, Place::Practice(_)) => [
                "End this game?",
                "The practice board starts over, with the same tiles.",
                "New game",
            ],
            (Check::Erase, _) => [
                "Erase all data?",
                "Every game, record, daily result and setting in this browser goes, for good.",
                "Erase everything",
            ],
            (Check::Peek(..), _) => [
                "Look at the daily's tiles?",
                "Your attempt is still open and this shows its tiles, so it counts as a hint.",
                "Show me",
            ],
        }
    }

    fn backup_page(&self) -> Backup {
        let (mut contents, mut clashes) = (String::new(), String::new());
        if let Some(backup) = &self.backup {
            for RecordCard { name, figures: [best, _, played, _], .. } in record_cards(backup) {
                contents += &format!("{name}: {}, best {}\n", Count(played, "game"), Number(best));
            }
            let fronts = Kind::ALL.into_iter().filter_map(|kind| backup.rack(kind).0.first());
            let in_progress = fronts.filter(|attempt| attempt.is_in_progress()).count();
            contents += &format!("{} in progress", Count(in_progress as u64, "game"));
            for start in self.saves.clashes(backup) {
                clashes += if clashes.is_empty() { "" } else { ", " };
                clashes += &game_name(start);
            }
        }
        Backup { is_saving: self.is_saving, contents, clashes }
    }
}

fn record_cards(saves: &Saves) -> Vec<RecordCard> {
    let card = |name, Figures { marks, played, won }| RecordCard {
        name,
        biggest: (played > 0).then_some(marks.biggest),
        caption: if played > 0 { Bake(marks.biggest).to_string() } else { "Not played yet".into() },
        figures: [marks.score, marks.unaided, played, won],
    };
    let of_size = |size| card(board_name(size), saves.records.figures(size));
    vec![
        of_size(Size::Four),
        card("Daily 4×4", saves.all_days().figures()),
        of_size(Size::Three),
        of_size(Size::Five),
    ]
}

fn listings(saves: &Saves) -> Vec<Listing> {
    let archive = saves.all_games();
    let best =
        Size::ALL.into_iter().filter_map(|size| archive.best(size)).map(|past| ("best", past));
    let rest = archive
        .games()
        .iter()
        .map(|past| (if past.is_daily() { "dailies" } else { "recent" }, past));
    best.chain(rest).map(|(list, past)| listing(list, past)).collect()
}

fn listing(list: &'static str, past: &PastGame) -> Listing {
    let PastGame { start, ref moves, date, score, biggest } = *past;
    let title = match start {
        Start::Daily(_) => game_name(start),
        _ => format!("{} · {}", game_name(start), ShortDate(date)),
    };
    let detail = format!("{} · {}", Count(score, "point"), Count(moves.len() as u64, "move"));
    Listing {
        list,
        title,
        detail,
        biggest,
        link: Link::Replay { start, moves: moves.clone() }.to_string(),
    }
}
