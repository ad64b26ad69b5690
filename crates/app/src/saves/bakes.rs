//! When each bake was first made, and how often. Both are worked out from the games that count in
//! the records.

use mulberry_engine::{Date, Tile};

use super::{Contents, First, Key, Summary};

impl Contents {
    fn games_with(&self, bake: Tile) -> Vec<&Summary> {
        self.counted_games(|game| game.marks.biggest >= bake)
    }

    /// Whether every game that the records count still has a summary. Version 1 counted some games
    /// without keeping anything of them.
    fn has_every_game(&self) -> bool {
        self.games_with(Tile::TWO).len() as u64 >= self.records.games_played()
    }

    /// How often the player has made `bake`, and whether it may have been more often.
    pub(crate) fn times_made(&self, bake: Tile) -> (u64, bool) {
        let games = self.games_with(bake);
        let times = games.iter().map(|game| game.times_made(bake)).sum();
        (times, !self.has_every_game() || games.iter().any(|game| !game.knows_tiles()))
    }

    pub(crate) fn first(&self, bake: Tile) -> Option<&First> {
        self.firsts.0.iter().find(|first| first.bake == bake)
    }

    /// The bakes that the records have, but whose first day is not known.
    pub(super) fn undated_bakes(&self) -> Vec<Tile> {
        let made = Tile::bakes().skip(1).filter(|&bake| bake <= self.records.biggest_bake());
        made.filter(|&bake| self.first(bake).is_none()).collect()
    }

    fn record_first(&mut self, first: First) {
        self.firsts.insert(first);
        self.mark_changed(Key::Firsts);
    }

    /// Dates the bakes that a move has just added to the records.
    pub(crate) fn date_new_bakes(&mut self, today: Date) {
        for bake in self.undated_bakes() {
            self.record_first(First { bake, date: today, or_before: false });
        }
    }

    /// Dates each undated bake by the earliest game that has it, or else by `today`.
    pub(super) fn date_old_bakes(&mut self, today: Date) {
        for bake in self.undated_bakes() {
            let earliest = self.games_with(bake).iter().map(|game| game.date).min();
            let or_before = earliest.is_none() || !self.has_every_game();
            self.record_first(First { bake, date: earliest.unwrap_or(today), or_before });
        }
    }
}
