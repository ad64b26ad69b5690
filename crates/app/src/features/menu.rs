//! Opening and closing the dialog's pages, and answering its questions.

use crate::{
    intent::{BackupIntent, Confirmation, GameListIntent, MenuIntent, PlayIntent},
    overlay::Dialog,
    pages::Panel,
    ui::Ui,
};

/// How many months the calendar turns back.
const CALENDAR_MONTHS: i32 = 1200;

pub(crate) struct Feature<'a> {
    pub(crate) ui: &'a mut Ui,
}

impl Feature<'_> {
    pub(crate) fn update(&mut self, intent: MenuIntent) {
        let overlay = &mut self.ui.overlay;
        match intent {
            MenuIntent::Open(Panel::Calendar) => self.turn_calendar(0),
            MenuIntent::Open(panel) => overlay.open(Dialog::Panel(panel)),
            MenuIntent::OpenDay(date) => overlay.open(Dialog::Day(date, overlay.calendar_month())),
            MenuIntent::OpenBake(tile) => overlay.open(Dialog::Bake(tile.bake_tile())),
            MenuIntent::ShowProgress(board) => overlay.open(Dialog::Progress(board)),
            MenuIntent::TurnCalendar(months) => self.turn_calendar(months),
            MenuIntent::Close => overlay.close(),
            MenuIntent::Ask(confirmation) => overlay.open(Dialog::Ask(confirmation)),
            MenuIntent::Confirm => self.confirm(),
            MenuIntent::Cancel => self.cancel(),
        }
    }

    fn turn_calendar(&mut self, months: i32) {
        let shown = self.ui.overlay.calendar_month();
        let turned = shown.saturating_add(months).clamp(-CALENDAR_MONTHS, 0);
        self.ui.overlay.open(Dialog::Calendar(turned));
    }

    fn confirm(&mut self) {
        let ui = &mut *self.ui;
        match ui.overlay.take_confirmation() {
            Some(Confirmation::NewGame) => ui.send(PlayIntent::StartOver),
            Some(Confirmation::End(handle)) => ui.send(GameListIntent::End(handle)),
            Some(Confirmation::MakeResult(handle)) => ui.send(GameListIntent::MakeResult(handle)),
            Some(Confirmation::Erase) => ui.send(BackupIntent::Erase),
            None => {}
        }
    }

    /// A question that a page asked goes back to that page.
    fn cancel(&mut self) {
        let overlay = &mut self.ui.overlay;
        match overlay.take_confirmation() {
            Some(Confirmation::End(_) | Confirmation::MakeResult(_)) => {
                overlay.open(Dialog::Panel(Panel::Games));
            }
            Some(Confirmation::Erase) => overlay.open(Dialog::Panel(Panel::Backup)),
            Some(Confirmation::NewGame) | None => overlay.close(),
        }
    }
}
