//! Everything that can be asked of the app, grouped by the feature that carries it out.

use mulberry_engine::{
    Board, Date, Direction, Game, LateStart, Start, Tile, hint::Advice, players::Habit,
};

use crate::{
    baker::{Answer, Progress},
    editor::Edit,
    pages::{ListKind, Panel},
    saves::{BackupError, BoardKey, Setting},
};

/// A control that every scene has, and to which each scene gives its own meaning.
/// [`App::intent_for`](crate::App::intent_for) turns it into an [`Intent`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A swipe, an arrow key or an arrow button.
    Slide(Direction),
    /// The Undo button or its key.
    Undo,
    /// The Redo button or its key.
    Redo,
    /// The Hint button or its key.
    Hint,
    /// The Menu button's key.
    Menu,
    /// The New game button.
    NewGame,
    /// The Try again button.
    TryAgain,
    /// The Escape key.
    Dismiss,
    /// The browser's Back. Where it means nothing here, it leaves the site.
    Back,
}

macro_rules! intents {
    ($($(#[$doc:meta])* $feature:ident($intent:ident),)+) => {
        /// Something that the player, the browser, the worker or another feature wants to happen.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Intent {
            $($(#[$doc])* $feature($intent),)+
        }

        $(impl From<$intent> for Intent {
            fn from(intent: $intent) -> Self {
                Self::$feature(intent)
            }
        })+
    };
}

intents! {
    /// Playing by hand, and choosing the game on the screen.
    Play(PlayIntent),
    /// Hints, the coach and a replay's ratings.
    Advice(AdviceIntent),
    /// Replays, and games that the computer plays.
    Playback(PlaybackIntent),
    /// The review of a game.
    Review(ReviewIntent),
    /// Lessons, puzzles and late starts.
    School(SchoolIntent),
    /// The orders of a day.
    Order(OrderIntent),
    /// The board editor and the paste field.
    Editor(EditorIntent),
    /// The page that lists the player's games.
    GameList(GameListIntent),
    /// Links and results for friends.
    Share(ShareIntent),
    /// The table of friends.
    Standings(StandingsIntent),
    /// Installing the game.
    Install(InstallIntent),
    /// Exporting, importing and erasing the saves, and having the browser keep them.
    Backup(BackupIntent),
    /// The player's settings.
    Settings(SettingsIntent),
    /// The dialog, its pages and its questions.
    Menu(MenuIntent),
}

/// See [`Intent::Play`]. These are all that [`App::play`](crate::App::play) takes.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayIntent {
    /// Make a move.
    Slide(Direction),
    /// Take a move back.
    Undo,
    /// Make an undone move again.
    Redo,
    /// Close the card or the table, and play on.
    KeepGoing,
    /// Close the topmost of the hint, the card, the table and the notice.
    Dismiss,
    /// Start again, asking first if a game is in progress. From a daily, go to the classic board.
    NewGame,
    /// Start again without asking.
    StartOver,
    /// Return to the game that New game replaced.
    TakeBack,
    /// Go on with the unfinished game that has this [handle](crate::view::UnfinishedGame::handle).
    Resume(u64),
    /// The address now has this fragment.
    Follow(String),
    /// Open a link that was pasted, or that a button holds.
    OpenLink(String),
    /// Open this link to today's board or orders, in place of an earlier day's.
    ShowToday(String),
    /// Leave a replay, a watched game, an exercise or an order for the game before it, or leave
    /// practice for the player's own game.
    GoHome,
    /// Practise the tiles of this start.
    Practise(Start),
    /// Practise from the present board of this game, with the same tiles to come.
    PlayOn(Box<Game>),
    /// Make a second try at this reviewed game, from after this many of its moves.
    Retry(Box<Game>, usize),
    /// Show the replay of this game.
    Replay(Box<Game>),
    /// Play on by hand from a replay or a watched game, as practice, beginning with this move if
    /// there is one.
    TakeOver(Option<Direction>),
    /// Pause a replay or a watched game, and step through it by hand.
    Seek(Seek),
    /// Accept what the notice offers.
    AcceptOffer,
    /// Close the notice.
    DismissNotice,
    /// Time has passed, or another tab may have saved.
    Wake,
    /// Tell the player about the loading of the page's files.
    Loading(LoadEvent),
}

/// News about the page's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadEvent {
    /// The late code could not be loaded, and something is waiting for it.
    Failed,
    /// The late code has loaded.
    Done,
    /// A new build is ready for the next load.
    UpdateReady,
    /// The site's address now redirects to another, so this copy gets no more updates.
    SiteMoved,
}

/// See [`Intent::Advice`].
#[derive(Clone, Debug, PartialEq)]
pub enum AdviceIntent {
    /// Ask the baker for a move, if hints are on.
    Hint,
    /// Rate the moves on a board that the player has just set up, even if hints are off.
    RatePosition,
    /// Turn a replay's ratings on or off.
    ToggleRatings,
    /// The worker has given this advice about this board.
    Advised(Board, Advice),
    /// Ask the worker for its next step toward the exact odds.
    Study,
    /// The worker has finished studying this board. The advice is present if the exact odds were
    /// found.
    Studied(Board, Option<Advice>),
}

/// See [`Intent::Playback`].
#[derive(Clone, Debug, PartialEq)]
pub enum PlaybackIntent {
    /// Replay the game on the screen.
    Replay,
    /// Watch a simple player play on from here, or the baker for `None`.
    Watch(Option<Habit>),
    /// Play, pause or change the speed.
    Control(Control),
    /// The next move is due.
    Tick,
    /// The worker has chosen this move on this board.
    Advised(Board, Direction),
}

/// A place to go to in a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    /// One move on.
    Forward,
    /// One move back.
    Back,
    /// The board after this many moves, or the last board.
    To(usize),
}

