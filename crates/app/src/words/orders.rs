//! The words for a day's orders and their results.

use mulberry_engine::{
    Direction,
    order::{Grade, Outcome},
};

use super::{Bake, Phrase, Words, msg};
use crate::{games::DailyState, saves::OrderAttempt};

impl Phrase for Grade {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Easy => msg::ORDER_EASY,
            Self::Middle => msg::ORDER_MIDDLE,
            Self::Hard => msg::ORDER_HARD,
        }
        .say(words)
    }
}

impl Phrase for &[Direction] {
    fn say(&self, words: Words) -> String {
        words.list(self.iter().map(|direction| direction.say(words)))
    }
}

impl Phrase for Outcome {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Open => msg::STATE_BEGUN,
            Self::Missed => msg::ORDER_TRY_MISSED,
            Self::Filled => msg::ORDER_TRY_FILLED,
            Self::AtPar => msg::ORDER_TRY_PAR,
        }
        .say(words)
    }
}

impl Phrase for DailyState {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Early | Self::Fresh => msg::STATE_NEW,
            Self::Open => msg::STATE_BEGUN,
            Self::Closed => msg::STATE_DONE,
            Self::Missed => msg::STATE_MISSED,
        }
        .say(words)
    }
}

/// The name of an attempt, such as `Orders, day 6`.
pub(crate) struct OrdersName<'a>(pub(crate) &'a OrderAttempt);

impl Phrase for OrdersName<'_> {
    fn say(&self, words: Words) -> String {
        let game = &msg::OrderDay { day: &u64::from(self.0.day.number()) };
        if self.0.is_practice() { msg::TitlePractice { game }.say(words) } else { game.say(words) }
    }
}

/// How one order of an attempt went, such as `Pretzel (32): missed, filled at par.`
pub(crate) struct OrderResult<'a>(pub(crate) &'a OrderAttempt, pub(crate) Grade);

impl Phrase for OrderResult<'_> {
    fn say(&self, words: Words) -> String {
        let Self(attempt, grade) = *self;
        let tries = attempt.tries_at(grade).iter().filter(|it| !it.moves.is_empty());
        let tries = words.list(tries.map(|it| it.outcome.say(words)));
        let tries: &dyn Phrase = if tries.is_empty() { &msg::STATE_NEW } else { &tries };
        msg::OrderResult { bake: &Bake(attempt.day.bake(grade)), tries }.say(words)
    }
}
