//! The search worker's logic, and the messages between it and the page.
//!
//! Both ends belong to one build, so the messages are not a public format. They carry data, which
//! the page puts into words.

use std::{fmt, str::FromStr};

use mulberry_engine::{
    Board, Direction, Game, Link,
    hint::{Fact, Hint, Search},
    review::{Finding, Harm, Review, Reviewer},
};
use serde::{Deserialize, Serialize};

use crate::saves::read_json;

/// The most points in the graph of a game's health.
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
}

/// Writes the message for [`Baker::answer`].
impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for Question {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        read_json(text).map_err(drop)
    }
}

/// What the worker replies.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer(pub(crate) Reply);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Reply {
    Hint(Advice),
    /// How the review with this number stands.
    Review(u64, Progress),
}

/// The best move on a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Advice {
    pub(crate) board: Board,
    pub(crate) direction: Direction,
    pub(crate) reason: Fact,
    pub(crate) risky: Vec<Direction>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Progress {
    /// This percentage of the work is done.
    Running(u8),
    Done(Report),
    Failed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Report {
    pub(crate) accuracy: u8,
    /// The board's health from 0 to 100, evenly over the game.
    pub(crate) health: Vec<u8>,
    pub(crate) verdict: Finding,
    pub(crate) mistakes: Vec<Mistake>,
}

/// A turning point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mistake {
    pub(crate) moves_before: usize,
    pub(crate) board: Board,
    pub(crate) played: Direction,
    pub(crate) better: Direction,
    pub(crate) harm: Harm,
}

impl Answer {
    /// Reads what [`Baker::answer`] wrote.
    pub fn read(message: &str) -> Option<Self> {
        read_json(message).ok().map(Self)
    }

    /// The page's own answer when there is no worker: a shallower hint, and no review.
    pub fn without_baker(question: &Question) -> Option<Self> {
        Some(Self(match *question {
            Question::Hint(board) => advice(board, Hint::quick(&board)?),
            Question::Review(number, _) | Question::More(number) => {
                Reply::Review(number, Progress::Failed)
            }
        }))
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
        let reply = match question.parse().ok()? {
            Question::Hint(board) => advice(board, self.search.hint(&board)?),
            Question::Review(number, link) => {
                self.reviewing = replay(&link).map(|game| (number, Reviewer::new(&game)));
                Reply::Review(number, self.review_step(number))
            }
            Question::More(number) => Reply::Review(number, self.review_step(number)),
        };
        serde_json::to_string(&reply).ok()
    }

    fn review_step(&mut self, number: u64) -> Progress {
        let Some((_, reviewer)) = self.reviewing.as_mut().filter(|(open, _)| *open == number)
        else {
            return Progress::Failed;
        };
        match reviewer.advance(&mut self.search) {
            Some(review) => Progress::Done(report(&review)),
            None => Progress::Running(reviewer.percent_done()),
        }
    }
}

fn advice(board: Board, Hint { direction, reason, risky }: Hint) -> Reply {
    Reply::Hint(Advice { board, direction, reason: reason.fact(), risky })
}

fn replay(link: &str) -> Option<Game> {
    let Link::Replay { start, moves } = link.parse().ok()? else { return None };
    Game::replay(start, moves).ok()
}

fn report(review: &Review) -> Report {
    let stretches = review.health.chunks(review.health.len().div_ceil(GRAPH_POINTS).max(1));
    let mistakes = review.turning_points.iter().map(|point| Mistake {
        moves_before: point.moves_before,
        board: point.board,
        played: point.played,
        better: point.better,
        harm: point.cost.harm(),
    });
    Report {
        accuracy: review.accuracy,
        // Each stretch shows its worst value, so that no narrow escape is smoothed away.
        health: stretches.filter_map(|stretch| stretch.iter().min().copied()).collect(),
        verdict: review.verdict.finding(),
        mistakes: mistakes.collect(),
    }
}
