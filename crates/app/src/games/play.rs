//! What a move, an undo and a hint do to a game and to the records.

use mulberry_engine::{Direction, Game, Tile, Turn};

use super::{Games, Place};
use crate::{
    Setting,
    saves::{Kind, stars},
};

/// A move that has been made.
pub(crate) struct Move {
    pub(crate) turn: Turn,
    /// The biggest tile that its merges made.
    pub(crate) made: Option<Tile>,
    pub(crate) feat: Option<Feat>,
}

/// Something that a move did which is worth a cheer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Feat {
    /// It made this tile, whose bake the player had never made.
    FirstBake(Tile),
    /// It passed the best score of the games before.
    BestScore,
    /// It made this tile, which earned the day a star.
    Star(Tile),
}

/// How far a game has come.
#[derive(Clone, Copy)]
pub(crate) struct Outcome {
    pub(crate) score: u64,
    pub(crate) moves: u64,
    pub(crate) biggest: Tile,
}

impl Outcome {
    pub(crate) fn of(game: &Game) -> Self {
        Self { score: game.score(), moves: game.played() as u64, biggest: game.board().biggest() }
    }
}

impl Games {
    /// Makes a move; `None` if the direction is blocked.
    pub(crate) fn slide(&mut self, place: Place, direction: Direction) -> Option<Move> {
        let (finest, best) = (self.saves.records().finest_bake(), self.best(place));
        let (attempt, counts) = (self.attempt(place), place.home_link().is_some());
        let undone = attempt.game.moves().get(attempt.game.played());
        if !counts {
            self.count_look(attempt.start(), place.kind().role());
        } else if undone.is_some_and(|undone| undone != direction) {
            // This move drops the undone ones, which may be the game's best line.
            self.saves.note_line(&attempt.clone());
        }
        let attempt = self.edit(place);
        let before = attempt.marks;
        let turn = attempt.play(direction)?;
        attempt.closed = place.is_daily() && attempt.game.board().is_stuck();

        let size = attempt.start().size();
        if counts && attempt.ticket.is_none() {
            let ticket = self.saves.next_ticket(size, self.now.today, self.now.entropy);
            let attempt = self.edit(place);
            (attempt.ticket, attempt.record) = (Some(ticket), best);
        }
        let made = turn.merges().map(|(_, tile)| tile).max();
        let feat = match made.filter(|_| counts) {
            Some(made) if made.bake_tile() > finest => Some(Feat::FirstBake(made)),
            Some(_) if before.score <= self.attempt(place).record && self.holds_record(place) => {
                Some(Feat::BestScore)
            }
            Some(made) if place.is_daily() && stars(made) > stars(before.biggest) => {
                Some(Feat::Star(made))
            }
            _ => None,
        };
        Some(Move { turn, made, feat })
    }

    /// The best score on the board of `place`. The dailies have their own.
    pub(crate) fn best(&self, place: Place) -> u64 {
        if place.is_daily() {
            let attempts = self.saves.rack(Kind::Daily).iter().map(|attempt| attempt.marks.score);
            attempts.fold(self.saves.past_days().figures().marks.score, u64::max)
        } else {
            self.saves.records().figures(self.attempt(place).start().size()).marks.score
        }
    }

    /// Whether the game counts, and its score is above that of every other on its board.
    pub(crate) fn is_best(&self, place: Place) -> bool {
        let score = self.outcome(place).score;
        place.home_link().is_some()
            && score > self.attempt(place).record
            && score >= self.best(place)
    }

    /// Whether it is the best, and there was a record to beat.
    pub(crate) fn holds_record(&self, place: Place) -> bool {
        self.attempt(place).record > 0 && self.is_best(place)
    }

    /// Whether the player has yet to make a move in any game.
    pub(crate) fn is_newcomer(&self) -> bool {
        let has_begun = |kind| self.saves.rack(kind).iter().any(|attempt| attempt.has_begun());
        self.saves.records().games_played() == 0 && !Kind::ALL.into_iter().any(has_begun)
    }

    pub(crate) fn can_undo(&self, place: Place) -> bool {
        self.is_on(Setting::UNDO) && self.attempt(place).game.played() > 0
    }

    pub(crate) fn undo(&mut self, place: Place) {
        self.edit(place).undo();
    }

    /// The move that Redo would make.
    pub(crate) fn redo_direction(&self, place: Place) -> Option<Direction> {
        let game = &self.attempt(place).game;
        game.moves().get(game.played()).filter(|_| self.is_on(Setting::UNDO))
    }

    pub(crate) fn can_hint(&self, place: Place) -> bool {
        let attempt = self.attempt(place);
        self.is_on(Setting::HINT) && !attempt.game.board().is_stuck() && !attempt.awaits_cheer()
    }

    /// The game's figures. Those of a day whose moves are no longer kept come from its result.
    pub(crate) fn outcome(&self, place: Place) -> Outcome {
        let attempt = self.attempt(place);
        let day = match place {
            Place::Daily(date) if !attempt.has_begun() => self.saves.past_days().get(date),
            _ => None,
        };
        day.map_or_else(
            || Outcome::of(&attempt.game),
            |day| Outcome { score: day.score, moves: day.moves, biggest: day.marks.biggest },
        )
    }

    pub(crate) fn note_shared(&mut self, place: Place) {
        if self.attempt(place).has_begun() {
            self.edit(place).note_shared();
        }
    }

    /// Notes that the win card has had its turn.
    pub(crate) fn cheer(&mut self, place: Place) {
        self.edit(place).cheered = true;
    }
}
