//! The main screen.

use mulberry_engine::{Board, Direction, Start, Tile};

use super::Card;
use crate::{
    App,
    app::{HintState, Place, Standing},
    saves::Kind,
    words::game_name,
};

/// Everything outside the dialog.
#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    /// The tiles.
    pub board: Board,
    /// This game's score.
    pub score: u64,
    /// The record for this board.
    pub best: u64,
    /// Which game this is.
    pub title: String,
    /// Whether it leaves the records alone, and there is an own game to go back to.
    pub is_practice: bool,
    /// The line above the tray.
    pub line: String,
    /// A notice in place of that line, and its button's label if it has one.
    pub notice: Option<(String, Option<&'static str>)>,
    /// The hinted direction.
    pub hint: Option<Direction>,
    /// The directions that the hint warns against.
    pub risky: Vec<Direction>,
    /// What the last move made for the first time ever.
    pub first_bake: Option<Tile>,
    /// The display case holds this bake and all below it.
    pub finest_bake: Tile,
    /// Whether Undo would do anything.
    pub can_undo: bool,
    /// Whether Redo would.
    pub can_redo: bool,
    /// Whether Hint would.
    pub can_hint: bool,
    /// How today's board stands: `new`, `begun` or `done`.
    pub today: &'static str,
    /// Whether today's first attempt is the game on the screen.
    pub is_today: bool,
    /// The card over the tray.
    pub card: Option<Card>,
    /// The controls of a replay or a watched game.
    pub transport: Option<Transport>,
}

/// The state of a replay or a watched game.
#[derive(Clone, Debug, PartialEq)]
pub struct Transport {
    /// Whether it is moving.
    pub is_playing: bool,
    /// Its speed, such as `2×`.
    pub speed: &'static str,
    /// For a replay, the moves shown so far and the moves in all.
    pub progress: Option<(usize, usize)>,
}

impl App {
    /// The main screen as it stands.
    pub fn screen(&self) -> Screen {
        let (hint, risky) = match &self.hint {
            HintState::Shown { direction, risky, .. } => (Some(*direction), risky.clone()),
            HintState::Idle | HintState::Asked => (None, Vec::new()),
        };
        let is_by_hand = self.playback.is_none();
        let notice = self.notices.last();
        Screen {
            board: self.game().board(),
            score: self.game().score(),
            best: self.best(),
            title: self.title(),
            is_practice: self.is_practice(),
            line: self.line(),
            notice: notice
                .map(|notice| (notice.text.clone(), notice.offer.map(|offer| offer.label()))),
            hint,
            risky,
            first_bake: self.first_bake,
            finest_bake: self.saves.records.finest_bake(),
            can_undo: is_by_hand && self.can_undo(),
            can_redo: is_by_hand && self.can_redo(),
            can_hint: is_by_hand && self.can_hint(),
            today: match self.standing(self.now.today) {
                Standing::Fresh => "new",
                Standing::Open => "begun",
                Standing::Closed | Standing::Missed => "done",
            },
            is_today: !self.is_practice() && self.game().start() == Start::Daily(self.now.today),
            card: self.card(),
            transport: self.playback.as_ref().map(|playback| Transport {
                is_playing: playback.is_playing,
                speed: playback.speed_name(),
                progress: playback
                    .is_replay()
                    .then(|| (playback.game.played(), playback.game.moves().len())),
            }),
        }
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.playback.is_some() || self.place.kind() == Kind::Practice
    }

    pub(crate) fn title(&self) -> String {
        let start = self.game().start();
        let name = game_name(self.date_dealt_by(start).map_or(start, Start::Daily));
        if self.is_practice() { format!("Practice · {name}") } else { name }
    }

    pub(super) fn best(&self) -> u64 {
        if self.place == Place::Daily && self.playback.is_none() {
            let attempts = self.saves.rack(Kind::Daily).0.iter().map(|attempt| attempt.marks.score);
            attempts.fold(self.saves.days.figures().marks.score, u64::max)
        } else {
            self.saves.records.figures(self.game().start().size()).marks.score
        }
    }
}
