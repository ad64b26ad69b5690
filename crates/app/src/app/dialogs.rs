//! Opening and closing the dialog, and the questions that it asks.

use mulberry_engine::Date;

use super::{App, HintState};
use crate::{Intent, Panel};

/// What the dialog over the game holds.
#[derive(Clone, Debug)]
pub(crate) enum Dialog {
    Panel(Panel),
    Check(Check),
    Review,
    /// Text to select and copy by hand.
    Text(String),
}

/// A step that needs a yes first.
#[derive(Clone, Debug)]
pub(crate) enum Check {
    NewGame,
    Erase,
    /// The intent would show the coming tiles of this date's open attempt.
    Peek(Date, Box<Intent>),
}

impl App {
    pub(super) fn show(&mut self, dialog: Dialog) {
        self.close();
        self.pause();
        self.dialog = Some(dialog);
    }

    pub(super) fn close(&mut self) {
        (self.dialog, self.backup, self.month) = (None, None, 0);
        self.remark.clear();
    }

    pub(super) fn confirm(&mut self) {
        let Some(Dialog::Check(check)) = self.dialog.clone() else { return };
        self.close();
        match check {
            Check::NewGame => self.new_game(),
            Check::Erase => self.erase(),
            Check::Peek(date, intent) => {
                self.count_peek(date);
                self.may_peek = true;
                self.apply(*intent);
                self.may_peek = false;
            }
        }
    }

    /// Puts away whatever is on top.
    pub(super) fn dismiss(&mut self) {
        if self.dialog.is_some() {
            self.close();
        } else if self.hint != HintState::Idle {
            self.hint = HintState::Idle;
        } else if self.card().is_some() {
            self.put_card_away();
        } else {
            self.notices.pop();
        }
    }
}