/// A control of a replay or a watched game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Play if paused, else pause.
    PlayPause,
    /// Go to the next speed, or from the fastest to the slowest.
    CycleSpeed,
    /// Go to the next faster speed, if there is one.
    SpeedUp,
    /// Go to the next slower speed, if there is one.
    SlowDown,
}

/// See [`Intent::Review`].
#[derive(Clone, Debug, PartialEq)]
pub enum ReviewIntent {
    /// Review the game on the screen.
    Open,
    /// Show the latest review again.
    Reopen,
    /// Replay the reviewed game, from after this many moves.
    ReplayFrom(usize),
    /// Show the answer to the turning point on this board.
    Reveal(Board),
    /// Practise the reviewed game from after this many moves.
    TryFrom(usize),
    /// The worker has got this far with the review that has this number.
    Progressed(u64, Progress),
    /// Forget the latest review.
    Forget,
}

/// See [`Intent::School`].
#[derive(Clone, Debug, PartialEq)]
pub enum SchoolIntent {
    /// Open the lesson with this name.
    OpenLesson(String),
    /// Open the stored puzzle on this board.
    OpenPuzzle(Board),
    /// Begin a new try at this late start.
    DealLateStart(LateStart),
    /// Go back to the page that the lesson or puzzle was opened from.
    Leave,
    /// Try the turning points of the latest review as puzzles.
    LearnFromReview,
    /// Try the puzzles that have been kept.
    LearnFromMistakes,
    /// Make a move in the lesson or puzzle.
    Slide(Direction),
    /// Begin the lesson or puzzle again.
    Retry,
    /// Go on to the next lesson or puzzle.
    Next,
    /// Ask the baker for a move.
    Hint,
    /// Close the hint.
    HideHint,
    /// Have the baker play on from a solved puzzle.
    SeeSequel,
    /// The baker's next move after a solved puzzle is due.
    Tick,
    /// The worker has given this advice about this board.
    Advised(Board, Advice),
}

/// See [`Intent::Order`].
#[derive(Clone, Debug, PartialEq)]
pub enum OrderIntent {
    /// Open the orders that a link names.
    Open {
        /// Their date, or `None` for today.
        date: Option<Date>,
        /// Whether the link asks for practice.
        wants_practice: bool,
        /// Whether the link has a friend's result.
        is_from_friend: bool,
    },
    /// Practise the orders of this date.
    Practise(Date),
    /// Make the [unchosen attempt](crate::view::DayOrders::unchosen) with this index the result of
    /// this date.
    Choose(Date, usize),
    /// Make a move in the order.
    Slide(Direction),
    /// Go on from a try that has ended.
    GoOn,
    /// Have the baker play the solution of an order that has no try left.
    ShowSolution,
    /// The next step of the solution is due.
    Tick,
    /// The saves or the date have changed under the order.
    Refresh,
}

/// See [`Intent::Editor`].
#[derive(Clone, Debug, PartialEq)]
pub enum EditorIntent {
    /// Show the editor, with the board that is on the screen or the draft that was made from it.
    Open,
    /// Change the board in the editor.
    Edit(Edit),
    /// Play the editor's board, with its ratings.
    OpenDraft,
    /// Open what was pasted: a link, a backup, or a bare board with its ratings. In the editor, a
    /// board takes the draft's place.
    Paste(String),
}

/// See [`Intent::GameList`].
#[derive(Clone, Debug, PartialEq)]
pub enum GameListIntent {
    /// Show the whole of one list.
    ShowAll(ListKind),
    /// Ask whether to end the unfinished game that has this handle.
    AskToEnd(u64),
    /// End the unfinished game that has this handle for good.
    End(u64),
    /// Make the unchosen first attempt that has this handle its day's result.
    MakeResult(u64),
}

