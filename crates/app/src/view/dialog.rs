//! What the dialog shows.

use mulberry_engine::{Board, Tile};

use super::{Calendar, Listing, RecordCard, ReviewView, Viewer, lists};
use crate::{
    Panel,
    games::Place,
    overlay::{Confirmation, Dialog},
    saves::{self, Kind},
    words::{GameName, Phrase, msg},
};

/// The dialog over the game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct OpenDialog<'a> {
    /// Its page.
    pub view: DialogView,
    /// A notice inside it; may be empty.
    pub remark: &'a str,
}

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
    /// A board to draw.
    Photo(Picture),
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
    /// A question.
    Confirm(Confirm),
    /// Text to select and copy by hand.
    Text(String),
    /// [`Self::Photo`] as [`App::dialog`](crate::App::dialog) gives it: the board, its title and
    /// its score in words.
    Picture(Board, String, String),
    /// [`Self::Confirm`] as [`App::dialog`](crate::App::dialog) gives it: the heading, the
    /// explanation and the label of the yes.
    Question([&'static str; 3]),
}

impl DialogView {
    pub(crate) fn into_unnamed(self) -> Self {
        match self {
            Self::Photo(Picture { board, title, score, .. }) => Self::Picture(board, title, score),
            Self::Confirm(Confirm { heading, explanation, yes }) => {
                Self::Question([heading, explanation, yes])
            }
            other => other,
        }
    }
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

/// A picture of the board, to save or send.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Picture {
    /// The tiles.
    pub board: Board,
    /// Which game it is.
    pub title: String,
    /// The score in words.
    pub score: String,
    /// What a screen reader says of the picture.
    pub description: String,
}

/// A question with a yes and a Cancel.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Confirm {
    /// The question.
    pub heading: &'static str,
    /// What a yes would do.
    pub explanation: &'static str,
    /// The label of the yes.
    pub yes: &'static str,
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
    /// The question whether to replace those games, if there are any.
    pub question: Option<String>,
}

impl Viewer<'_> {
    pub(crate) fn dialog(self, dialog: &Dialog) -> Option<DialogView> {
        Some(match dialog {
            Dialog::Panel(panel) => self.panel(*panel),
            Dialog::Calendar(months) => DialogView::Calendar(self.calendar(*months)),
            Dialog::Import(backup) => DialogView::Backup(self.backup(Some(backup))),
            Dialog::Ask(confirmation) => DialogView::Confirm(self.confirm(confirmation)),
            Dialog::Review => DialogView::Review(self.review()?),
            Dialog::Text(text) => DialogView::Text(text.clone()),
        })
    }

    fn panel(self, panel: Panel) -> DialogView {
        let saves = self.games.saves();
        match panel {
            Panel::Menu => DialogView::Menu(self.menu()),
            Panel::Records => DialogView::Records(lists::record_cards(saves, self.words)),
            Panel::DisplayCase => DialogView::DisplayCase(saves.records().finest_bake()),
            Panel::Settings => DialogView::Settings,
            Panel::Calendar => DialogView::Calendar(self.calendar(0)),
            Panel::More => DialogView::More,
            Panel::Picture => DialogView::Photo(self.picture()),
            Panel::Replays => DialogView::Replays(lists::listings(saves, self.words)),
            Panel::Watch => DialogView::Watch,
            Panel::Guide => DialogView::Guide,
            Panel::Backup => DialogView::Backup(self.backup(None)),
        }
    }

    fn menu(self) -> Menu {
        let place = self.scene.place();
        Menu {
            board: place.and_then(Place::home_link).map(|it| it.to_string()).unwrap_or_default(),
            can_take_back: place.is_some_and(|place| self.games.can_take_back(place)),
            has_moves: !self.scene.game(self.games).moves().is_empty(),
        }
    }

    fn picture(self) -> Picture {
        let game = self.scene.game(self.games);
        let (title, score) = (self.title(), msg::Points { count: game.score() }.say(self.words));
        let description = msg::PictureDescription { title: &title, points: &score }.say(self.words);
        Picture { board: game.board(), title, score, description }
    }

    fn confirm(self, confirmation: &Confirmation) -> Confirm {
        let (heading, explanation, yes) = match confirmation {
            Confirmation::NewGame(Place::Own(_)) => {
                (msg::ASK_END_GAME, msg::ASK_END_OWN, msg::ASK_END_YES)
            }
            Confirmation::NewGame(Place::Daily) => {
                (msg::ASK_END_ATTEMPT, msg::ASK_END_DAILY, msg::ASK_END_YES)
            }
            Confirmation::NewGame(Place::Practice(_)) => {
                (msg::ASK_END_GAME, msg::ASK_END_PRACTICE, msg::ASK_END_YES)
            }
            Confirmation::Erase => (msg::ASK_ERASE, msg::ASK_ERASE_DETAIL, msg::ASK_ERASE_YES),
            Confirmation::Peek(..) => (msg::ASK_PEEK, msg::ASK_PEEK_DETAIL, msg::ASK_PEEK_YES),
        };
        let [heading, explanation, yes] =
            [heading, explanation, yes].map(|it| self.words.label(it));
        Confirm { heading, explanation, yes }
    }

    fn backup(self, file: Option<&saves::Backup>) -> Backup {
        let words = self.words;
        let starts = file.map(|file| self.games.saves().clashes(file)).unwrap_or_default();
        let clashes = words.list(starts.iter().map(|&start| GameName(start).say(words)));
        Backup {
            is_saving: self.notices.is_saving(),
            contents: file.map(|file| self.contents(file.saves())).unwrap_or_default(),
            question: starts.first().map(|_| msg::BackupClashes { games: &clashes }.say(words)),
            clashes,
        }
    }

    fn contents(self, saves: &saves::Saves) -> String {
        let mut lines = Vec::new();
        for RecordCard { name, best, played, .. } in lists::record_cards(saves, self.words) {
            let (board, games) = (&name.to_owned(), &msg::Games { count: played });
            lines.push(msg::BackupBoard { board, games, score: &best }.say(self.words));
        }
        let present = Kind::ALL.into_iter().filter_map(|kind| saves.rack(kind).first());
        let count = present.filter(|attempt| attempt.is_in_progress()).count() as u64;
        lines.push(msg::BackupInProgress { count }.say(self.words));
        lines.join("\n")
    }
}
