//! The dialog over the game: a page of the menu, a question, the review or text to copy.

use mulberry_engine::{Date, Game, Tile, players::Habit};

use crate::{
    Edit, Panel,
    editor::Draft,
    games::Place,
    saves::{Backup, Handle, Preview},
    view::{ListKind, Series},
};

/// How many months the calendar turns back.
const CALENDAR_MONTHS: i32 = 1200;

/// Each dialog holds its own state, which goes when it closes.
pub(crate) enum Dialog {
    Panel(Panel),
    /// The calendar, turned this many months from the present one.
    Calendar(i32),
    /// The backup page, with a file that has been read but not yet imported.
    Import(Box<Import>),
    Ask(Confirmation),
    Review,
    Editor(Draft),
    Progress(Series),
    /// One bake of the display case.
    Bake(Tile),
    /// A link to a lesson. It shows nothing, and waits for the code that opens it.
    Lesson(String),
    /// Text to select and copy by hand.
    Text(String),
}

pub(crate) struct Import {
    pub(crate) backup: Backup,
    pub(crate) preview: Preview,
}

/// A step that needs a yes first.
pub(crate) enum Confirmation {
    NewGame(Place),
    /// Ending an unfinished game.
    End(Handle),
    /// Making an unchosen first attempt its day's result.
    MakeResult(Handle),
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
    /// Playing it by hand, as scratch.
    Practice,
}

#[derive(Default)]
pub(crate) struct Overlay {
    dialog: Option<Dialog>,
    /// A notice inside the dialog.
    remark: String,
    /// The lists of games that are shown whole. They stay so while a question is asked.
    full_lists: Vec<ListKind>,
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
        (self.dialog, self.remark) = (Some(dialog), String::new());
    }

    pub(crate) fn close(&mut self) {
        *self = Self::default();
    }

    pub(crate) fn full_lists(&self) -> &[ListKind] {
        &self.full_lists
    }

    pub(crate) fn show_all(&mut self, list: ListKind) {
        self.full_lists.push(list);
    }

    /// Whether the open page needs the summaries of old games.
    pub(crate) fn needs_history(&self) -> bool {
        matches!(
            self.dialog,
            Some(
                Dialog::Panel(Panel::Records | Panel::Progress)
                    | Dialog::Progress(_)
                    | Dialog::Bake(_)
            )
        )
    }

    pub(crate) fn turn_calendar(&mut self, months: i32) {
        let shown = match self.dialog {
            Some(Dialog::Panel(Panel::Calendar)) => 0,
            Some(Dialog::Calendar(shown)) => shown,
            _ => return,
        };
        self.open(Dialog::Calendar(shown.saturating_add(months).clamp(-CALENDAR_MONTHS, 0)));
    }

    pub(crate) fn edit(&mut self, edit: Edit) {
        if let Some(Dialog::Editor(draft)) = &mut self.dialog {
            draft.apply(edit);
            self.remark.clear();
        }
    }

    pub(crate) fn choose(&mut self, date: Date, is_backups: bool) {
        if let Some(Dialog::Import(import)) = &mut self.dialog {
            let clashes = import.preview.clashes.iter_mut().filter(|clash| clash.ours.date == date);
            clashes.for_each(|clash| clash.takes_theirs = is_backups);
        }
    }

    /// Closes the open question, if there is one, and gives what it asked.
    pub(crate) fn take_confirmation(&mut self) -> Option<Confirmation> {
        match self.dialog.take_if(|dialog| matches!(dialog, Dialog::Ask(_)))? {
            Dialog::Ask(confirmation) => Some(confirmation),
            _ => None,
        }
    }

    pub(crate) fn drop_new_game_question(&mut self) {
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Ask(Confirmation::NewGame(_))));
    }

    /// Gives the backup that has been read, if there is one, and leaves its page open.
    pub(crate) fn take_backup(&mut self) -> Option<Import> {
        let Dialog::Import(import) = self.dialog.take_if(|it| matches!(it, Dialog::Import(_)))?
        else {
            return None;
        };
        self.open(Dialog::Panel(Panel::Backup));
        Some(*import)
    }
}
