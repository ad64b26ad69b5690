use mulberry_engine::{Date, Direction, Tile, players::Habit};
use strum::EnumString;

use crate::{
    BackupError, Edit, Setting,
    baker::Answer,
    saves::{DAY, Time, midnight},
    view::{ListKind, Series},
};

/// What the app may know of the world as an intent arrives.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// The player's local date.
    pub today: Date,
    /// The minutes until the next local midnight, rounded up.
    pub minutes_left: u32,
    /// Fresh random bits, for a new game's seed.
    pub entropy: u64,
}

impl Moment {
    pub(crate) fn time(self) -> Time {
        midnight(self.today) + (DAY - Time::from(self.minutes_left) * 60).max(0)
    }
}

/// Something that the player, the browser or the worker wants to happen.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Make a move.
    Slide(Direction),
    /// Take a move back.
    Undo,
    /// Make an undone move again.
    Redo,
    /// Ask the baker for a move. In a replay, turn the ratings on or off.
    Hint,
    /// Put the card away and play on.
    KeepGoing,
    /// Start again, asking first if a game is in progress. From a daily, go to the classic board.
    NewGame,
    /// Return to the game that New game put away.
    TakeBack,
    /// Go on with the unfinished game that has this [handle](crate::view::UnfinishedGame::handle).
    Resume(u64),
    /// End the unfinished game that has this handle for good, asking first.
    End(u64),
    /// Make the unchosen first attempt that has this handle its day's result, asking first.
    MakeResult(u64),
    /// Show the whole of one list of games.
    ShowAll(ListKind),
    /// Play the tiles of the game on the screen again, as practice.
    TryAgain,
    /// Put away the topmost of the panel, the hint, the card and the notice.
    Dismiss,
    /// Show a panel.
    Open(Panel),
    /// Show one bake of the display case.
    OpenBake(Tile),
    /// Close the panel.
    Close,
    /// Answer no to the open question, and go back to the page that asked it.
    Cancel,
    /// Answer yes to the open question.
    Confirm,
    /// Accept what the notice offers.
    AcceptOffer,
    /// Put the notice away.
    DismissNotice,
    /// Change a setting to one of its choices.
    Set(Setting, String),
    /// The address now has this fragment.
    Follow(String),
    /// Open a link that was pasted, or that a button stands for.
    OpenLink(String),
    /// Open what was pasted: a link, a backup, or a bare board with its ratings.
    Paste(String),
    /// Show the board editor.
    OpenEditor,
    /// Change the board in the editor.
    Edit(Edit),
    /// Open the editor's board, with its ratings.
    OpenDraft,
    /// Leave a replay or a watch for where it began, or practice for the player's own game.
    GoHome,
    /// Turn the calendar this many months.
    TurnCalendar(i32),
    /// Share the game on the screen.
    Share(ShareForm),
    /// Copy what would be shared.
    Copy(ShareForm),
    /// The shared text reached the clipboard.
    Copied,
    /// This text could be neither shared nor copied.
    NotShared(String),
    /// Replay the game on the screen.
    Replay,
    /// Review the game on the screen.
    Review,
    /// Practise the reviewed game from after this many moves.
    TryFrom(usize),
    /// Try the turning points of the latest review as puzzles.
    LearnFromReview,
    /// Try the puzzles that have been kept.
    LearnFromMistakes,
    /// Go on to the next lesson or puzzle.
    Next,
    /// Have the baker play on from a solved puzzle.
    SeeSequel,
    /// Show the progress of these games.
    ShowProgress(Series),
    /// Watch a simple player play on from here, or the baker for `None`.
    Watch(Option<Habit>),
    /// Steer a replay or a watched game.
    Control(Control),
    /// The wait of [`Effect::Wait`](crate::Effect::Wait) is over.
    Tick,
    /// The worker has answered.
    Answer(Answer),
    /// Save everything to a file.
    Export,
    /// Copy the backup as text, for a browser that saves no files.
    CopyBackup,
    /// Look inside the text of a backup.
    ReadBackup(String),
    /// A file could not be made into text.
    RefuseBackup(BackupError),
    /// Choose whose first attempt is to stand on a date where the backup has another.
    ChooseResult {
        /// The date.
        date: Date,
        /// Whether it is the backup's.
        from_backup: bool,
    },
    /// Merge the backup that was read.
    Import,
    /// Erase all data, asking first.
    Erase,
    /// The browser would ask the player before it promises to keep the saves.
    PersistenceNeedsConsent,
    /// Ask the browser to keep the saves, even if it then asks the player.
    Persist,
    /// Time has passed, or another tab may have saved.
    Wake,
    /// A new build is ready for the next load.
    UpdateReady,
    /// The panels' markup, or the code that loads late, could not be loaded.
    PanelsMissing,
}

impl Intent {
    /// Whether it is a move, an undo, a redo or a hint.
    pub const fn is_play(&self) -> bool {
        matches!(self, Self::Slide(_) | Self::Undo | Self::Redo | Self::Hint)
    }

    /// Whether [`App::handle_basic`](crate::App::handle_basic) carries it out. The basic intents
    /// are enough to play a game, follow a link and step through a replay.
    pub const fn is_basic(&self) -> bool {
        matches!(
            self,
            Self::Slide(_)
                | Self::Undo
                | Self::Redo
                | Self::KeepGoing
                | Self::Control(
                    Control::Forward
                        | Control::Back
                        | Control::Seek(_)
                        | Control::Faster
                        | Control::SpeedUp
                        | Control::Slower
                        | Control::TakeOver
                )
                | Self::Follow(_)
                | Self::OpenLink(_)
                | Self::GoHome
                | Self::Dismiss
                | Self::DismissNotice
                | Self::UpdateReady
                | Self::PanelsMissing
                | Self::Wake
        )
    }
}

/// A page of the menu. It parses from its name, such as `display-case`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "each is named by its heading")]
pub enum Panel {
    Menu,
    Records,
    DisplayCase,
    Settings,
    Calendar,
    More,
    Picture,
    Replays,
    Guide,
    Backup,
    Lessons,
    Progress,
    Strategy,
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

/// A control of a replay or a watched game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Play if paused, else pause.
    PlayPause,
    /// Pause and go one move on.
    Forward,
    /// Pause and go one move back.
    Back,
    /// Go to the board after this many moves, or to the last.
    Seek(usize),
    /// The next speed, round to the slowest after the fastest.
    Faster,
    /// The next faster speed, if there is one.
    SpeedUp,
    /// The next slower speed.
    Slower,
    /// Play on from here by hand, as practice.
    TakeOver,
}
