//! The words for what the hint finds.
//!
//! The engine's enums may gain variants. A variant that has no message here gets the most general
//! message that is still true.

use mulberry_engine::{
    Chance, Direction,
    hint::{Advice, Departure, Rating},
    odds::Odds,
    technique::{Merit, NextTile},
};

use super::{Phrase, Words, msg};

/// A hint's move and its reason.
impl Phrase for Advice {
    fn say(&self, words: Words) -> String {
        let (direction, reason) = (&self.best, self.reason);
        let departure = reason.departure().map(|departure| match departure {
            Departure::Forced => msg::HINT_CORNER_FORCED.say(words),
            _ => msg::HINT_CORNER_CHOSEN.say(words),
        });
        let message = match (&reason.rival(), &reason.merit(), reason.is_close()) {
            (None, ..) => msg::HintOnlyMove { direction }.say(words),
            (Some(rival), Some(merit), false) => {
                msg::HintMerit { direction, merit, rival }.say(words)
            }
            (Some(rival), Some(merit), true) => {
                msg::HintCloseMerit { direction, merit, rival }.say(words)
            }
            (Some(_), None, false) if reason.is_for_task() => {
                msg::LessonHint { direction }.say(words)
            }
            (Some(rival), None, false) => msg::HintAhead { direction, rival }.say(words),
            (Some(rival), None, true) => msg::HintClose { direction, rival }.say(words),
        };
        let outlook = self
            .odds
            .map(|it| say_odds(&it, self.best, words))
            .or(reason.next_tile().map(|it| it.say(words)));
        words.sentences(departure.into_iter().chain([message]).chain(outlook))
    }
}

/// The chance after the hinted move, `best`.
fn say_odds(odds: &Odds, best: Direction, words: Words) -> String {
    match odds.after(best).filter(|_| odds.is_possible()) {
        Some(chance) => msg::HintOdds { tile: &odds.aim(), chance: &chance }.say(words),
        None => msg::HintOutOfReach { tile: &odds.aim() }.say(words),
    }
}

impl Phrase for NextTile {
    fn say(&self, words: Words) -> String {
        let (tile, row, column) = (&self.tile, &(self.square.row + 1), &(self.square.col + 1));
        if self.has_twin {
            msg::HintPlanMerge { tile, row, column }.say(words)
        } else {
            msg::HintPlanBuild { tile, row, column }.say(words)
        }
    }
}

impl Phrase for Merit {
    fn say(&self, words: Words) -> String {
        let message: &dyn Phrase = match self {
            Self::Safe => &msg::MERIT_SAFE,
            Self::Safest => &msg::MERIT_SAFEST,
            Self::KeepsCorner(tile) => &msg::MeritKeepsCorner { tile },
            Self::TakesCorner(tile) => &msg::MeritTakesCorner { tile },
            Self::GuardsCorner(tile) => &msg::MeritGuardsCorner { tile },
            Self::Homeward(tile) => &msg::MeritHomeward { tile },
            Self::LocksRow(edge) => &msg::MeritLocksRow { edge: &Edge(*edge) },
            Self::Chains(tile) => &msg::MeritChains { tile },
            Self::AvoidsTrap(tile) => &msg::MeritAvoidsTrap { tile },
            Self::Merges(tile) => &msg::MeritMerges { tile },
            Self::Pairs(tile) => &msg::MeritPairs { tile },
            Self::Nears(tile) => &msg::MeritNearsTwin { tile },
            Self::KeepsEdge(tile) => &msg::MeritKeepsEdge { tile },
            Self::SetsUp(pairs) => &msg::MeritSetsUp { count: (*pairs).into() },
            Self::Links(tile) => &msg::MeritLinks { tile, other: &tile.doubled().unwrap_or(*tile) },
            Self::Frees(squares) => &msg::MeritFrees { count: (*squares).into() },
            _ => &msg::MERIT_OTHER,
        };
        message.say(words)
    }
}

/// The row or column that lies against one side of the board.
pub(super) struct Edge(pub(super) Direction);

impl Phrase for Edge {
    fn say(&self, words: Words) -> String {
        match self.0 {
            Direction::Up => msg::EDGE_UP,
            Direction::Right => msg::EDGE_RIGHT,
            Direction::Down => msg::EDGE_DOWN,
            Direction::Left => msg::EDGE_LEFT,
        }
        .say(words)
    }
}

impl Phrase for Rating {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Best => msg::RATING_BEST,
            Self::JustAsGood => msg::RATING_JUST_AS_GOOD,
            Self::Dangerous => msg::RATING_DANGEROUS,
            _ => msg::RATING_WORSE,
        }
        .say(words)
    }
}

impl Phrase for Chance {
    fn say(&self, words: Words) -> String {
        let tenths = u64::from(self.times_in(1000));
        let (value, tenth) = (&(tenths / 10), &(tenths % 10));
        if tenths % 1000 == 0 {
            msg::Percent { value }.say(words)
        } else {
            msg::PercentTenths { value, tenth }.say(words)
        }
    }
}
