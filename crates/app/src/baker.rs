//! The baker, who works out hints and reviews in a worker, and the messages to and from it.
//!
//! Both ends belong to one build, so the messages are not a public format.

use std::{fmt, str::FromStr};

use mulberry_engine::{
    Board, Direction, Game, Link,
    hint::{Hint, Search},
    review::{Review, Reviewer},
};
use serde::{Deserialize, Serialize};

use crate::saves::fields::Text;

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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer(pub(crate) Reply);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Reply {
    /// The hint, and the other directions that risk ending the game.
    Hint(Advice, Vec<Text<Direction>>),
    /// The review with this number is so many percent done.
    Progress(u64, u64),
    /// The review with this number; `None` if it cannot be made.
    Review(u64, Option<Report>),
}

/// A board, the best move on it, and a few words about that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Advice(pub(crate) Text<Board>, pub(crate) Text<Direction>, pub(crate) String);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Report {
    pub(crate) accuracy: u64,
    /// From 0 to 100, evenly over the game.
    pub(crate) health: Vec<u64>,
    pub(crate) verdict: String,
    /// The moves before each, the move played, and the better one with what was lost.
    pub(crate) turning_points: Vec<(u64, Text<Direction>, Advice)>,
}

impl Answer {
    /// Reads what [`Baker::answer`] wrote.
    pub fn read(message: &str) -> Option<Self> {
        serde_json::from_str(message).ok()
    }

    /// The page's own answer when there is no worker: a shallower hint, and no review.
    pub fn without_baker(question: &Question) -> Option<Self> {
        Some(Self(match *question {
            Question::Hint(board) => hint_reply(board, Hint::quick(&board)?),
            Question::Review(number, _) | Question::More(number) => Reply::Review(number, None),
        }))
    }
}

fn hint_reply(board: Board, hint: Hint) -> Reply {
    let advice = Advice(Text(board), Text(hint.direction), hint.reason.to_string());
    Reply::Hint(advice, hint.risky.into_iter().map(Text).collect())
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
            Question::Hint(board) => hint_reply(board, self.search.hint(&board)?),
            Question::Review(number, link) => {
                self.reviewing = replay(&link).map(|game| (number, Reviewer::new(&game)));
                self.review_step(number)
            }
            Question::More(number) => self.review_step(number),
        };
        serde_json::to_string(&Answer(reply)).ok()
    }

    fn review_step(&mut self, number: u64) -> Reply {
        let Some((_, reviewer)) = self.reviewing.as_mut().filter(|(open, _)| *open == number)
        else {
            return Reply::Review(number, None);
        };
        match reviewer.advance(&mut self.search) {
            Some(review) => Reply::Review(number, Some(report(&review))),
            None => Reply::Progress(number, reviewer.percent_done().into()),
        }
    }
}

fn replay(link: &str) -> Option<Game> {
    let Link::Replay { start, moves } = link.parse().ok()? else { return None };
    Game::replay(start, moves).ok()
}

fn report(review: &Review) -> Report {
    let stretches = review.health.chunks(review.health.len().div_ceil(GRAPH_POINTS).max(1));
    let turning_points = review.turning_points.iter().map(|point| {
        let advice = Advice(Text(point.board), Text(point.better), point.cost.to_string());
        (point.moves_before as u64, Text(point.played), advice)
    });
    Report {
        accuracy: review.accuracy.into(),
        // The worst of each stretch, so that no narrow escape is smoothed away.
        health: stretches
            .filter_map(|stretch| stretch.iter().min())
            .map(|&low| low.into())
            .collect(),
        verdict: review.verdict.to_string(),
        turning_points: turning_points.collect(),
    }
}
