//! Runs a review in short steps: it judges every move, draws the graph, and then measures the
//! mistakes that lie where the chance fell.

use super::{
    Measure, Move, Review, TurningPoint, Verdict,
    candidates::{Candidate, EVALUATION_GAMES},
    chance_graph::ChanceGraph,
    first_pass::FirstPass,
    home_preference::HomePreference,
    level,
    selection::Selection,
    story::Story,
    trials::{self, TrialPlayer},
};
use crate::{Board, Chance, Game, hint::Search, odds};

/// The boards of one step, and of one step once the tiles outgrow four bits each, which is slower.
const BOARDS_PER_STEP: usize = 16;
const WIDE_BOARDS_PER_STEP: usize = 2;
/// A slight overestimate of the steps needed to work out the exact odds of one tile.
const STEPS_TO_SOLVE: usize = 300;

/// The trial games that are spread over the whole graph at the cheapest level, and the most that
/// one board gets.
const GRAPH_GAMES: u64 = 14_400;
const MAX_GAMES_A_BOARD: u64 = 90;
/// The further trial games from each of the last boards, where a loss must be told exactly.
const ENDING_GAMES: u64 = 20;

/// The most mistakes that are screened, and evaluated.
const MAX_SCREENED: usize = 100;
const MAX_EVALUATED: usize = 14;
/// What the cost of a mistake counts for in screening if the player recovered from it.
const RECOVERED_WEIGHT: f32 = 0.7;

/// The part of the work that a review has reached, with the count of its items that are done.
#[derive(Clone, Debug)]
enum Stage {
    Judging(usize),
    Sampling(TrialPlayer, usize),
    Screening(TrialPlayer, usize),
    Evaluating(TrialPlayer, usize),
    Done(Box<Review>),
}

/// A review in progress. The [module](super) has an example.
#[derive(Clone, Debug)]
pub struct Reviewer {
    selection: Selection,
    moves: Vec<Move>,
    last_board: Board,
    /// Whether the game has made the goal or a bigger tile, and did not begin with it.
    has_goal: bool,
    preference: HomePreference,
    stage: Stage,
    /// The steps spent on exact odds, and how many are expected.
    odds_steps: (usize, usize),
    judged: FirstPass,
    graph: ChanceGraph,
    /// The graph as it was before any mistake was measured.
    outline: Story,
    /// The mistakes that are still in question, with the most promising first.
    candidates: Vec<Candidate>,
    costly: Vec<TurningPoint>,
}

impl Reviewer {
    /// Prepares to review the moves that lead to the present board of `game`.
    pub fn new(game: &Game) -> Self {
        let selection = Selection::of(game);
        let moves = selection.moves(game);
        let mut aims = Vec::from_iter(moves.iter().filter_map(|it| odds::next_aim(&it.board)));
        aims.dedup();
        Self {
            last_board: game.board(),
            has_goal: game.has_goal()
                && moves
                    .first()
                    .is_some_and(|first| first.board.biggest() < game.board().biggest()),
            preference: HomePreference::of(moves.iter().map(|made| made.board)),
            stage: Stage::Judging(0),
            odds_steps: (0, STEPS_TO_SOLVE * aims.len()),
            judged: FirstPass::default(),
            graph: ChanceGraph::new(moves.len() + 1),
            outline: Story::default(),
            candidates: Vec::new(),
            costly: Vec::new(),
            selection,
            moves,
        }
    }

    /// Does one short step of the work. Once none is left, every call gives the review.
    ///
    /// The result does not depend on what else `search` has been used for.
    pub fn advance(&mut self, search: &mut Search) -> Option<Review> {
        self.stage = match self.stage {
            Stage::Judging(done) => self.judge(search, done),
            Stage::Sampling(player, done) => self.sample(search, player, done),
            Stage::Screening(player, done) => self.screen(search, player, done),
            Stage::Evaluating(player, done) => self.evaluate(search, player, done),
            Stage::Done(ref review) => return Some(*review.clone()),
        };
        if let Stage::Done(review) = &self.stage { Some(*review.clone()) } else { None }
    }

    /// The percentage of the work that is done. It never falls, and is 100 once [`Self::advance`]
    /// has returned the review.
    pub fn percent_done(&self) -> u8 {
        let (boards, (odds_done, odds_expected)) = (self.moves.len() + 1, self.odds_steps);
        // Each stage counts for a quarter, and the exact odds for as much as all of them.
        let quarters = match self.stage {
            Stage::Judging(done) => 25 * done / boards,
            Stage::Sampling(_, done) => 25 + 25 * done / boards,
            Stage::Screening(_, done) => 50 + 24 * done / MAX_SCREENED,
            Stage::Evaluating(_, done) => 75 + 24 * done / MAX_EVALUATED,
            Stage::Done(_) => return 100,
        };
        (100 * (quarters + odds_done.min(odds_expected)) / (100 + odds_expected)) as u8
    }

    /// The board after `at` moves.
    fn board(&self, at: usize) -> Board {
        self.moves.get(at).map_or(self.last_board, |made| made.board)
    }

    /// The boards of the step that begins with the board after `done` moves.
    fn next_boards(&self, done: usize) -> std::ops::Range<usize> {
        let is_narrow = trials::stays_narrow(&self.board(done));
        let count = if is_narrow { BOARDS_PER_STEP } else { WIDE_BOARDS_PER_STEP };
        done..(done + count).min(self.moves.len() + 1)
    }

