//! When each bake was first made, and how often. Both follow from the games that count.

use mulberry_engine::{Date, Tile};

use super::{First, GameResult, Saves};

/// Every game that counts, as far as anything is kept of it.
pub(crate) struct Baking {
    games: Vec<GameResult>,
    /// Whether the records count no game but these.
    has_every_game: bool,
}

impl Baking {
    /// How often the player has made `bake`, and whether it may have been more often.
    pub(crate) fn times_made(&self, bake: Tile) -> (u64, bool) {
        let mut games = self.games.iter().filter(|game| game.biggest >= bake);
        let times = games.clone().map(|game| game.times_made(bake)).sum();
        (times, !self.has_every_game || games.any(|game| !game.knows_tiles()))
    }

    fn earliest_game_with(&self, bake: Tile) -> Option<Date> {
        self.games.iter().filter(|game| game.biggest >= bake).map(|game| game.date).min()
    }
}

impl Saves {
    pub(crate) fn baking(&self) -> Baking {
        let mut games = self.all_results();
        for (_, attempt) in self.library.games().filter(|(_, it)| it.is_in_progress()) {
            let (Some(ticket), board) = (&attempt.ticket, attempt.game.board()) else { continue };
            let game = GameResult::new(attempt.start(), ticket.date, 0, board.biggest());
            // An undo can have reopened a game that already has a result.
            games.retain(|other| !other.is_same_game(&game));
            games.push(game.with_tiles_of(Some(board)));
        }
        Baking { has_every_game: games.len() as u64 >= self.records.games_played(), games }
    }

    pub(crate) fn first(&self, bake: Tile) -> Option<&First> {
        self.firsts.get(bake)
    }

    pub(crate) fn note_first(&mut self, bake: Tile, today: Date) {
        self.firsts.edit().note(First::new(bake, today, false));
    }

    /// Dates each bake that was made with no note taken: by the earliest game that has it, or else
    /// by `today`, if that is given.
    pub(crate) fn fill_in_firsts(&mut self, today: Option<Date>) {
        let made = Tile::bakes().skip(1).filter(|&bake| bake <= self.records.finest_bake());
        let undated = Vec::from_iter(made.filter(|&bake| self.first(bake).is_none()));
        if undated.is_empty() {
            return;
        }
        let baking = self.baking();
        for bake in undated {
            let earliest = baking.earliest_game_with(bake);
            if let Some(date) = earliest.or(today) {
                let or_before = !baking.has_every_game || earliest.is_none();
                self.firsts.edit().note(First::new(bake, date, or_before));
            }
        }
    }
}
