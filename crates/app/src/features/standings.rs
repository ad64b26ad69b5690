//! Showing the table of the game on the screen, and removing a friend from it.

use crate::{
    games::Games, intent::StandingsIntent, notices::Notice, scene::Scene, ui::Ui, view::row_key,
};

pub(crate) struct Feature<'a> {
    pub(crate) games: &'a mut Games,
    pub(crate) scene: &'a mut Scene,
    pub(crate) ui: &'a mut Ui,
}

impl Feature<'_> {
    pub(crate) fn update(&mut self, intent: StandingsIntent) {
        match intent {
            StandingsIntent::Show => self.scene.set_table_open(true),
            StandingsIntent::Remove(key) => self.remove(&key),
        }
    }

    fn remove(&mut self, key: &str) {
        let Some(contest) = self.scene.contest(self.games) else { return };
        let friend = self.games.saves().friends_in(contest).find(|entry| row_key(entry) == key);
        if let Some(friend) = friend.cloned() {
            self.games.remove_friend(contest, &friend);
            self.ui.notices.withdraw(&Notice::TableFull);
            self.ui.notify(Notice::FriendRemoved);
        }
    }
}
