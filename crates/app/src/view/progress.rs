//! Whether the player is getting better, on one board.

use mulberry_engine::{Size, Tile, technique::Skill};

use super::{SkillView, Viewer, records::played_boards};
use crate::{
    games::Place,
    saves::{BoardKey, Summary},
    words::{Phrase, Words, msg},
};

/// The most games that count as recent.
const RECENT_GAMES: usize = 20;
/// The most points in a chart.
const CHART_POINTS: usize = 40;
/// Averages that differ by less than this share are about the same.
const NOTABLE_CHANGE: f64 = 0.05;

/// The progress page.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ProgressView {
    /// The board that it is about.
    pub board: BoardKey,
    /// The boards to choose from, with their short names: all that were played, the classic one,
    /// and the one on the screen.
    pub boards: Vec<(BoardKey, String)>,
    /// How many have ended or been won, in words.
    pub games: String,
    /// How many ended at each bake, from the biggest down to the smallest that any did.
    pub endings: Vec<Ending>,
    /// Whether they are worth a chart, which a single game is not.
    pub shows_endings: bool,
    /// The scores over time; `None` with no game.
    pub scores: Option<Trend>,
    /// The share of good moves over time; `None` with no reviewed game.
    pub good_moves: Option<Trend>,
    /// The skill that reviews have named most often.
    pub habit: Option<SkillView>,
}

/// The games that ended at one bake.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ending {
    /// Their biggest tile.
    pub tile: Tile,
    /// How many there are.
    pub games: u64,
}

/// One figure over many games.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trend {
    /// What it shows, in a sentence.
    pub summary: String,
    /// The values to plot, earliest first. With many games, each point is the mean of several
    /// consecutive games. The list is empty if there is only one game.
    pub points: Vec<u64>,
    /// How many of the last points hold recent games.
    pub recent_points: usize,
    /// The value at the top of the chart.
    pub top: u64,
    /// That value in words.
    pub top_label: String,
    /// What a screen reader says of the chart.
    pub description: String,
}

impl Viewer<'_> {
    /// The board of the game that was last played by hand. Practice has none of its own.
    pub(super) fn last_board(self) -> BoardKey {
        match self.scene.last_place() {
            Place::Own(size) => BoardKey::Size(size),
            Place::Daily(_) => BoardKey::Daily,
            Place::Practice(_) | Place::Finished(_) => BoardKey::Size(Size::Four),
        }
    }

    pub(super) fn progress(self, board: BoardKey) -> ProgressView {
        let (words, saves) = (self.words, self.games.saves());
        let mut results = saves.counted_games(|it| it.is_result() && it.is_on(board));
        results.sort_unstable_by_key(|result| (result.time, result.score));
        let scores = Vec::from_iter(results.iter().map(|result| result.score));
        let shares = Vec::from_iter(results.iter().filter_map(|it| it.good_moves()).map(u64::from));
        let skills = Vec::from_iter(results.iter().filter_map(|result| result.skill()));
        let mut listed = vec![BoardKey::Size(Size::Four), self.last_board()];
        listed.extend(played_boards(saves).map(|(board, _)| board));
        let boards = BoardKey::all().filter(|it| listed.contains(it));
        ProgressView {
            board,
            boards: boards.map(|board| (board, board.say(words))).collect(),
            games: count_games(&results, words),
            endings: endings(&results),
            shows_endings: results.len() > 1,
            scores: (!scores.is_empty()).then(|| score_trend(&scores, words)),
            good_moves: (!shares.is_empty()).then(|| share_trend(&shares, words)),
            habit: self.habit(&skills),
        }
    }

    /// The skill that reviews have named most often. A tie goes to the skill that was named last.
    fn habit(self, skills: &[Skill]) -> Option<SkillView> {
        let mut counts = Vec::<(Skill, usize)>::new();
        for &skill in skills {
            let before = counts
                .iter()
                .position(|&(counted, _)| counted == skill)
                .map(|at| counts.remove(at));
            counts.push((skill, before.map_or(1, |(_, times)| times + 1)));
        }
        let (skill, times) = counts.into_iter().max_by_key(|&(_, times)| times)?;
        Some(
            self.skill_view(
                skill,
                &msg::ProgressHabit { times: &times, count: skills.len() as u64 },
            ),
        )
    }
}

