//! Playing by hand, and choosing the game on the screen. This is the only feature in the page's
//! first load, and the others load later.

mod links;
mod moves;
mod navigation;
mod notices;
mod refresh;

use mulberry_engine::Game;

use crate::{games::Games, intent::PlayIntent, scene::Scene, ui::Ui};

pub(crate) struct Feature<'a> {
    pub(crate) games: &'a mut Games,
    pub(crate) scene: &'a mut Scene,
    pub(crate) ui: &'a mut Ui,
}

impl Feature<'_> {
    pub(crate) fn update(&mut self, intent: PlayIntent) {
        match intent {
            PlayIntent::Slide(direction) => self.slide(direction),
            PlayIntent::Undo => self.undo(),
            PlayIntent::Redo => self.redo(),
            PlayIntent::KeepGoing => self.close_card(),
            PlayIntent::Dismiss => self.dismiss(),
            PlayIntent::NewGame => self.new_game(),
            PlayIntent::StartOver => self.start_over(),
            PlayIntent::TakeBack => self.undo_new_game(),
            PlayIntent::Resume(handle) => self.resume(handle),
            PlayIntent::Follow(fragment) => self.follow(&fragment),
            PlayIntent::OpenLink(text) | PlayIntent::ShowToday(text) => self.open_link(&text),
            PlayIntent::GoHome => self.enter_and_announce(self.home()),
            PlayIntent::Practise(start) => self.play_on(Game::new(start)),
            PlayIntent::PlayOn(game) => self.play_on(*game),
            PlayIntent::Retry(game, kept) => self.retry(&game, kept),
            PlayIntent::Replay(game) => self.replay(*game, None),
            PlayIntent::TakeOver(first_move) => self.take_over(first_move),
            PlayIntent::Seek(seek) => self.seek(seek),
            PlayIntent::AcceptOffer => self.accept_offer(),
            PlayIntent::DismissNotice => self.dismiss_notice(),
            PlayIntent::Wake => self.games.rescan(),
            PlayIntent::Loading(event) => self.report_loading(event),
        }
    }
}
