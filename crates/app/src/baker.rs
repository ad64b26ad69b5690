//! The search worker's logic, and the messages between it and the page.
//!
//! Both ends belong to one build, so the messages are not a public format. They carry data, which
//! the page puts into words.

use std::{fmt, str::FromStr};

use mulberry_engine::{
    Board, Game, Link,
    hint::{Advice, Search},
    review::{Measure, Review, Reviewer, Tally, TurningPoint, Verdict},
    technique::Home,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The most points in the graph of a game's chances.
const GRAPH_POINTS: usize = 200;

/// What the page asks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// The best move on this board.
    Hint(Board),
    /// Begin the review with this number, of this replay link.
    Review(u64, String),
    /// Go on with the review with this number. The page asks for each short step, so a hint never
    /// waits long, and a review stops when the page stops asking.
    More(u64),
    /// Take one short step toward the exact odds on this board.
    Study(Board),
}

/// Writes the message for [`Baker::answer`].
impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write(self).ok_or(fmt::Error)?)
    }
}

impl FromStr for Question {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        read(text).ok_or(())
    }
}

/// What the worker replies. It converts into an [`Intent`](crate::Intent).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The advice on this board.
    Hint(Board, Advice),
    /// The exact odds need more steps.
    Studying,
    /// The study of this board is over. It has advice if it found the exact odds.
    Studied(Board, Option<Advice>),
    /// The review with this number has got this far.
    Review(u64, Progress),
}

/// How far a review has got.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Progress {
    /// The worker is still loading. The page sends this on the worker's behalf.
    Loading,
    /// This percentage of the work is done.
    Running(u8),
    /// The review is finished.
    Done(Box<Report>),
    /// No worker is available to make the review.
    Failed,
}

/// A [`Review`], with a graph that is small enough to draw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub(crate) judged_moves: usize,
    pub(crate) good_moves: Option<u8>,
    pub(crate) home: Option<Home>,
    /// The chance in percent, sampled at even intervals over the game.
    pub(crate) health: Vec<u8>,
    pub(crate) measures: Vec<(usize, Measure)>,
    pub(crate) verdict: Verdict,
    pub(crate) to_work_on: Option<Tally>,
    pub(crate) done_well: Option<Tally>,
    pub(crate) turning_points: Vec<TurningPoint>,
}

impl From<Review> for Report {
    fn from(review: Review) -> Self {
        let stretches = review.health.chunks(review.health.len().div_ceil(GRAPH_POINTS).max(1));
        Self {
            judged_moves: review.judged_moves,
            good_moves: review.good_moves,
            home: review.home,
            // Each stretch shows its worst value, so that no narrow escape is smoothed away.
            health: stretches.filter_map(|stretch| stretch.iter().min().copied()).collect(),
            measures: review.measures,
            verdict: review.verdict,
            to_work_on: review.to_work_on,
            done_well: review.done_well,
            turning_points: review.turning_points,
        }
    }
}

/// Writes the message for [`Answer::read`].
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write(self).ok_or(fmt::Error)?)
    }
}

impl Answer {
    /// Reads the worker's message.
    pub fn read(message: &str) -> Option<Self> {
        read(message)
    }

    /// The page's own answer when there is no worker: a shallower hint, no odds and no review.
    pub fn without_baker(question: &Question) -> Option<Self> {
        Some(match *question {
            Question::Hint(board) => Self::Hint(board, Advice::quick(&board)?),
            Question::Study(board) => Self::Studied(board, None),
            Question::Review(number, _) | Question::More(number) => {
                Self::Review(number, Progress::Failed)
            }
        })
    }
}

/// Answers questions, one at a time.
#[derive(Default)]
pub struct Baker {
    search: Search,
    reviewing: Option<(u64, Reviewer)>,
}

impl Baker {
    /// The answer to the text of a [`Question`]; `None` if there is nothing to say.
    pub fn answer(&mut self, question: &str) -> Option<String> {
        let answer = match question.parse().ok()? {
            Question::Hint(board) => Answer::Hint(board, self.search.advise(&board)?),
            Question::Study(board) if self.search.study(&board) => Answer::Studying,
            Question::Study(board) => Answer::Studied(board, self.search.advise(&board)),
            Question::Review(number, link) => {
                self.reviewing = replay(&link).map(|game| (number, Reviewer::new(&game)));
                Answer::Review(number, self.review_step(number))
            }
            Question::More(number) => Answer::Review(number, self.review_step(number)),
        };
        Some(answer.to_string())
    }

    fn review_step(&mut self, number: u64) -> Progress {
        let Some((_, reviewer)) = self.reviewing.as_mut().filter(|(open, _)| *open == number)
        else {
            return Progress::Failed;
        };
        match reviewer.advance(&mut self.search) {
            Some(review) => Progress::Done(Box::new(review.into())),
            None => Progress::Running(reviewer.percent_done()),
        }
    }
}

/// Encodes a message with postcard, and makes a string of it with one character for each byte.
fn write(message: &impl Serialize) -> Option<String> {
    Some(postcard::to_allocvec(message).ok()?.into_iter().map(char::from).collect())
}

fn read<T: DeserializeOwned>(message: &str) -> Option<T> {
    postcard::from_bytes(&Vec::from_iter(message.chars().map(|byte| byte as u8))).ok()
}

fn replay(link: &str) -> Option<Game> {
    let Link::Replay { start, moves } = link.parse().ok()? else { return None };
    Game::replay(start, moves).ok()
}
