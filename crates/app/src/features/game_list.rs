//! The buttons on the page of games that change a game without opening it.

use crate::{
    games::Games,
    intent::{Confirmation, GameListIntent},
    overlay::Dialog,
    pages::Panel,
    ui::Ui,
};

pub(crate) struct Feature<'a> {
    pub(crate) games: &'a mut Games,
    pub(crate) ui: &'a mut Ui,
}

impl Feature<'_> {
    pub(crate) fn update(&mut self, intent: GameListIntent) {
        match intent {
            GameListIntent::ShowAll(list) => self.ui.overlay.show_all(list),
            GameListIntent::AskToEnd(handle) => {
                if self.games.unfinished_game(handle).is_some() {
                    self.ui.overlay.open(Dialog::Ask(Confirmation::End(handle)));
                }
            }
            GameListIntent::End(handle) => {
                self.games.end(handle);
                self.ui.overlay.open(Dialog::Panel(Panel::Games));
            }
            GameListIntent::MakeResult(handle) => {
                self.games.choose_result(handle);
                self.ui.overlay.open(Dialog::Panel(Panel::Games));
            }
        }
    }
}
