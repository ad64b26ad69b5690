//! The baker, who works out hints and reviews in a worker, and the messages to and from it.
//!
//! Both ends belong to one build, so the messages are not a public format.

use std::{fmt, str::FromStr};

use mulberry_engine::{
    Board, Direction, Game, Link,
    hint::{Hint, Search},
    review::{Review, Reviewer},
};

use crate::json::{self, Json, row};

/// Points in the graph of a game's health.
const GRAPH_POINTS: usize = 200;

/// What the page asks.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// The best move on this board.
    Hint(Board),
    /// Begin the review with this number, of this replay link.
    Review(u64, String),
    /// Go on with it. The page asks for each short step, so a hint never waits long, and
    /// stopping a review is a matter of not asking.
    More(u64),
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hint(board) => write!(f, "hint {board}"),
            Self::Review(number, link) => write!(f, "review {number} {link}"),
            Self::More(number) => write!(f, "more {number}"),
        }
    }
}

impl FromStr for Question {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Ok(match text.split(' ').collect::<Vec<_>>()[..] {
            ["hint", board] => Self::Hint(board.parse().map_err(drop)?),
            ["review", number, link] => Self::Review(number.parse().map_err(drop)?, link.into()),
            ["more", number] => Self::More(number.parse().map_err(drop)?),
            _ => return Err(()),
        })
    }
}

/// What the baker says.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer(pub(crate) Reply);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reply {
    Hint(Advice),
    Review(Progress),
}

/// A board and the best move on it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Advice {
    pub(crate) board: Board,
    pub(crate) direction: Direction,
    /// A hint's risky directions, or the move that was played at a turning point.
    pub(crate) worse: Vec<Direction>,
    /// A hint's reason, or what a turning point cost.
    pub(crate) words: String,
}

row!(Advice { board, direction, worse, words });

/// How far the review with this number has come. With no percentage, it cannot be made.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Progress {
    pub(crate) number: u64,
    pub(crate) percent: Option<u64>,
    pub(crate) report: Option<Report>,
}

row!(Progress { number, percent, report });

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Report {
    pub(crate) accuracy: u64,
    /// From 0 to 100, evenly over the game.
    pub(crate) health: Vec<u64>,
    pub(crate) verdict: String,
    pub(crate) slips: Vec<Slip>,
}

row!(Report { accuracy, health, verdict, slips });

/// A turning point.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slip {
    pub(crate) moves_before: u64,
    pub(crate) advice: Advice,
}

row!(Slip { moves_before, advice });

impl Answer {
    /// Reads what [`Baker::answer`] wrote.
    pub fn read(message: &str) -> Option<Self> {
        let value = json::parse(message).ok()?;
        let review = || Progress::read(&value).map(Reply::Review);
        Advice::read(&value).map(Reply::Hint).or_else(review).map(Self)
    }

    /// The page's own answer when there is no worker: a shallower hint, and no review.
    pub fn without_baker(question: &Question) -> Option<Self> {
        Some(Self(match *question {
            Question::Hint(board) => Reply::Hint(advice(board, Hint::quick(&board)?)),
            Question::Review(number, _) | Question::More(number) => {
                Reply::Review(Progress { number, percent: None, report: None })
            }
        }))
    }
}

fn advice(board: Board, hint: Hint) -> Advice {
    Advice { board, direction: hint.direction, words: hint.reason.to_string(), worse: hint.risky }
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
        Some(match question.parse().ok()? {
            Question::Hint(board) => json::to_string(&advice(board, self.search.hint(&board)?)),
            Question::Review(number, link) => {
                self.reviewing = replay(&link).map(|game| (number, Reviewer::new(&game)));
                json::to_string(&self.review_step(number))
            }
            Question::More(number) => json::to_string(&self.review_step(number)),
        })
    }

    fn review_step(&mut self, number: u64) -> Progress {
        let Some((_, reviewer)) = self.reviewing.as_mut().filter(|(open, _)| *open == number)
        else {
            return Progress { number, percent: None, report: None };
        };
        let report = reviewer.advance(&mut self.search).as_ref().map(report);
        Progress { number, percent: Some(reviewer.percent_done().into()), report }
    }
}

fn replay(link: &str) -> Option<Game> {
    let Link::Replay { start, moves } = link.parse().ok()? else { return None };
    Game::replay(start, moves).ok()
}

fn report(review: &Review) -> Report {
    let stretches = review.health.chunks(review.health.len().div_ceil(GRAPH_POINTS).max(1));
    let slips = review.turning_points.iter().map(|point| Slip {
        moves_before: point.moves_before as u64,
        advice: Advice {
            board: point.board,
            direction: point.better,
            worse: vec![point.played],
            words: point.cost.to_string(),
        },
    });
    Report {
        accuracy: review.accuracy.into(),
        // The worst of each stretch, so that no narrow escape is smoothed away.
        health: stretches
            .filter_map(|stretch| stretch.iter().min())
            .map(|&low| low.into())
            .collect(),
        verdict: review.verdict.to_string(),
        slips: slips.collect(),
    }
}
