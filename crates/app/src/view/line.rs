//! The line of text above the tray.

use mulberry_engine::Tile;

use super::Viewer;
use crate::{
    saves::STREAK_TILE,
    scene::{Play, Scene},
    words::{Bake, BakeName, Phrase, Player, msg},
};

impl Viewer<'_> {
    /// The most pressing thing that there is to say.
    pub(super) fn line(self) -> String {
        if let Some(advice) = self.scene.advice() {
            return advice.text.clone();
        }
        let game = self.scene.game(self.games);
        let message: &dyn Phrase = match self.scene {
            Scene::Play(play) => return self.line_in_play(play),
            Scene::Exercise(exercise) => &exercise.line,
            Scene::Replay(replay) => &msg::LineReplay {
                played: &game.played(),
                moves: &game.moves().len(),
                points: &msg::Points { count: replay.final_score() },
            },
            Scene::Watch(watch) if game.board().is_stuck() => {
                &msg::LineWatched { player: &Player(watch.habit()) }
            }
            Scene::Watch(watch) if !watch.is_playing() => &msg::LINE_PAUSED,
            Scene::Watch(watch) => &msg::LineWatching { player: &Player(watch.habit()) },
        };
        message.say(self.words)
    }

    fn line_in_play(self, play: &Play) -> String {
        let (attempt, is_daily) = (self.games.attempt(play.place()), play.place().is_daily());
        let board = attempt.game.board();
        let mistake = self.reviews.mistake_on(board).filter(|_| self.scene.is_practice());
        let retried =
            self.reviews.mistake_before(&attempt.game).filter(|_| self.scene.is_practice());
        let next = Tile::from_exponent(board.biggest().exponent() + 1).unwrap_or(board.biggest());

        let message: &dyn Phrase = if let Some(tile) = play.first_bake() {
            &msg::LineFirstBake { name: &BakeName(tile) }
        } else if attempt.closed {
            &msg::LINE_DAILY_FINAL
        } else if board.is_stuck() {
            &msg::LINE_STUCK
        } else if let Some(mistake) = mistake {
            &msg::LineRetry { played: &mistake.played }
        } else if let Some((mistake, direction)) = &retried {
            if mistake.better == *direction || mistake.as_good.contains(direction) {
                &msg::LineRetryGood { direction }
            } else {
                &msg::LineRetryBad { better: &mistake.better }
            }
        } else if let Some(score) = &attempt.beat {
            if attempt.game.score() > *score {
                &msg::LineBeaten { score }
            } else if attempt.is_beat_practice {
                &msg::LineToBeatPractice { score }
            } else {
                &msg::LineToBeat { score }
            }
        } else if !attempt.has_begun() && self.games.saves().records().games_played() == 0 {
            &msg::LINE_FIRST_VISIT
        } else if is_daily && !attempt.has_begun() {
            &msg::LINE_DAILY_FRESH
        } else if is_daily && attempt.marks.biggest.value() < STREAK_TILE {
            &msg::LineDailyStreak { number: &u64::from(STREAK_TILE) }
        } else if attempt.game.has_goal() {
            &msg::LineNext { bake: &Bake(next) }
        } else {
            &msg::LineGoal { bake: &Bake(board.size().goal()) }
        };
        message.say(self.words)
    }
}
