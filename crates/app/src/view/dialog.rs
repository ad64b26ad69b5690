//! What the dialog shows.

use mulberry_engine::Board;

use super::{
    Backup, BakeView, BakeryView, BoardChooser, Calendar, DayView, Draft, Findings, GameList,
    Picture, ProgressView, RecordCard, ReviewView, SchoolView, Sharing, Viewer, lists, records,
};
use crate::{
    baker::Progress,
    games::Place,
    intent::Confirmation,
    overlay::{Dialog, Overlay},
    pages::{ListKind, Panel},
    saves::Role,
    words::{Phrase, msg},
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
    /// The boards and the late starts to choose from.
    Boards(BoardChooser),
    /// The figures of each board that has been played.
    Records(Vec<RecordCard>),
    /// The player's collection.
    Bakery(BakeryView),
    /// One bake of it.
    Bake(BakeView),
    /// The settings, with the name in the player's links.
    Settings(String),
    /// The daily boards.
    Calendar(Calendar),
    /// One day's orders and daily board.
    Day(DayView),
    /// The forms of sharing.
    Sharing(Sharing),
    /// A board to draw.
    Picture(Picture),
    /// Games to resume or replay.
    Games(GameList),
    /// How to play.
    Guide,
    /// How to play well, with the simple players to watch.
    Strategy,
    /// Export, import and erase.
    Backup(Backup),
    /// The steps to install the game by hand.
    Install,
    /// The question of the player's name.
    Name,
    /// The wait for a game's review.
    Review(ReviewView),
    /// A finished review.
    Findings(Findings),
    /// The board editor.
    Editor(Draft),
    /// The lessons and the puzzles.
    School(SchoolView),
    /// The charts of one board.
    Progress(ProgressView),
    /// A question.
    Confirm(Confirm),
    /// Text to select and copy by hand.
    Text(String),
}

/// The state of the menu's buttons.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    /// Whether today's board or orders are open.
    pub is_today: bool,
    /// Whether there is a game on the screen for New game to act on.
    pub can_start_over: bool,
    /// Whether New game has replaced a game here that the player can take back.
    pub can_take_back: bool,
    /// Whether there is a game to review.
    pub can_review: bool,
}

/// A question with a yes and a Cancel.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Confirm {
    /// The question.
    pub heading: &'static str,
    /// What a yes would do.
    pub explanation: String,
    /// The label of the button that confirms.
    pub yes: &'static str,
    /// The game that it is about, if that may not be the one on the screen.
    pub game: Option<AskedGame>,
}

/// The game that a question is about.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AskedGame {
    /// Its board, its role and its date.
    pub title: String,
    /// Its score and length.
    pub detail: String,
    /// Its tiles, if they are known.
    pub board: Option<Board>,
}

