//! The line of text above the tray.

use mulberry_engine::Tile;

use crate::{
    App,
    app::{HintState, Place, Playback, ReviewState, Source},
    saves::STREAK_TILE,
    words::{Bake, Count, Number},
};

impl App {
    /// The most pressing thing that there is to say.
    pub(super) fn line(&self) -> String {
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
        if attempt.closed {
            return "This result is final. Any more play is practice.".into();
        }
        if board.is_stuck() {
            return "No moves left.".into();
        }
        if let Some(lesson) = self.lesson() {
            return lesson;
        }
        if let Some(beat) = attempt.beat {
            let lead =
                if attempt.game.score() > beat { "You have beaten" } else { "Score to beat:" };
            return format!("{lead} {}", Number(beat));
        }
        if !attempt.has_begun() && self.saves.records.games_played() == 0 {
            return "Swipe or use the arrow keys to join matching bakes.".into();
        }
        if self.place == Place::Daily && !attempt.has_begun() {
            return "One board for everyone today. Your first attempt counts.".into();
        }
        if self.place == Place::Daily && attempt.marks.biggest.value() < STREAK_TILE {
            return format!("Bake {STREAK_TILE}, or play to the end, for your streak.");
        }
        let next = Tile::from_exponent(board.biggest().exponent() + 1).unwrap_or(board.biggest());
        let lead = if attempt.game.has_goal() { "Next" } else { "Goal" };
        format!("{lead}: {}", Bake(next.max(board.size().goal())))
    }

    /// What the review said of this board, when it is a turning point being practised.
    fn lesson(&self) -> Option<String> {
        let reviewing = self.reviewing.as_ref().filter(|_| self.is_practice())?;
        let ReviewState::Done(report) = &reviewing.state else { return None };
        let slip = report.slips.iter().find(|slip| slip.advice.board == self.game().board())?;
        Some(format!("Try {} here, not {}.", slip.advice.direction, slip.advice.worse.first()?))
    }
}

fn playback_line(playback: &Playback) -> String {
    let game = &playback.game;
    let player = match &playback.source {
        Source::Replay { score, .. } => {
            let (played, moves) = (Number(game.played() as u64), Number(game.moves().len() as u64));
            let points = Count(*score, "point");
            return format!("Replay: move {played} of {moves}, ending on {points}");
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
