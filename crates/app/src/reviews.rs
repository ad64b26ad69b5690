//! The latest review. It outlasts its dialog, so that coming back to it costs nothing.

use mulberry_engine::{Board, Date, Direction, Game, review::TurningPoint};

use crate::{
    baker::{Progress, Question},
    saves::Puzzle,
};

#[derive(Default)]
pub(crate) struct Reviews {
    latest: Option<(Game, Progress)>,
    /// The number of the latest review, which is used to ignore late answers about an earlier
    /// review.
    number: u64,
    /// The number of the last review whose findings were shown.
    shown: u64,
}

impl Reviews {
    pub(crate) fn latest(&self) -> Option<&(Game, Progress)> {
        self.latest.as_ref()
    }

    /// Makes `game` the game under review. Returns the question for the worker, or `None` if this
    /// game's review is already finished.
    pub(crate) fn begin(&mut self, game: Game) -> Option<Question> {
        if matches!(&self.latest, Some((done, Progress::Done(_))) if *done == game) {
            return None;
        }
        self.number += 1;
        let question = Question::Review(self.number, game.replay_link().to_string());
        self.latest = Some((game, Progress::Running(0)));
        Some(question)
    }

    /// Takes the worker's answer. Returns the question for the next step, if there is one.
    pub(crate) fn update(&mut self, number: u64, progress: Progress) -> Option<Question> {
        let (_, latest) = self.latest.as_mut().filter(|_| number == self.number)?;
        *latest = progress;
        matches!(latest, Progress::Running(_)).then_some(Question::More(number))
    }

    /// Returns the reviewed game the first time that it is called after its review has finished.
    pub(crate) fn take_unseen(&mut self) -> Option<&Game> {
        let (game, Progress::Done(_)) = self.latest.as_ref()? else { return None };
        (std::mem::replace(&mut self.shown, self.number) != self.number).then_some(game)
    }

    /// The turning points of the latest review, as puzzles that are added `today`.
    pub(crate) fn puzzles(&self, today: Date) -> Vec<Puzzle> {
        let Some((_, Progress::Done(report))) = &self.latest else { return Vec::new() };
        report.turning_points.iter().map(|point| Puzzle::new(point, today)).collect()
    }

    /// The turning point that was made on `board`.
    pub(crate) fn mistake_on(&self, board: Board) -> Option<&TurningPoint> {
        let (_, Progress::Done(report)) = self.latest.as_ref()? else { return None };
        report.turning_points.iter().find(|point| point.board == board)
    }

    /// The turning point on which the last move of `game` was made, with that move.
    pub(crate) fn mistake_before(&self, game: &Game) -> Option<(&TurningPoint, Direction)> {
        let (reviewed, Progress::Done(report)) = self.latest.as_ref()? else { return None };
        let kept = game.played().checked_sub(1).filter(|_| game.start() == reviewed.start())?;
        let point = report.turning_points.iter().find(|point| point.moves_before == kept)?;
        let is_same_line = game.moves().iter().take(kept).eq(reviewed.moves().iter().take(kept));
        game.moves().get(kept).filter(|_| is_same_line).map(|direction| (point, direction))
    }

    pub(crate) fn clear(&mut self) {
        self.latest = None;
    }
}