fn count_games(results: &[&Summary], words: Words) -> String {
    let ended = results.iter().filter(|result| result.is_over()).count() as u64;
    let open = results.len() as u64 - ended;
    let sentences = [
        results.is_empty().then(|| msg::PROGRESS_NONE.say(words)),
        (ended > 0).then(|| msg::ProgressGames { count: ended }.say(words)),
        (open > 0).then(|| msg::ProgressWon { count: open }.say(words)),
    ];
    words.sentences(sentences.into_iter().flatten())
}

fn endings(results: &[&Summary]) -> Vec<Ending> {
    let exponents = || results.iter().map(|result| result.marks.biggest.exponent());
    let range = exponents()
        .min()
        .zip(exponents().max())
        .into_iter()
        .flat_map(|(low, high)| (low..=high).rev());
    let ending = |tile: Tile| Ending {
        tile,
        games: exponents().filter(|&it| it == tile.exponent()).count() as u64,
    };
    range.filter_map(Tile::from_exponent).map(ending).collect()
}

fn score_trend(scores: &[u64], words: Words) -> Trend {
    let (before, lately) = scores.split_at(scores.len() - recent_games(scores));
    let (count, recent, earlier) = (lately.len() as u64, &mean(lately), &mean(before));
    let summary: &dyn Phrase = match *recent as f64 / *earlier as f64 - 1.0 {
        _ if before.is_empty() => &msg::ProgressOne { score: recent },
        NOTABLE_CHANGE.. => &msg::ProgressBetter { count, recent, earlier },
        change if change <= -NOTABLE_CHANGE => &msg::ProgressWorse { count, recent, earlier },
        _ => &msg::ProgressLevel { count, recent },
    };
    trend(scores, summary, None, |score| words.number(score), words)
}

fn share_trend(shares: &[u64], words: Words) -> Trend {
    let percent = |share| msg::Percent { value: &share }.say(words);
    let lately = &shares[shares.len().saturating_sub(RECENT_GAMES)..];
    let summary =
        msg::ProgressReviewed { count: lately.len() as u64, share: &percent(mean(lately)) };
    Trend { recent_points: 0, ..trend(shares, &summary, Some(100), percent, words) }
}

/// The chart reaches `top`, or else its own highest point. `say` puts a value into words.
fn trend(
    values: &[u64],
    summary: &dyn Phrase,
    top: Option<u64>,
    say: impl Fn(u64) -> String,
    words: Words,
) -> Trend {
    let run = values.len().div_ceil(CHART_POINTS);
    let points = Vec::from_iter(values.rchunks(run).rev().map(mean));
    let highest = points.iter().copied().max().unwrap_or(0);
    let [first, last] =
        [points.first(), points.last()].map(|point| say(point.copied().unwrap_or(0)));
    let description = msg::ProgressChart {
        count: values.len() as u64,
        first: &first,
        last: &last,
        top: &say(highest),
    };
    let top = top.unwrap_or(highest).max(1);
    Trend {
        summary: summary.say(words),
        points: if values.len() > 1 { points } else { Vec::new() },
        recent_points: recent_games(values).div_ceil(run),
        top,
        top_label: say(top),
        description: description.say(words),
    }
}

/// How many games count as recent. It is at most half of the games, so that there are as many
/// earlier games to compare them with.
fn recent_games(values: &[u64]) -> usize {
    (values.len() / 2).clamp(1, RECENT_GAMES)
}

fn mean(values: &[u64]) -> u64 {
    let total: f64 = values.iter().map(|&value| value as f64).sum();
    (total / values.len() as f64 + 0.5) as u64
}