impl Viewer<'_> {
    pub(crate) fn dialog(self, overlay: &Overlay) -> Option<DialogView> {
        Some(match overlay.dialog()? {
            Dialog::Panel(panel) => self.panel(*panel, overlay.full_lists()),
            Dialog::Calendar(months) => DialogView::Calendar(self.calendar(*months)),
            Dialog::Day(date, _) => DialogView::Day(self.day(*date)),
            Dialog::Import(import) => DialogView::Backup(self.backup(Some(import))),
            Dialog::Ask(confirmation) => DialogView::Confirm(self.confirm(confirmation)),
            Dialog::Review => self.review()?,
            Dialog::Editor(draft) => DialogView::Editor(draft.clone()),
            Dialog::Progress(board) => DialogView::Progress(self.progress(*board)),
            Dialog::Bake(tile) => DialogView::Bake(self.bake(*tile)),
            Dialog::Name(_) => DialogView::Name,
            Dialog::Text(text) => DialogView::Text(text.clone()),
        })
    }

    fn panel(self, panel: Panel, full_lists: &[ListKind]) -> DialogView {
        let saves = self.games.saves();
        match panel {
            Panel::Menu => DialogView::Menu(self.menu()),
            Panel::Boards => DialogView::Boards(self.board_chooser()),
            Panel::Today => DialogView::Day(self.today()),
            Panel::Records => DialogView::Records(records::record_cards(saves, self.words)),
            Panel::Bakery => DialogView::Bakery(self.bakery()),
            Panel::Settings => DialogView::Settings(saves.player().shown_name().as_str().into()),
            Panel::Install => DialogView::Install,
            Panel::Calendar => DialogView::Calendar(self.calendar(0)),
            Panel::Sharing => DialogView::Sharing(self.scene_viewer().sharing()),
            Panel::Picture => DialogView::Picture(self.scene_viewer().picture()),
            Panel::Games => DialogView::Games(self.game_list(full_lists)),
            Panel::Lessons => DialogView::School(self.school()),
            Panel::Progress => DialogView::Progress(self.progress(self.last_board())),
            Panel::Guide => DialogView::Guide,
            Panel::Strategy => DialogView::Strategy,
            Panel::Backup => DialogView::Backup(self.backup(None)),
        }
    }

    fn review(self) -> Option<DialogView> {
        let (game, progress) = self.reviews.latest()?;
        Some(match progress {
            Progress::Loading => DialogView::Review(ReviewView::Loading),
            Progress::Running(percent) => {
                DialogView::Review(ReviewView::Running((*percent).into()))
            }
            Progress::Failed => DialogView::Review(ReviewView::Failed),
            Progress::Done(report) => DialogView::Findings(self.findings(report, game)),
        })
    }

    fn menu(self) -> Menu {
        let place = self.scene.place();
        Menu {
            is_today: self.scene.is_today(self.games),
            can_start_over: place.is_some(),
            can_take_back: self.can_take_back(),
            can_review: self.scene.can_review(self.games),
        }
    }

    pub(super) fn can_take_back(self) -> bool {
        self.scene.place().is_some_and(|place| self.games.previous(place).is_some())
    }

    fn confirm(self, confirmation: &Confirmation) -> Confirm {
        let saves = self.games.saves();
        let asked = match *confirmation {
            Confirmation::End(handle) | Confirmation::MakeResult(handle) => saves.find(handle),
            _ => None,
        };
        let role_of = |handle| saves.game(handle).map(|game| game.summary.role);
        let (heading, explanation, yes) = match confirmation {
            Confirmation::NewGame => match self.scene.last_place() {
                place if self.games.has_too_many_unfinished(place) => {
                    (msg::ASK_END_GAME, msg::ASK_LIST_FULL, msg::ASK_NEW_YES)
                }
                Place::Own(_) => (msg::ASK_NEW, msg::ASK_NEW_OWN, msg::ASK_NEW_YES),
                Place::Practice(handle) if role_of(handle) == Some(Role::Challenge) => {
                    (msg::ASK_NEW, msg::ASK_NEW_CHALLENGE, msg::ASK_NEW_YES)
                }
                Place::Practice(handle) if role_of(handle) == Some(Role::Late) => {
                    (msg::ASK_NEW, msg::ASK_NEW_LATE, msg::ASK_NEW_YES)
                }
                _ => (msg::ASK_NEW, msg::ASK_NEW_PRACTICE, msg::ASK_NEW_YES),
            },
            Confirmation::End(handle) if role_of(*handle) == Some(Role::Daily) => {
                (msg::ASK_END_ATTEMPT, msg::ASK_END_DAILY, msg::ASK_END_YES)
            }
            Confirmation::End(_) => (msg::ASK_END_GAME, msg::ASK_END_DETAIL, msg::ASK_END_YES),
            Confirmation::MakeResult(_) => {
                (msg::ASK_RESULT, msg::ASK_RESULT_DETAIL, msg::ASK_RESULT_YES)
            }
            Confirmation::Erase => (msg::ASK_ERASE, msg::ASK_ERASE_DETAIL, msg::ASK_ERASE_YES),
        };
        let [heading, yes] = [heading, yes].map(|it| self.words.label(it));
        let ended = asked.filter(|_| matches!(confirmation, Confirmation::End(_)));
        let moves = ended.and_then(|game| self.games.moves_to_count(&game.summary));
        let warning = moves.map(|count| msg::AskEndStreak { count }.say(self.words));
        let explanation =
            self.words.sentences([explanation.say(self.words)].into_iter().chain(warning));
        let game = asked.map(|game| AskedGame {
            title: lists::title(game, self.words),
            detail: lists::detail(&game.summary, self.words),
            board: game.summary.board(),
        });
        Confirm { heading, explanation, yes, game }
    }
}
