//! The latest review. It outlasts its dialog, so that coming back to it costs nothing.

use mulberry_engine::{Board, Date, Game};

use crate::{
    baker::{Progress, Question},
    saves::Puzzle,
};

#[derive(Default)]
pub(crate) struct Reviews {
    latest: Option<(Game, Progress)>,
    /// How many of the first moves of that game were not the player's.
    moves_by_others: usize,
    /// The boards of the turning points that the player has tried, or asked the answer to.
    revealed: Vec<Board>,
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
    pub(crate) fn begin(&mut self, game: Game, moves_by_others: usize) -> Option<Question> {
        self.moves_by_others = moves_by_others;
        if matches!(&self.latest, Some((done, Progress::Done(_))) if *done == game) {
            return None;
        }
        self.number += 1;
        self.revealed.clear();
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

    /// The turning points that were the player's own moves, as puzzles that are added `today`.
    pub(crate) fn puzzles(&self, today: Date) -> Vec<Puzzle> {
        let Some((_, Progress::Done(report))) = &self.latest else { return Vec::new() };
        let own = report.turning_points.iter().filter(|it| it.moves_before >= self.moves_by_others);
        own.map(|point| Puzzle::new(point, today)).collect()
    }

    pub(crate) fn reveal(&mut self, board: Board) {
        self.revealed.push(board);
    }

    pub(crate) fn is_revealed(&self, board: Board) -> bool {
        self.revealed.contains(&board)
    }

    pub(crate) fn clear(&mut self) {
        self.latest = None;
    }
}
