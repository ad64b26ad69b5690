//! The main screen.

use std::cmp::Ordering;

use mulberry_engine::{Board, Direction, Start, Tile};

use crate::{
    App,
    app::{HintState, Place, Playback, Source, Standing},
    saves::Kind,
    words::{Bake, Count, Number, game_name},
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

/// The win card, or the card at the end.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// Whether it is the win card.
    pub is_win: bool,
    /// What happened.
    pub heading: &'static str,
    /// The biggest bake.
    pub biggest: Tile,
    /// The score and that bake in words.
    pub summary: String,
    /// Who won a challenge, or what the result means; may be empty.
    pub verdict: String,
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

    fn best(&self) -> u64 {
        if self.place == Place::Daily && self.playback.is_none() {
            let attempts = self.saves.rack(Kind::Daily).0.iter().map(|attempt| attempt.marks.score);
            attempts.fold(self.saves.days.figures().marks.score, u64::max)
        } else {
            self.saves.records.figures(self.game().start().size()).marks.score
        }
    }

    fn line(&self) -> String {
        let (attempt, board) = (self.attempt(), self.game().board());
        if let Some(playback) = &self.playback {
            return playback_line(playback);
        }
        if let HintState::Shown { words, .. } = &self.hint {
            return words.clone();
        }
        if let Some(tile) = self.first_bake {
            return format!("New in your display case: {}!", tile.bake());
        }
        if board.is_stuck() {
            return "No moves left.".into();
        }
        if attempt.closed {
            return "This result is final. Moves from here are practice.".into();
        }
        if let Some(beat) = attempt.beat {
            let lead =
                if attempt.game.score() > beat { "You have beaten" } else { "Score to beat:" };
            return format!("{lead} {}", Number(beat));
        }
        if !attempt.has_begun() && self.saves.records.games_played() == 0 {
            return "Swipe or use the arrow keys to join matching bakes.".into();
        }
        let next = Tile::from_exponent(board.biggest().exponent() + 1).unwrap_or(board.biggest());
        let lead = if attempt.game.has_goal() { "Next" } else { "Goal" };
        format!("{lead}: {}", Bake(next.max(board.size().goal())))
    }

    pub(crate) fn card(&self) -> Option<Card> {
        let attempt = self.attempt();
        let (board, score) = (attempt.game.board(), attempt.game.score());
        let is_win = attempt.awaits_cheer();
        let heading = match () {
            () if self.playback.is_some() => return None,
            () if is_win => "You win!",
            () if self.is_card_hidden => return None,
            () if board.is_stuck() => "Game over!",
            () if attempt.closed => "The day's result",
            () => return None,
        };
        let verdict = match attempt
            .beat
            .map(|beat| (score.cmp(&beat), Number(beat), score.abs_diff(beat)))
        {
            Some((Ordering::Greater, beat, gap)) => {
                format!("You beat your friend's {beat} by {}.", Number(gap))
            }
            Some((_, beat, _)) if is_win && !board.is_stuck() => {
                format!("Keep going to beat {beat}.")
            }
            Some((Ordering::Equal, beat, _)) => format!("A tie with your friend at {beat}."),
            Some((Ordering::Less, beat, gap)) => {
                format!("Your friend wins with {beat}, by {}.", Number(gap))
            }
            None if attempt.closed && self.standing(self.now.today) == Standing::Fresh => {
                "A new daily board is ready.".into()
            }
            None if !self.is_practice() && score == self.best() => "Your best score yet.".into(),
            None => String::new(),
        };
        let summary = format!("{}\n{}", Count(score, "point"), Bake(board.biggest()));
        Some(Card { is_win, heading, biggest: board.biggest(), summary, verdict })
    }
}

fn playback_line(playback: &Playback) -> String {
    let game = &playback.game;
    let player = match &playback.source {
        Source::Replay { score, .. } => {
            let (played, moves) = (Number(game.played() as u64), Number(game.moves().len() as u64));
            return format!(
                "Replay: move {played} of {moves}, ending on {}",
                Count(*score, "point")
            );
        }
        Source::Baker => "The baker".into(),
        Source::Simple(habit, _) => format!("The {} player", habit.name()),
    };
    let doing = if game.board().is_stuck() {
        "has no moves left."
    } else {
        "is playing. Move to take over."
    };
    format!("{player} {doing}")
}