/// See [`Intent::Share`].
#[derive(Clone, Debug, PartialEq)]
pub enum ShareIntent {
    /// Share the game on the screen.
    Share(ShareForm),
    /// Copy what would be shared.
    Copy(ShareForm),
    /// Answer the question of the first share with this name, which is empty to skip it, and go on
    /// with that share.
    GiveName(String),
    /// The text has reached the clipboard.
    Copied,
    /// This text could be neither shared nor copied.
    NotShared(String),
}

/// What to share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareForm {
    /// The result, with its challenge or daily link.
    Result,
    /// The same tiles with a score to beat.
    Challenge,
    /// The present board.
    Position,
    /// Every move so far.
    Replay,
}

/// See [`Intent::Standings`].
#[derive(Clone, Debug, PartialEq)]
pub enum StandingsIntent {
    /// Show the table of the game on the screen.
    Show,
    /// Remove the friend whose row has this [key](crate::view::StandingsRow::removal).
    Remove(String),
}

/// See [`Intent::Install`].
#[derive(Clone, Debug, PartialEq)]
pub enum InstallIntent {
    /// The game can now be installed in this way, or in none.
    Possible(Option<Installation>),
    /// Begin to install the game.
    Install,
    /// This is the installed game, and it does not share the browser's storage.
    HasOwnStorage,
}

/// A way to install the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Installation {
    /// The browser has a question of its own that the page may show.
    Prompt,
    /// The player adds the game to the home screen, where it gets storage of its own.
    ByHand,
}

/// See [`Intent::Backup`].
#[derive(Clone, Debug, PartialEq)]
pub enum BackupIntent {
    /// Save everything to a file.
    Export,
    /// Copy the backup as text, for a browser that saves no files.
    Copy,
    /// Show what importing the backup in this text would do.
    Read(String),
    /// A file could not be made into text.
    Refuse(BackupError),
    /// Choose the result of a date on which the backup has another first attempt.
    ChooseResult {
        /// The date.
        date: Date,
        /// Whether the backup's attempt is chosen.
        from_backup: bool,
    },
    /// Merge the backup that was read.
    Import,
    /// Erase all data without asking.
    Erase,
    /// The browser would ask the player before it promises to keep the saves.
    PersistenceNeedsConsent,
    /// Ask the browser to keep the saves, even if it then asks the player.
    Persist,
}

/// See [`Intent::Settings`].
#[derive(Clone, Debug, PartialEq)]
pub enum SettingsIntent {
    /// Change a setting to one of its choices.
    Set(Setting, String),
    /// Change the name in the player's links.
    SetName(String),
    /// The new language could not be loaded, so go back to this choice.
    RestoreLanguage(String),
}

/// See [`Intent::Menu`].
#[derive(Clone, Debug, PartialEq)]
pub enum MenuIntent {
    /// Show a page.
    Open(Panel),
    /// Show one bake of the collection.
    OpenBake(Tile),
    /// Show the progress on this board.
    ShowProgress(BoardKey),
    /// Show the page of a day in the calendar.
    OpenDay(Date),
    /// Turn the calendar this many months.
    TurnCalendar(i32),
    /// Close the dialog.
    Close,
    /// Show a question.
    Ask(Confirmation),
    /// Answer yes to the open question.
    Confirm,
    /// Answer no to the open question, and go back to the page that asked it.
    Cancel,
}

/// A step that needs a yes first.
#[derive(Clone, Debug, PartialEq)]
pub enum Confirmation {
    /// Replacing the unfinished game on the screen.
    NewGame,
    /// Ending the unfinished game that has this handle.
    End(u64),
    /// Making the unchosen first attempt that has this handle its day's result.
    MakeResult(u64),
    /// Erasing all data.
    Erase,
}

impl Intent {
    /// Whether it shows that the player is there. Other intents can come while nobody is.
    pub(crate) fn is_from_player(&self) -> bool {
        match self {
            Self::Play(intent) => intent.is_from_player(),
            Self::Advice(intent) => *intent == AdviceIntent::Hint,
            Self::Install(_)
            | Self::Backup(BackupIntent::PersistenceNeedsConsent)
            | Self::Order(OrderIntent::Open { .. } | OrderIntent::Refresh) => false,
            _ => true,
        }
    }
}

impl PlayIntent {
    pub(crate) fn is_from_player(&self) -> bool {
        !matches!(self, Self::Wake | Self::Loading(_) | Self::ShowToday(_))
    }
}

impl From<Answer> for Intent {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Hint(board, advice) => AdviceIntent::Advised(board, advice).into(),
            Answer::Studying => AdviceIntent::Study.into(),
            Answer::Studied(board, advice) => AdviceIntent::Studied(board, advice).into(),
            Answer::Review(number, progress) => ReviewIntent::Progressed(number, progress).into(),
        }
    }
}
