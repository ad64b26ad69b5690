//! What a move, an undo and a hint do to a game and to the records.

use mulberry_engine::{Direction, Game, Tile, Turn};

use super::{Games, Place};
use crate::saves::{BoardKey, Handle, SavedGame, Setting, stars};

/// A move that has been made.
pub(crate) struct Move {
    pub(crate) turn: Turn,
    /// The biggest tile that its merges made.
    pub(crate) made: Option<Tile>,
    pub(crate) feats: Vec<Feat>,
}

/// An achievement of one move, which the page celebrates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// The move made this tile, whose bake the player had never made before.
    FirstBake(Tile),
    /// The move passed the best score of all earlier games on this board.
    BestScore,
    /// The move earned the day a star, and it now has this many.
    Star(u8),
}

/// A game's current score and biggest tile.
#[derive(Clone, Copy)]
pub(crate) struct GameFigures {
    pub(crate) score: u64,
    pub(crate) biggest: Tile,
}

impl GameFigures {
    pub(crate) fn of(game: &Game) -> Self {
        Self { score: game.score(), biggest: game.board().biggest() }
    }

    /// They are known even where the game's moves are not.
    pub(crate) fn of_saved(game: &SavedGame) -> Self {
        let biggest = game.board().map_or(game.summary.marks.biggest, |board| board.biggest());
        Self { score: game.summary.score, biggest }
    }
}

impl Games {
    /// Makes a move; `None` if the direction is blocked.
    pub(crate) fn slide(&mut self, place: Place, direction: Direction) -> Option<Move> {
        self.game(place).board().slide(direction)?;
        let (biggest_bake, best) = (self.saves().records().biggest_bake(), self.best(place));
        let (handle, before) = (self.saved(place).handle(), self.saved(place).summary.clone());
        let (counts, now) = (!before.role.is_practice(), self.now);
        let ticket = (counts && !before.has_begun())
            .then(|| self.edit_saves().next_ticket(before.size, now.entropy));
        let turn = self.edit_as_latest(handle, |game| {
            if let Some(ticket) = ticket {
                game.begin(ticket, now.today);
            }
            if counts {
                game.update_record(best);
            }
            game.play(direction)
        })??;
        self.edit_saves().date_new_bakes(now.today);

        let made = turn.merges().map(|(_, tile)| tile).max();
        let was_below_record = before.marks.score <= self.saved(place).record();
        let feats = made.filter(|_| counts).into_iter().flat_map(|made| {
            let is_star = place.is_daily() && stars(made) > stars(before.marks.biggest);
            [
                is_star.then(|| Feat::Star(stars(made))),
                (made.bake_tile() > biggest_bake).then_some(Feat::FirstBake(made)),
                (was_below_record && self.holds_record(place)).then_some(Feat::BestScore),
            ]
        });
        Some(Move { turn, made, feats: feats.flatten().collect() })
    }

    /// The best score on the board of `place`. The dailies have a best score separate from the 4x4
    /// board's.
    pub(crate) fn best(&self, place: Place) -> u64 {
        let board = match place {
            Place::Daily(_) => BoardKey::Daily,
            _ => BoardKey::Size(self.saved(place).summary.size),
        };
        self.saves().records().marks(board).score
    }

    /// Whether the game counts, and its score is above that of every other on its board.
    pub(crate) fn is_best(&self, place: Place) -> bool {
        let saved = self.saved(place);
        let score = saved.summary.score;
        saved.summary.counts() && score > saved.record() && score >= self.best(place)
    }

    /// Whether the game has the best score, and an earlier game had set a record for it to beat.
    pub(crate) fn holds_record(&self, place: Place) -> bool {
        self.saved(place).record() > 0 && self.is_best(place)
    }

    /// Whether the player has yet to make a move in any game.
    pub(crate) fn is_newcomer(&self) -> bool {
        let saves = self.saves();
        saves.records().games_played() == 0
            && saves.games().iter().all(|it| !it.summary.has_begun())
    }

    /// Whether the player has made a move in any game or order.
    pub(crate) fn has_played_anything(&self) -> bool {
        !self.is_newcomer() || !self.saves().orders().is_empty() || self.streak().longest > 0
    }

    pub(crate) fn can_undo(&self, place: Place) -> bool {
        self.is_on(Setting::UNDO) && self.game(place).played() > self.saved(place).beginning()
    }

    pub(crate) fn undo(&mut self, place: Place) {
        self.edit_as_latest(self.saved(place).handle(), SavedGame::undo);
    }

    /// The move that Redo would make.
    pub(crate) fn redo_direction(&self, place: Place) -> Option<Direction> {
        let game = self.game(place);
        game.moves().get(game.played()).filter(|_| self.is_on(Setting::UNDO))
    }

    pub(crate) fn can_hint(&self, place: Place) -> bool {
        let saved = self.saved(place);
        let has_move = saved.has_moves() && !self.game(place).board().is_stuck();
        self.is_on(Setting::HINT) && has_move && !saved.is_win_card_pending()
    }

    /// Whether the settings allow the coach, who gives a hint and takes a move back.
    pub(crate) fn allows_coach(&self) -> bool {
        self.is_on(Setting::HINT) && self.is_on(Setting::UNDO)
    }

    /// Whether the coach looks at the moves at `place`. A first attempt at the daily is the
    /// player's alone, and a win is not interrupted.
    pub(crate) fn is_coached(&self, place: Place) -> bool {
        self.is_on(Setting::COACH)
            && self.allows_coach()
            && !place.is_daily()
            && !self.saved(place).is_win_card_pending()
    }

    /// Counts a hint in the game `handle`, unless it is over. No other game is touched.
    pub(crate) fn count_hint(&mut self, handle: Handle) {
        if self.saves().game(handle).is_some_and(|game| !game.summary.is_over()) {
            self.edit_saves().edit(handle, SavedGame::count_hint);
        }
    }

    /// Whether the result at `place` must not change, so that any more play is practice.
    pub(crate) fn is_final(&self, place: Place) -> bool {
        matches!(place, Place::Finished(_)) || self.saved(place).summary.is_final()
    }

    /// Records that a game's win card has been dismissed, so that it is not shown again.
    pub(crate) fn dismiss_win_card(&mut self, handle: Handle) {
        self.edit_saves().edit(handle, SavedGame::dismiss_win_card);
    }
}
