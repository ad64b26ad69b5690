//! The dialog over the game: a page of the menu, a question, the review or text to copy.

use mulberry_engine::{Game, players::Habit};

use crate::{Panel, games::Place, saves::Backup};

/// How many months the calendar turns back.
const CALENDAR_MONTHS: i32 = 1200;

/// Each dialog holds its own state, which goes when it closes.
pub(crate) enum Dialog {
    Panel(Panel),
    /// The calendar, turned this many months from the present one.
    Calendar(i32),
    /// The backup page, with a file that has been read but not yet imported.
    Import(Box<Backup>),
    Ask(Confirmation),
    Review,
    /// Text to select and copy by hand.
    Text(String),
}

/// A step that needs a yes first.
pub(crate) enum Confirmation {
    NewGame(Place),
    Erase,
    /// It would show the coming tiles of a daily whose result is not yet final.
    Peek(Viewing, Box<Game>),
}

/// A way to look at a game that shows its tiles.
#[derive(Clone, Copy)]
pub(crate) enum Viewing {
    Replay,
    /// Watching a simple player, or the baker for `None`.
    Watch(Option<Habit>),
    Review,
}

#[derive(Default)]
pub(crate) struct Overlay {
    dialog: Option<Dialog>,
    /// A notice inside the dialog.
    remark: String,
}

impl Overlay {
    pub(crate) fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub(crate) fn is_open(&self) -> bool {
        self.dialog.is_some()
    }

    pub(crate) fn remark(&self) -> &str {
        &self.remark
    }

    pub(crate) fn set_remark(&mut self, remark: String) {
        self.remark = remark;
    }

    pub(crate) fn open(&mut self, dialog: Dialog) {
        *self = Self { dialog: Some(dialog), remark: String::new() };
    }

    pub(crate) fn close(&mut self) {
        *self = Self::default();
    }

    pub(crate) fn turn_calendar(&mut self, months: i32) {
        let shown = match self.dialog {
            Some(Dialog::Panel(Panel::Calendar)) => 0,
            Some(Dialog::Calendar(shown)) => shown,
            _ => return,
        };
        self.open(Dialog::Calendar(shown.saturating_add(months).clamp(-CALENDAR_MONTHS, 0)));
    }

    /// Closes the open question, if there is one, and gives what it asked.
    pub(crate) fn take_confirmation(&mut self) -> Option<Confirmation> {
        match self.dialog.take_if(|dialog| matches!(dialog, Dialog::Ask(_)))? {
            Dialog::Ask(confirmation) => Some(confirmation),
            _ => None,
        }
    }

    /// Gives the backup that has been read, if there is one, and leaves its page open.
    pub(crate) fn take_backup(&mut self) -> Option<Backup> {
        let Dialog::Import(backup) = self.dialog.take_if(|it| matches!(it, Dialog::Import(_)))?
        else {
            return None;
        };
        self.open(Dialog::Panel(Panel::Backup));
        Some(*backup)
    }
}