    fn judge(&mut self, search: &mut Search, done: usize) -> Stage {
        let boards = self.next_boards(done);
        for at in boards.clone() {
            let board = self.board(at);
            // While the exact odds of this board are unfinished, a step works only on them.
            if search.study(&board) {
                self.odds_steps.0 += 1;
                return Stage::Judging(at);
            }
            let odds = search.odds(&board);
            if let Some(odds) = odds {
                self.graph.set(at, odds.chance());
            }
            if let Some(made) = self.moves.get_mut(at) {
                made.odds = odds;
                self.judged.add(search, *made);
            }
        }
        if boards.end <= self.moves.len() {
            return Stage::Judging(boards.end);
        }
        if self.last_board.is_stuck() {
            self.graph.set(self.moves.len(), Chance::NONE);
        }
        let inexact = &self.moves[self.moves.partition_point(|made| made.odds.is_some())..];
        let accuracy = self.judged.grades.accuracy();
        Stage::Sampling(level::trial_player(search, inexact, accuracy, self.preference), 0)
    }

    fn sample(&mut self, search: &mut Search, player: TrialPlayer, done: usize) -> Stage {
        let (boards, count) = (self.next_boards(done), self.moves.len() as u64 + 1);
        let spread = (GRAPH_GAMES / player.level.cost).min(MAX_GAMES_A_BOARD * count);
        for at in boards.clone() {
            // A long game has fewer trial games than boards, so some boards get none.
            let share = |at: usize| at as u64 * spread / count;
            let is_ending = self.moves.get(at).is_some_and(|made| made.is_near_loss);
            let extra = if is_ending { ENDING_GAMES } else { 0 };
            self.add_games(search, player, at, share(at + 1) - share(at) + extra);
        }
        if boards.end <= self.moves.len() {
            return Stage::Sampling(player, boards.end);
        }
        self.outline = Story::new(&self.health());
        let mut candidates = self.judged.mistakes.clone();
        candidates
            .iter_mut()
            .for_each(|it| it.priority *= self.outline.stakes(it.made.moves_before));
        self.candidates = most_promising(candidates, MAX_SCREENED);
        Stage::Screening(player, 0)
    }

    fn add_games(&mut self, search: &mut Search, player: TrialPlayer, at: usize, games: u64) {
        if games > 0 && !self.graph.is_known(at) {
            let first = (at as u64 + 1) << 32 | games << 16;
            self.graph.add(at, player.sample(search, &self.board(at), None, first..first + games));
        }
    }

    fn screen(&mut self, search: &mut Search, player: TrialPlayer, done: usize) -> Stage {
        let Some(candidate) = self.candidates.get(done) else {
            let mut candidates = std::mem::take(&mut self.candidates);
            candidates.retain(|candidate| candidate.priority > 0.0);
            self.candidates = most_promising(candidates, MAX_EVALUATED);
            return Stage::Evaluating(player, 0);
        };
        let (story, at) = (&self.outline, candidate.made.moves_before);
        let [before, after] = candidate.screen(search, player).map(|it| it.probability() as f32);
        let weight = if story.is_recovered(at, before, after) { RECOVERED_WEIGHT } else { 1.0 };
        self.candidates[done].priority = (weight * (before - after)).max(story.damage(at));
        Stage::Screening(player, done + 1)
    }

    fn evaluate(&mut self, search: &mut Search, player: TrialPlayer, done: usize) -> Stage {
        let Some(candidate) = self.candidates.get(done) else {
            return Stage::Done(Box::new(self.selection.renumber(self.finish(search))));
        };
        let story = &self.outline;
        if let Some(point) = candidate.evaluate(search, player).filter(|it| story.is_costly(it, 0))
        {
            // The graph takes the point's own figure, and a close look at what came of the move.
            if candidate.made.odds.is_none() {
                self.graph.set(point.moves_before, point.cost.after_better);
            }
            let games = EVALUATION_GAMES / player.level.cost / 2;
            self.add_games(search, player, point.moves_before + 1, games);
            self.costly.push(point);
        }
        Stage::Evaluating(player, done + 1)
    }

    fn health(&self) -> Vec<u8> {
        self.graph.percentages(self.last_board.is_stuck())
    }

    fn finish(&self, search: &mut Search) -> Review {
        let (health, FirstPass { grades, skills, mistakes }) = (self.health(), &self.judged);
        let story = Story::new(&health);
        let turning_points = story.turning_points(self.costly.clone());
        // Bad luck is blamed only if the full hint agrees, as far back as there is time to ask it.
        let mistake_at = |at: usize| {
            let Move { board, played, odds, is_near_loss, .. } = self.moves[at];
            let is_mistake = mistakes.binary_search_by_key(&at, |it| it.made.moves_before).is_ok()
                || is_near_loss
                    && search.judge(&board, odds).is_some_and(|it| it.is_mistake(played));
            is_mistake.then_some(played)
        };
        let verdict = match (self.moves.len(), self.last_board.is_stuck()) {
            (0, true) => Verdict::Unplayable,
            (0, false) => Verdict::Unplayed,
            (_, true) => story.cause(&turning_points, mistake_at),
            (_, false) if self.has_goal => Verdict::Made(self.last_board.biggest()),
            (_, false) => Verdict::Open,
        };
        let mut measures =
            Vec::from_iter((0..health.len()).map(|at| (at, Measure::of(&self.board(at)))));
        measures.dedup_by_key(|(_, measure)| *measure);
        Review {
            judged_moves: self.moves.len(),
            accuracy: grades.accuracy(),
            good_moves: grades.good_moves(),
            home: self.preference.home(),
            measures,
            verdict,
            to_work_on: skills.weakest(),
            done_well: skills.strongest(&turning_points),
            health,
            turning_points,
        }
    }
}

fn most_promising(mut candidates: Vec<Candidate>, most: usize) -> Vec<Candidate> {
    candidates.sort_by(|a, b| b.priority.total_cmp(&a.priority));
    candidates.truncate(most);
    candidates
}
