//! The dialog over the game: a page of the menu, a question, the review or text to copy.

use mulberry_engine::{Date, Tile};

use crate::{
    editor::Draft,
    intent::{Confirmation, ShareIntent},
    pages::{ListKind, Panel},
    saves::{Backup, BoardKey, Preview},
};

/// The open dialog with its state, which is dropped when the dialog closes.
pub(crate) enum Dialog {
    Panel(Panel),
    /// The calendar, turned this many months from the present one.
    Calendar(i32),
    /// The page of one day, and how far the calendar that led to it was turned.
    Day(Date, i32),
    /// The backup page, with a file that has been read but not yet imported.
    Import(Box<Import>),
    Ask(Confirmation),
    Review,
    Editor(Draft),
    Progress(BoardKey),
    /// One bake of the collection.
    Bake(Tile),
    /// The question of the player's name, and the share that waits for it.
    Name(ShareIntent),
    /// Text to select and copy by hand.
    Text(String),
}

pub(crate) struct Import {
    pub(crate) backup: Backup,
    pub(crate) preview: Preview,
}

#[derive(Default)]
pub(crate) struct Overlay {
    dialog: Option<Dialog>,
    /// A notice inside the dialog.
    remark: String,
    /// The lists of games that the player has expanded. They stay expanded while a question is
    /// open.
    full_lists: Vec<ListKind>,
}

impl Overlay {
    pub(crate) fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub(crate) fn dialog_mut(&mut self) -> Option<&mut Dialog> {
        self.dialog.as_mut()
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
                Dialog::Panel(Panel::Boards | Panel::Records | Panel::Progress)
                    | Dialog::Progress(_)
                    | Dialog::Bake(_)
            )
        )
    }

    /// How many months from the present one the calendar is turned, also behind a day's page.
    pub(crate) fn calendar_month(&self) -> i32 {
        match self.dialog {
            Some(Dialog::Calendar(months) | Dialog::Day(_, months)) => months,
            _ => 0,
        }
    }

    /// Closes the open question, if there is one, and returns what it asked.
    pub(crate) fn take_confirmation(&mut self) -> Option<Confirmation> {
        match self.dialog.take_if(|dialog| matches!(dialog, Dialog::Ask(_)))? {
            Dialog::Ask(confirmation) => Some(confirmation),
            _ => None,
        }
    }

    pub(crate) fn close_new_game_question(&mut self) {
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Ask(Confirmation::NewGame)));
    }

    /// Closes the preview of an import, if it is open, and returns what it showed.
    pub(crate) fn take_import(&mut self) -> Option<Import> {
        match self.dialog.take_if(|dialog| matches!(dialog, Dialog::Import(_)))? {
            Dialog::Import(import) => Some(*import),
            _ => None,
        }
    }
}
