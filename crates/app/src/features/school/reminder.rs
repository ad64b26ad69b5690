//! Reminding the player of puzzles that are due again.

use mulberry_engine::Date;

use crate::{games::Games, notices::Notice, ui::Ui};

#[derive(Default)]
pub(crate) struct Reminder {
    /// The day on which this tab last gave the reminder.
    last_day: Option<Date>,
}

impl Reminder {
    /// Shows a notice, once a day, if a puzzle that was missed on an earlier day is due.
    pub(crate) fn remind(&mut self, games: &Games, ui: &mut Ui) {
        let (school, today) = (games.saves().school(), games.now().today);
        if self.last_day != Some(today) && school.puzzles().iter().any(|it| it.is_due_again(today))
        {
            self.last_day = Some(today);
            ui.notify(Notice::PuzzlesDue(school.count_due(today)));
        }
    }
}
